"""Finding out whether work could be stored just now."""

from sqlalchemy import Connection, delete, insert

from data.storage.tables.lessons import lesson_versions

_ROW = {"id": "trial", "content": " " * 60_000}  # about as many pages as a turn changes


def try_writing(connection: Connection) -> None:
    """Write a row and delete it. A full disk can still be read, so only a write shows it."""
    connection.execute(insert(lesson_versions), _ROW)
    connection.execute(delete(lesson_versions).where(lesson_versions.c.id == _ROW["id"]))
