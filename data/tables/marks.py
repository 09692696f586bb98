"""Tables: marks."""
