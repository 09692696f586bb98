"""Where a student is signed in, and ending that. Their work always stays."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, delete, select, update

from data.school.accounts.codes import personal_code
from data.school.accounts.enrolments import belongs_with, detach
from data.storage.membership import may_open
from data.storage.tables.chat import identities, outbox, students
from data.storage.tables.school import passes


@dataclass(frozen=True, slots=True)
class Device:
    id: int
    channel: str
    since: datetime


def devices_of(connection: Connection, student: int) -> list[Device]:
    query = (
        select(*identities.c["id", "channel", "created_at"])
        .where(may_open(student), identities.c.address.is_not(None))
        .order_by(identities.c.id)
    )
    return [Device(*row) for row in connection.execute(query)]


def sign_out_device(connection: Connection, student: int, device: int) -> None:
    sign_out(connection, may_open(student), identities.c.id == device)


def replace_personal_code(connection: Connection, student: int) -> None:
    """Give a new code, and end the old one, every pass and every device of the account.

    Whoever knew the code may have added this class to theirs, so it also leaves the account.
    """
    sign_out(connection, belongs_with(student))
    detach(connection, student)
    _replace_codes(connection, student)


def _replace_codes(connection: Connection, student: int) -> None:
    """Replace the student's code and passes, and those of the entries linked to theirs."""
    connection.execute(delete(passes).where(passes.c.student_id == student))
    fresh = {"code": personal_code(), "code_opens_others": True}
    connection.execute(update(students).filter_by(id=student).values(fresh))
    for absorbed in connection.scalars(select(students.c.id).filter_by(linked_to=student)).all():
        _replace_codes(connection, absorbed)


def sign_out(connection: Connection, *which: ColumnElement[bool]) -> None:
    """Sign these devices out. What was still to be delivered stays in the transcript alone."""
    theirs = outbox.c.identity_id.in_(select(identities.c.id).where(*which))
    connection.execute(delete(outbox).where(theirs))
    connection.execute(update(identities).where(*which).values(address=None))
