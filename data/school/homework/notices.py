"""Notices, which tell a student that they are excused from homework or that it is cancelled.

One is kept after it is sent, since homework that then comes back is announced in other words.
"""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, select

from data.school.homework.status import StudentHomework
from data.storage.tables.chat import students
from data.storage.tables.homework import homework, notices
from data.storage.upsert import upsert
from dialogue.school.reminders import LetOff

WORTH_SENDING_FOR = timedelta(days=7)


def give_notice(
    connection: Connection, assignment: StudentHomework, reason: LetOff, now: datetime
) -> None:
    """Queue a notice, unless the student has nothing left to do or the deadline is long past."""
    if not assignment.is_open or assignment.due_at < now - WORTH_SENDING_FOR:
        return
    upsert(
        connection,
        notices,
        {"student_id": assignment.student, "lesson": assignment.lesson},
        class_id=connection.scalar(select(homework.c.class_id).filter_by(id=assignment.homework)),
        title=assignment.title,
        reason=reason,
        due_at=assignment.due_at,
        given_at=now,
        at=None,
        channel=None,
        outcome=None,
        tries=0,
    )


def with_notice(now: datetime) -> ColumnElement[bool]:
    """A condition on students: those who may be owed a notice."""
    # A snooze can hold it up for as long again.
    is_recent = notices.c.given_at > now - 2 * WORTH_SENDING_FOR
    return students.c.id.in_(select(notices.c.student_id).where(is_recent))
