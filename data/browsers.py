"""What a browser may read: its own student's transcript, a page at a time."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, bindparam, func, select, update

from data.formats import SEAT
from data.school.surroundings import Surroundings
from data.tables.chat import identities, messages, students
from data.work import Line, transcript
from dialogue import codes
from dialogue.school import Person, Site

PAGE = 40  # messages

_BROWSER = (identities.c.channel == "web") & (identities.c.address == bindparam("browser"))
_NEWEST = select(func.max(messages.c.id)).where(messages.c.student_id == students.c.id)
_READER = (
    select(*students.c["id", "seat", "class_id", "teacher_id"])
    .add_columns(_NEWEST.scalar_subquery().label("newest"))
    .join_from(identities, students)
    .where(_BROWSER)
)


@dataclass(frozen=True, slots=True)
class Owner:
    """Whose chat a browser holds. A page that was drawn for someone else must go."""

    id: int = 0  # nobody's, until its first message
    role: Literal["guest", "student", "teacher"] = "guest"


@dataclass(frozen=True, slots=True)
class Page:
    lines: tuple[Line, ...] = ()
    more: bool = False  # older messages were asked for too, but did not fit
    asking: int = 0  # which reply is waiting for an answer
    owner: Owner = Owner()
    rewrites: int = 0  # when this changes, messages that were read before may have changed


def is_known(connection: Connection, browser: str) -> bool:
    return connection.scalar(_READER, {"browser": browser}) is not None


def read_page(
    connection: Connection, browser: str, after: int = 0, before: int | None = None
) -> Page:
    """The newest messages between two ids. Open tabs keep asking, so "none" costs one look-up."""
    reader = connection.execute(_READER, {"browser": browser}).first()
    if reader is None:
        return Page()
    owner = Owner(
        reader.id, "teacher" if reader.teacher_id else "student" if reader.class_id else "guest"
    )
    seat = SEAT.load(reader.seat)
    if (reader.newest or 0) <= after:
        return Page(owner=owner, rewrites=seat.rewrites)
    lines = transcript(connection, reader.id, after, before, most=PAGE + 1)
    return Page(tuple(lines[-PAGE:]), len(lines) > PAGE, seat.asking, owner, seat.rewrites)


def is_own_code(connection: Connection, student: int, typed: str, now: datetime) -> bool:
    """Whether the code leads only to where this student is already."""
    school = Surroundings(connection, student, now, Site(), None)
    return isinstance(found := school.find(codes.tidy(typed)), Person) and found.id == student


def revoke(connection: Connection, browser: str) -> None:
    connection.execute(
        update(identities).where(_BROWSER).values(address=None), {"browser": browser}
    )
