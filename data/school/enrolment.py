"""Who is in a class, and a teacher's changes to that."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta

from rapidfuzz import fuzz, process
from sqlalchemy import ColumnElement, Connection, exists, func, insert, select

from data.privacy.wiping import owe_wipe
from data.rosters.cells import read_details
from data.rosters.roster import Details
from data.school import audit
from data.school.classes import class_of, list_classes, taught_by
from data.school.codes import hashed
from data.school.membership import HAS_JOINED
from data.school.names import names_in
from data.school.people import add_student, merge, update_student
from data.school.rules import Invalid
from data.tables.chat import Student, students
from data.tables.school import SchoolClass, alerts, classes, passes
from dialogue import codes
from dialogue.authoring.names import unaccented

_ALIKE = 80  # out of 100: "Sam" or "sam lee" is like "Sam Lee", and "Sara Lim" is not
_BOTH_CODES_WORK = timedelta(days=400)


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    listed_as: str  # the name, told apart from any namesake's
    name: str
    code: str
    school_id: str | None
    email: str | None
    on_roster: bool
    has_joined: bool


@dataclass(frozen=True, slots=True)
class Headcount:
    students: int = 0
    joined: int = 0
    waiting: int = 0  # for the teacher


def members_of(connection: Connection, class_id: int) -> list[Member]:
    columns = students.c["id", "name", "code", "school_id", "email", "on_roster"]
    query = select(*columns, HAS_JOINED).where(students.c.class_id == class_id)
    rows = {id: rest for id, *rest in connection.execute(query)}
    return [Member(id, name, *rows[id]) for id, name in names_in(connection, class_id).items()]


def headcounts(connection: Connection, teacher: int) -> dict[int, Headcount]:
    """For each of the teacher's classes that has any students."""
    is_waiting = exists().where(alerts.c.student_id == students.c.id, alerts.c.closed_at.is_(None))
    counts = func.count(), func.count().filter(HAS_JOINED), func.count().filter(is_waiting)
    query = (
        select(students.c.class_id, *counts)
        .where(students.c.class_id.in_(taught_by(teacher)))
        .group_by(students.c.class_id)
    )
    return {id: Headcount(*counted) for id, *counted in connection.execute(query)}


def enrol(connection: Connection, class_id: int, typed: dict[str, str], now: datetime) -> int:
    """Add one roster row. What is typed is read as a row of a roster file would be."""
    details = read_details(typed)
    _refuse_taken_id(connection, class_id, details.school_id)
    return add_student(connection, now=now, class_id=class_id, on_roster=True, **asdict(details))


def correct(
    connection: Connection, student: Student, typed: dict[str, str], now: datetime, teacher: int
) -> None:
    details = replace(read_details(typed), canvas_id=student.canvas_id)
    if student.surname and details.name.endswith(f" {student.surname}"):
        details = replace(details, surname=student.surname)
    if details == _details(student):
        return
    _refuse_taken_id(connection, student.class_id, details.school_id, but=student.id)
    update_student(connection, student.id, **asdict(details))
    whose = select(students.c.id).where(students.c.id == student.id)
    audit.log(connection, "correction", "name or details", whose, now, teacher)
    owe_wipe(connection, is_urgent=False)


def move(
    connection: Connection, student: Student, class_code: str, now: datetime, teacher: int
) -> SchoolClass:
    """Move a student, with their work and devices, to the class that has this code."""
    is_open = classes.c.archived_at.is_(None)
    found = list_classes(connection, classes.c.code == codes.tidy(class_code), is_open)
    if not found:
        raise Invalid("No class has that code. Check it with the other teacher.")
    (target,) = found
    if target.id == student.class_id:
        raise Invalid(f"{student.name} is in {target.name} already.")
    listed = _holder(connection, target.id, student.school_id)
    # A class code must never reach a student's work, even in a teacher's hands.
    if listed and class_of(connection, teacher, target.id) is None:
        raise Invalid(
            "That class already lists this school ID. Clear the ID here and move the student, "
            "then their new teacher can link the two."
        )
    update_student(connection, student.id, class_id=target.id, joined_at=student.joined_at and now)
    if listed:
        link(connection, target.id, student.id, listed.id, now)
    return target


def link(
    connection: Connection, class_id: int | None, one: int, other: int, now: datetime
) -> Student:
    """Make two entries one student, and return the one that stays: the roster's, or `other`."""
    both = _find(connection, class_id, students.c.id.in_([one, other]))
    if len(both) < 2:
        raise Invalid("Choose another student of this class.")
    absorb, keep = sorted(both, key=lambda it: (it.on_roster, it.id == other))
    if keep.school_id and absorb.school_id and keep.school_id != absorb.school_id:
        raise Invalid("These two have different school IDs. If one is wrong, correct it first.")
    merge(connection, keep.id, absorb.id)
    blanks = (key for key in ("school_id", "canvas_id", "email") if not getattr(keep, key))
    filled = {key: getattr(absorb, key) for key in blanks}
    update_student(connection, keep.id, joined_at=keep.joined_at or absorb.joined_at, **filled)
    # The student was told to write that code down.
    old_code = {"code_hash": hashed(absorb.code), "expires_at": now + _BOTH_CODES_WORK}
    connection.execute(insert(passes), {"student_id": keep.id, **old_code})
    return keep


def likely_matches(student: Student, members: list[Member]) -> list[Member]:
    """Those on the other side of the roster whose names are most like this student's."""
    others = {it: unaccented(it.name) for it in members if it.on_roster != student.on_roster}
    return _most_like(student.name, others)


def suggested_links(members: list[Member]) -> list[tuple[Member, list[Member]]]:
    """Each student who joined by code, with the unused roster rows that may be theirs."""
    unused = {it: unaccented(it.name) for it in members if it.on_roster and not it.has_joined}
    pairs = ((it, _most_like(it.name, unused)) for it in members if not it.on_roster)
    return [(member, rows) for member, rows in pairs if rows]


def _most_like(name: str, bare_names: dict[Member, str]) -> list[Member]:
    found = process.extract(
        unaccented(name), bare_names, scorer=fuzz.token_set_ratio, score_cutoff=_ALIKE
    )
    return [member for _, score, member in found if score == found[0][1]]


def _details(student: Student) -> Details:
    return Details(
        student.name, student.surname, student.school_id, student.canvas_id, student.email
    )


def _holder(connection: Connection, class_id: int | None, school_id: str | None) -> Student | None:
    has_it = func.lower(students.c.school_id) == func.lower(school_id)
    return next(iter(_find(connection, class_id, has_it)), None)


def _find(
    connection: Connection, class_id: int | None, which: ColumnElement[bool]
) -> list[Student]:
    query = select(students).where(students.c.class_id == class_id, which).order_by(students.c.id)
    return [Student(**row) for row in connection.execute(query).mappings()]


def _refuse_taken_id(
    connection: Connection, class_id: int | None, school_id: str | None, but: int = 0
) -> None:
    if (holder := _holder(connection, class_id, school_id)) and holder.id != but:
        raise Invalid(f"{holder.name} already has the school ID {school_id} in this class.")
