"""The shape of a lesson file. A field's docstring is its help text in an author's editor."""
