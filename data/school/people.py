"""Adding students, and changing which student an identity speaks for."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, delete, exists, insert, select, tuple_, update
from sqlmodel import SQLModel

from data.formats import SEAT
from data.school.codes import personal_code
from data.school.furthest import prefer_furthest
from data.school.membership import HAS_JOINED
from data.tables.chat import identities, messages, students
from data.tables.marks import marks
from dialogue.school import Join, Move, SignIn
from dialogue.state import Seat


def add_student(connection: Connection, name: str, now: datetime, **columns: Any) -> int:
    row = {"name": name, "code": personal_code(), "created_at": now, "active_at": now, **columns}
    id: int = connection.scalars(insert(students).returning(students.c.id), row).one()
    return id


def update_student(connection: Connection, student: int, **columns: Any) -> None:
    connection.execute(update(students).where(students.c.id == student).values(**columns))


def make_move(
    connection: Connection, identity: int, student: int, move: Move, now: datetime
) -> None:
    """Make the identity, which spoke for `student`, speak for whoever the move leads to."""
    match move:
        case Join(class_id, name, with_work=True):
            update_student(connection, student, name=name, class_id=class_id, joined_at=now)
        case Join(class_id, name):
            newcomer = add_student(connection, name, now, class_id=class_id, joined_at=now)
            _switch(connection, identity, student, newcomer)
        case SignIn(other, with_work=True):
            class_of = select(students.c.class_id).where(students.c.id == student)
            is_guest = connection.scalar(class_of) is None
            merge(connection, *((other, student) if is_guest else (student, other)))
        case SignIn(other):
            _switch(connection, identity, student, other)
    if isinstance(move, SignIn):
        unused = (students.c.id == move.student) & students.c.class_id.is_not(None) & ~HAS_JOINED
        connection.execute(update(students).where(unused).values(joined_at=now))


def merge(connection: Connection, keep: int, absorb: int) -> None:
    """Make two students one, with every attempt and identity of both, under `keep`'s details."""
    prefer_furthest(connection, keep, absorb)
    both = select(students).where(students.c.id.in_([keep, absorb]))
    rows = connection.execute(both).all()
    idle, active = sorted(rows, key=lambda row: (row.attempt_id is not None, row.active_at))
    # Only one of the two chats can have a reply that is waiting for its answer.
    replies = (messages.c.student_id == idle.id) & messages.c.asking.is_not(None)
    connection.execute(update(messages).where(replies).values(asking=0))
    # A mark that was taken away, or a mere draft, must not push out points that were given.
    scored = select(marks.c.lesson, marks.c.step).where(
        marks.c.student_id == absorb, marks.c.points.is_not(None)
    )
    is_beaten = marks.c.points.is_(None) & tuple_(marks.c.lesson, marks.c.step).in_(
        scored.correlate(None)
    )
    connection.execute(delete(marks).where(marks.c.student_id == keep, is_beaten))
    for table in SQLModel.metadata.tables.values():
        if "student_id" in table.c:
            rest = [it for it in table.primary_key if it.name != "student_id"]
            kept = table.alias()
            # Where both have a row for the same thing, such as a mark, the absorbed one's goes.
            clash = exists().where(
                kept.c.student_id == keep, *(kept.c[it.name] == it for it in rest)
            )
            moving = update(table).where(table.c.student_id == absorb)
            if table.c.student_id.primary_key:
                moving = moving.where(~clash)
            connection.execute(moving.values(student_id=keep))
    update_student(
        connection, keep, seat=active.seat, attempt_id=active.attempt_id, active_at=active.active_at
    )
    connection.execute(delete(students).where(students.c.id == absorb))


def _switch(connection: Connection, identity: int, old: int, new: int) -> None:
    connection.execute(update(identities).where(identities.c.id == identity).values(student_id=new))
    # The buttons that led here hold the new student's code, so the old one must not keep them.
    seat = SEAT.load(connection.scalars(select(students.c.seat).where(students.c.id == old)).one())
    update_student(connection, old, seat=SEAT.dump(Seat(seat.asking, wrong_codes=seat.wrong_codes)))
