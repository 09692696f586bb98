"""A class's work on a lesson: reading it, marking it, and what it says about the class."""
