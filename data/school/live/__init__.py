"""What a teacher sees during a lesson."""
