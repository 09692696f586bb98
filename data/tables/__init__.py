"""The SQLModel tables. Importing this package registers every one of them."""

from data.tables import audit, chat, homework, lessons, marks, school, staff, upkeep

__all__ = ["audit", "chat", "homework", "lessons", "marks", "school", "staff", "upkeep"]
