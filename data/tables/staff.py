"""Tables: staff."""
