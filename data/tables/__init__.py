"""The SQLModel tables. Importing this package registers every one of them."""

from data.tables import chat

__all__ = ["chat"]
