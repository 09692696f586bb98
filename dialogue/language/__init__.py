"""Reading what students type, and putting sentences together."""
