"""Erasing and correcting what is stored about students."""
