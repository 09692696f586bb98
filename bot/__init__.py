"""The running product: the turn service, its channels, pictures, settings and the command line."""
