"""The running server: its web application, its channels and its background jobs."""
