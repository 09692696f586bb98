"""Which lessons are on offer to whom, and checking and keeping those that teachers upload."""
