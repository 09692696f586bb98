"""Lessons that teachers upload: checking them, keeping them, and giving them back as files."""
