"""Tables: audit."""
