"""Reminding students of their homework."""
