"""Homework: setting it, how each student stands, and when they are reminded."""
