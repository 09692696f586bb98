"""The school as the conversation sees it: classes, homework, progress and notes."""
