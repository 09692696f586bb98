"""Pictures of a student's own examples, model and results."""
