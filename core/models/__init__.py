"""The classifiers, one to a file."""
