"""The question bank: what the tutor can be asked, and finding the entry that a message means."""
