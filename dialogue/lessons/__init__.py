"""Lessons: their schema, their files, checking them, and printing them."""
