"""Messages that answer no input: a teacher's words, and reminders. The open question stays open."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, insert, literal, select

from data.formats import dump_display
from data.tables.chat import identities, messages, outbox
from data.turns import PUSH_CHANNELS
from dialogue.messages import Reply

Role = Literal["teacher", "tutor"]


def add_note(connection: Connection, student: int, role: Role, note: Reply, now: datetime) -> int:
    """Add it to the student's transcript, without sending it."""
    row = {"student_id": student, "role": role, "text": note.text, "at": now}
    add = insert(messages).returning(messages.c.id)
    message: int = connection.scalars(add, row | {"display": dump_display(note)}).one()
    return message


def post_note(connection: Connection, student: int, role: Role, note: Reply, now: datetime) -> int:
    """Add it to the student's transcript, and send it wherever they can be written to."""
    message = add_note(connection, student, role, note, now)
    reachable = select(identities.c.id, literal(message)).where(
        identities.c.student_id == student,
        identities.c.channel.in_(PUSH_CHANNELS),
        identities.c.address.is_not(None),
        identities.c.blocked_at.is_(None),
    )
    connection.execute(insert(outbox).from_select(["identity_id", "message_id"], reachable))
    return message
