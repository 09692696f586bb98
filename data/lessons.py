"""Lesson versions. Each is stored once, by the hash of its content, and never changes."""

from threading import Lock

from cachetools import LRUCache, cached
from sqlalchemy import Connection, insert, select

from data.tables.chat import lesson_versions
from dialogue.schema.lesson import Lesson

_loaded: LRUCache[str, Lesson] = LRUCache(64)
_lock = Lock()


@cached(_loaded, key=lambda _, version: version, lock=_lock)
def load_version(connection: Connection, version: str) -> Lesson:
    query = select(lesson_versions.c.content).where(lesson_versions.c.id == version)
    return Lesson.from_stored(connection.scalars(query).one())


def store_version(connection: Connection, lesson: Lesson) -> None:
    known = select(lesson_versions.c.id).where(lesson_versions.c.id == lesson.version)
    if connection.scalar(known) is None:
        connection.execute(
            insert(lesson_versions), {"id": lesson.version, "content": lesson.stored}
        )
    with _lock:
        _loaded[lesson.version] = lesson  # with its table already read
