"""The reminders that a class has been sent, for its teacher."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from data.storage.membership import in_class
from data.storage.tables.chat import students
from data.storage.tables.homework import homework, notices, reminders

MOST_ROWS = 600


@dataclass(frozen=True, slots=True)
class PastReminder:
    student: int
    at: datetime
    channel: str | None
    outcome: str
    titles: list[str]


def history(connection: Connection, class_id: int) -> list[PastReminder]:
    """The latest messages, newest first."""
    query = (
        select(*reminders.c["student_id", "at", "channel", "outcome"])
        .add_columns(homework.c.title)
        .join_from(homework, reminders)
        .join(students, students.c.id == reminders.c.student_id)
        .where(homework.c.class_id == class_id, in_class(class_id))
        .order_by(reminders.c.id.desc())
        .limit(MOST_ROWS)
    )
    given = (
        select(*notices.c["student_id", "at", "channel", "outcome"])
        .add_columns((notices.c.title + " (" + notices.c.reason + ")").label("title"))
        .join(students)
        .where(notices.c.class_id == class_id, in_class(class_id))
        .where(notices.c.outcome.is_not(None))
        .order_by(notices.c.at.desc())
        .limit(MOST_ROWS)
    )
    messages: dict[tuple[int, datetime], PastReminder] = {}
    for row in [*connection.execute(query), *connection.execute(given)]:
        past = PastReminder(row.student_id, row.at, row.channel, row.outcome, [])
        messages.setdefault((past.student, past.at), past).titles.insert(0, row.title)
    return sorted(messages.values(), key=lambda past: past.at, reverse=True)
