"""What students asked and the tutor could not answer, and their teachers' own answers."""
