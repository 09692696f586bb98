"""Messages that answer no input: a teacher's words, and reminders. The open question stays open."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, insert, literal, select

from data.school.accounts.enrolments import belongs_with
from data.storage.formats import dump_display
from data.storage.tables.chat import identities, messages, outbox, students
from data.storage.tables.school import classes
from data.storage.turns import PUSH_CHANNELS
from data.storage.upsert import insert_row
from dialogue.school.notes import from_enrolment
from dialogue.turn.replies import Reply

Role = Literal["teacher", "tutor"]

# A condition on students. A visit adds a reply, so a note that is still the newest is unread.
HAS_NEWS = (
    select(messages.c.asking.is_(None))
    .where(messages.c.student_id == students.c.id)
    .order_by(messages.c.id.desc())
    .limit(1)
    .scalar_subquery()
)


def addressed(connection: Connection, student: int, note: Reply) -> Reply:
    """The note as it is stored and sent. It names its class for a student who has several."""
    has_others = students.c.account_id.is_not(None)
    name = select(classes.c.name).join(students).where(students.c.id == student, has_others)
    return from_enrolment(note, student, connection.scalar(name) or "")


def add_note(connection: Connection, student: int, role: Role, note: Reply, now: datetime) -> int:
    """Add an `addressed` note to the student's transcript, without sending it."""
    row = {"student_id": student, "role": role, "text": note.text, "at": now}
    return insert_row(connection, messages, **row, display=dump_display(note))


def post_note(connection: Connection, student: int, role: Role, note: Reply, now: datetime) -> int:
    """Add it to the student's transcript, and send it wherever they can be written to."""
    message = add_note(connection, student, role, addressed(connection, student, note), now)
    reachable = select(identities.c.id, literal(message)).where(
        belongs_with(student),
        identities.c.channel.in_(PUSH_CHANNELS),
        identities.c.address.is_not(None),
        identities.c.blocked_at.is_(None),
    )
    connection.execute(insert(outbox).from_select(["identity_id", "message_id"], reachable))
    return message
