"""Telling a teacher, on the due date, how a class stands."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, insert, select, update

from data.school.accounts.notes import post_note
from data.school.homework.class_schedule import schedules_by_class, unless_ahead
from data.school.homework.status import StudentHomework, student_homework
from data.storage.tables.chat import students
from data.storage.tables.homework import digests, homework
from data.storage.tables.school import classes, teachings
from dialogue.school.reminders import digest, tally

_STALE_AFTER = timedelta(days=3)


class PlannedDigest(NamedTuple):
    at: datetime
    teacher: int
    chat: int  # the student row that is the teacher's own chat
    class_id: int
    class_name: str
    homework: int
    title: str
    due_at: datetime


def wants_digest(connection: Connection, class_id: int, teacher: int) -> bool:
    theirs = select(digests).filter_by(class_id=class_id, teacher_id=teacher)
    return bool(connection.scalar(select(exists(theirs))))


def choose_digest(
    connection: Connection, class_id: int, teacher: int, wanted: bool, now: datetime
) -> None:
    key = {"class_id": class_id, "teacher_id": teacher}
    connection.execute(delete(digests).filter_by(**key))
    if wanted:
        connection.execute(insert(digests).values(**key, sent_at=now))


def coming_digests(connection: Connection, now: datetime) -> list[PlannedDigest]:
    """Plan each digest for its deadline, or the class's hour for reminders if that is earlier."""
    rows = connection.execute(
        select(homework, digests.c.teacher_id, digests.c.sent_at, classes.c.name)
        .add_columns(students.c.id.label("chat"))
        .join_from(homework, classes)
        .join(digests)
        .join(teachings, teachings.c.class_id == classes.c.id)
        .join(students, students.c.teacher_id == digests.c.teacher_id)
        .where(teachings.c.teacher_id == digests.c.teacher_id, classes.c.archived_at.is_(None))
        .where(homework.c.live_until > now, homework.c.due_at > now - _STALE_AFTER)
    ).all()
    every = schedules_by_class(connection, {row.class_id for row in rows})
    found = []
    for row in rows:
        schedule = every[row.class_id]
        at = min(row.due_at, schedule.at(schedule.day_of(row.due_at), schedule.hour))
        if at < row.changed_at:  # it was set that very evening
            at = row.due_at
        if at > unless_ahead(row.sent_at, now):
            whose = row.teacher_id, row.chat, row.class_id, row.name
            about = row.id, row.title, row.due_at.astimezone(schedule.zone)
            found.append(PlannedDigest(schedule.after_quiet(max(at, now)), *whose, *about))
    return found


def send_digests(connection: Connection, url: str, now: datetime) -> None:
    owed = defaultdict(list)
    for planned in coming_digests(connection, now):
        if planned.at <= now:
            owed[planned.teacher, planned.chat, planned.class_id, planned.class_name].append(
                planned
            )
    for (teacher, chat, class_id, name), due in owed.items():
        lessons = []
        for planned in due:
            found = student_homework(connection, homework.c.id == planned.homework)
            lessons.append((planned.title, planned.due_at, summary(found)))
        address = f"{url}/teacher/classes/{class_id}/homework"
        post_note(connection, chat, "tutor", digest(name, lessons, address, now), now)
        theirs = update(digests).filter_by(class_id=class_id, teacher_id=teacher)
        connection.execute(theirs.values(sent_at=now))


def summary(found: Iterable[StudentHomework]) -> str:
    return tally([assignment.status for assignment in found])
