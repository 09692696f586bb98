"""Tables: homework."""
