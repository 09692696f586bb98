"""Writing and reading the log of exports, corrections and erasures."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, Select, func, insert, literal, select

from data.school.classes import taught_by
from data.storage.tables.audit import log_entries, log_readers
from data.storage.tables.chat import students
from data.storage.tables.school import classes, teachers, teachings

Action = Literal["export", "correction", "erasure", "expiry"]


@dataclass(frozen=True, slots=True)
class AuditEntry:
    id: int
    at: datetime
    action: Action
    detail: str
    done_by: str
    class_name: str | None
    timezone: str | None
    students: int
    student: int | None
    name: str | None  # of that student, for as long as they exist and are the reader's own


def log(
    connection: Connection,
    action: Action,
    detail: str,
    whose: Select[int],
    now: datetime,
    teacher: int | None = None,
) -> None:
    """Record what a teacher, or else the operator, did to the students that `whose` selects.

    `detail` is a few fixed words, such as "workbook". It must hold no student's name or text.
    """
    done_by = connection.scalar(select(teachers.c.name).where(teachers.c.id == teacher)) or ""
    by_class = (
        select(
            classes.c.id, classes.c.name, classes.c.timezone, func.count(), func.min(students.c.id)
        )
        .outerjoin_from(students, classes)
        .where(students.c.id.in_(whose.correlate(None)))
        .group_by(classes.c.id)
        .order_by(classes.c.id.nulls_first())
    )
    for class_id, class_name, zone, count, first in connection.execute(by_class).all():
        row: dict[str, object] = {"at": now, "action": action, "detail": detail, "done_by": done_by}
        row |= {"class_name": class_name, "timezone": zone}
        row |= {"students": count, "student": None if count > 1 else first}
        entry = connection.scalar(insert(log_entries).returning(log_entries.c.id), row)
        readers = select(teachings.c.teacher_id, literal(entry)).where(
            teachings.c.class_id == class_id
        )
        connection.execute(insert(log_readers).from_select(["teacher_id", "entry_id"], readers))


def newest_entry(connection: Connection) -> int:
    return connection.scalar(select(func.max(log_entries.c.id))) or 0


def logged_since(connection: Connection, entry: int, action: Action) -> set[int | None]:
    """The student of each later entry of this kind. None stands for several at once."""
    query = select(log_entries.c.student).where(log_entries.c.id > entry)
    return set(connection.scalars(query.where(log_entries.c.action == action)))


def newest_correction(connection: Connection, teacher: int) -> int | None:
    """The id of the last entry that corrected or erased anything of this teacher's students."""
    newest = select(func.max(log_entries.c.id)).join_from(log_readers, log_entries)
    id: int | None = connection.scalar(
        newest.where(log_readers.c.teacher_id == teacher, log_entries.c.action != "export")
    )
    return id


def entries_for(
    connection: Connection, teacher: int, most: int, before: int | None = None
) -> list[AuditEntry]:
    """Return the entries that the teacher may read, newest first."""
    still_theirs = (students.c.id == log_entries.c.student) & students.c.class_id.in_(
        taught_by(teacher)
    )
    query = (
        select(log_entries, students.c.name)
        .join_from(log_readers, log_entries)
        .outerjoin(students, still_theirs)
        .where(log_readers.c.teacher_id == teacher)
        .order_by(log_readers.c.entry_id.desc())
        .limit(most)
    )
    if before is not None:
        query = query.where(log_readers.c.entry_id < before)
    return [AuditEntry(**row) for row in connection.execute(query).mappings()]
