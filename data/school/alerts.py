"""Requests for help, danger flags and concerns, which stay open until a teacher closes them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, Select, func, select, update

from data.storage.tables.chat import students
from data.storage.tables.school import alerts, classes, teachings
from dialogue.school.context import AlertKind


@dataclass(frozen=True, slots=True)
class DangerFlag:
    """A student who may be in danger. What they wrote is in their transcript alone."""

    student: int
    name: str
    class_name: str
    at: datetime  # of the first message that nobody has acknowledged


@dataclass(frozen=True, slots=True)
class OpenAlert:
    id: int
    text: str
    at: datetime


def open_alerts(
    connection: Connection, whose: Select[int], kind: AlertKind
) -> dict[int, list[OpenAlert]]:
    """Return the open alerts by student, with whoever has waited longest first."""
    query = (
        select(*alerts.c["student_id", "id", "text", "at"])
        .where(alerts.c.closed_at.is_(None), alerts.c.kind == kind, alerts.c.student_id.in_(whose))
        .order_by(alerts.c.id)
    )
    found = defaultdict(list)
    for student, *alert in connection.execute(query):
        found[student].append(OpenAlert(*alert))
    return dict(found)


def open_flags(connection: Connection, teacher: int) -> list[DangerFlag]:
    """Return a flag for each student in danger, oldest first, in archived classes too."""
    since = func.min(alerts.c.at)
    query = (
        select(students.c.id, students.c.name, classes.c.name, since)
        .select_from(alerts.join(students).join(classes).join(teachings))
        .where(alerts.c.closed_at.is_(None), alerts.c.kind == "danger")
        .where(teachings.c.teacher_id == teacher)
        .group_by(students.c.id, classes.c.id)
        .order_by(since, students.c.id)
    )
    return [DangerFlag(*row) for row in connection.execute(query)]


def close_alerts(
    connection: Connection, student: int, kind: AlertKind, seen: int, now: datetime
) -> None:
    """Close those up to the id `seen`. One that came after the teacher looked stays open."""
    theirs = (alerts.c.student_id == student) & (alerts.c.kind == kind)
    still_open = alerts.c.closed_at.is_(None) & (alerts.c.id <= seen)
    connection.execute(update(alerts).where(theirs, still_open).values(closed_at=now))
