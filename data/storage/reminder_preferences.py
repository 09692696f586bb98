"""Keeping how each student wants to be reminded."""

from dataclasses import asdict, fields
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row

from data.storage.tables.homework import preferences
from data.storage.upsert import put
from dialogue.school.homework import Wishes

COLUMNS = [preferences.c[field.name] for field in fields(Wishes)]


def wishes_in(row: Row[*tuple[Any, ...]]) -> Wishes:
    """From a row with `COLUMNS`, which are empty for a student who has asked for nothing."""
    return Wishes(row.hour, row.snoozed_until, bool(row.off), bool(row.unsubscribed))


def keep_wishes(connection: Connection, student: int, wishes: Wishes, now: datetime) -> None:
    set_preference(connection, student, **asdict(wishes), changed_at=now)


def set_preference(connection: Connection, student: int, /, **columns: Any) -> None:
    put(connection, preferences, {"student_id": student}, **columns)
