"""Lessons that teachers upload: checking them, and keeping them."""
