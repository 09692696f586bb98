"""Reading and checking the files that an author writes."""
