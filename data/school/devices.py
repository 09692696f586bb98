"""Where a student is signed in, and ending that. Their work always stays."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, delete, select, update

from data.school.codes import personal_code
from data.tables.chat import identities, outbox, students
from data.tables.school import passes


@dataclass(frozen=True, slots=True)
class Device:
    id: int
    channel: str
    since: datetime


def devices_of(connection: Connection, student: int) -> list[Device]:
    query = (
        select(*identities.c["id", "channel", "created_at"])
        .where(identities.c.student_id == student, identities.c.address.is_not(None))
        .order_by(identities.c.id)
    )
    return [Device(*row) for row in connection.execute(query)]


def sign_out_device(connection: Connection, student: int, device: int) -> None:
    sign_out(connection, identities.c.student_id == student, identities.c.id == device)


def replace_personal_code(connection: Connection, student: int) -> None:
    """The old code, every pass and every device stop working."""
    sign_out(connection, identities.c.student_id == student)
    connection.execute(delete(passes).where(passes.c.student_id == student))
    connection.execute(update(students).filter_by(id=student).values(code=personal_code()))


def sign_out(connection: Connection, *which: ColumnElement[bool]) -> None:
    """What was still to be delivered to these identities stays in the transcript alone."""
    theirs = outbox.c.identity_id.in_(select(identities.c.id).where(*which))
    connection.execute(delete(outbox).where(theirs))
    connection.execute(update(identities).where(*which).values(address=None))
