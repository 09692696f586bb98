"""Erasing, expiring and correcting what is stored about students."""
