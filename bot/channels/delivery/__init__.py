"""Getting stored messages to their recipients, on any channel that has to push them."""
