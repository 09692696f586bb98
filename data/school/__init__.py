"""Classes, their teachers and their students."""
