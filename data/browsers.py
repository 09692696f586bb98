"""What a browser may read: its own student's transcript, a page at a time."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, func, select, update

from data.formats import SEAT
from data.tables.chat import identities, messages, students
from data.work import Line, transcript

PAGE = 40  # messages

_BROWSER = (identities.c.channel == "web") & (identities.c.address == bindparam("browser"))
_NEWEST = select(func.max(messages.c.id)).where(messages.c.student_id == students.c.id)
_READER = (
    select(students.c.id, students.c.seat, _NEWEST.scalar_subquery().label("newest"))
    .join_from(identities, students)
    .where(_BROWSER)
)


@dataclass(frozen=True, slots=True)
class Page:
    lines: tuple[Line, ...] = ()
    more: bool = False  # older messages were asked for too, but did not fit
    asking: int = 0  # which reply is waiting for an answer


def is_known(connection: Connection, browser: str) -> bool:
    return connection.scalar(_READER, {"browser": browser}) is not None


def read_page(
    connection: Connection, browser: str, after: int = 0, before: int | None = None
) -> Page:
    """The newest messages between two ids. Open tabs keep asking, so "none" costs one look-up."""
    reader = connection.execute(_READER, {"browser": browser}).first()
    if reader is None or (reader.newest or 0) <= after:
        return Page()
    lines = transcript(connection, reader.id, after, before, most=PAGE + 1)
    return Page(tuple(lines[-PAGE:]), len(lines) > PAGE, SEAT.load(reader.seat).asking)


def revoke(connection: Connection, browser: str) -> None:
    connection.execute(
        update(identities).where(_BROWSER).values(address=None), {"browser": browser}
    )
