"""What a teacher does to a class list: adding, correcting, moving and linking."""
