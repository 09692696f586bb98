"""Keeping how each student wants to be reminded."""

from dataclasses import asdict, fields
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row

from data.storage.tables.homework import preferences
from data.storage.upsert import upsert
from dialogue.school.homework import ReminderPreferences

COLUMNS = [preferences.c[field.name] for field in fields(ReminderPreferences)]


def preferences_in(row: Row[*tuple[Any, ...]]) -> ReminderPreferences:
    """Read a row with `COLUMNS`, which are empty for a student who has asked for nothing."""
    return ReminderPreferences(row.hour, row.snoozed_until, bool(row.off), bool(row.unsubscribed))


def save_preferences(
    connection: Connection, student: int, chosen: ReminderPreferences, now: datetime
) -> None:
    set_preference(connection, student, **asdict(chosen), changed_at=now)


def set_preference(connection: Connection, student: int, /, **columns: Any) -> None:
    upsert(connection, preferences, {"student_id": student}, **columns)
