"""Who is in a class, and a teacher's changes to that."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import NamedTuple

from rapidfuzz import fuzz, process
from sqlalchemy import Connection, exists, func, select

from data.school import audit
from data.school.accounts.students import add_student, update_student
from data.school.classes import taught_by
from data.school.names import names_in
from data.school.privacy.wiping import owe_wipe
from data.school.rosters.cells import read_details
from data.school.validation import Invalid
from data.storage.membership import HAS_JOINED, in_class
from data.storage.tables.chat import Student, students
from data.storage.tables.school import alerts
from dialogue.lessons.authoring.names import unaccented

_ALIKE = 80  # out of 100: "Sam" or "sam lee" is like "Sam Lee", and "Sara Lim" is not


@dataclass(frozen=True, slots=True)
class ListedStudent:
    id: int
    listed_as: str  # the name, told apart from any namesake's
    name: str
    code: str
    school_id: str | None
    email: str | None
    on_roster: bool
    has_joined: bool


class Headcount(NamedTuple):
    students: int = 0
    joined: int = 0
    waiting: int = 0  # for the teacher


def students_listed(connection: Connection, class_id: int) -> list[ListedStudent]:
    columns = students.c["id", "name", "code", "school_id", "email", "on_roster"]
    query = select(*columns, HAS_JOINED).where(in_class(class_id))
    rows = {id: rest for id, *rest in connection.execute(query)}
    return [
        ListedStudent(id, name, *rows[id]) for id, name in names_in(connection, class_id).items()
    ]


def headcounts(connection: Connection, teacher: int) -> dict[int, Headcount]:
    """Return the counts for each of the teacher's classes that has any students."""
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
    if asdict(details).items() <= student.model_dump().items():
        return
    _refuse_taken_id(connection, student.class_id, details.school_id, but=student.id)
    update_student(connection, student.id, **asdict(details))
    whose = select(students.c.id).where(students.c.id == student.id)
    audit.log(connection, "correction", "name or details", whose, now, teacher)
    owe_wipe(connection, is_urgent=False)


def holder_of_id(
    connection: Connection, class_id: int | None, school_id: str | None
) -> Student | None:
    has_it = func.lower(students.c.school_id) == func.lower(school_id)
    query = select(students).where(in_class(class_id or 0), has_it).order_by(students.c.id)
    row = connection.execute(query).mappings().first()
    return Student(**row) if row else None


def likely_matches(student: Student, members: list[ListedStudent]) -> list[ListedStudent]:
    """Those whose names are most like this student's. Two rows of a roster are two children."""
    others = (member for member in members if not (member.on_roster and student.on_roster))
    return _most_like(student.name, {member: unaccented(member.name) for member in others})


def suggested_links(
    members: list[ListedStudent],
) -> list[tuple[ListedStudent, list[ListedStudent]]]:
    """Each student who joined by code, with the listed or earlier entries that may be theirs."""
    names = {member: unaccented(member.name) for member in members}
    found = []
    for member in (member for member in members if not member.on_roster):
        others = {row: name for row, name in names.items() if row.on_roster or row.id < member.id}
        if alike := _most_like(member.name, others):
            found.append((member, alike))
    return found


def _most_like(name: str, bare_names: dict[ListedStudent, str]) -> list[ListedStudent]:
    found = process.extract(
        unaccented(name), bare_names, scorer=fuzz.token_set_ratio, score_cutoff=_ALIKE
    )
    return [member for _, score, member in found if score == found[0][1]]


def _refuse_taken_id(
    connection: Connection, class_id: int | None, school_id: str | None, but: int = 0
) -> None:
    if (holder := holder_of_id(connection, class_id, school_id)) and holder.id != but:
        raise Invalid(f"{holder.name} already has the school ID {school_id} in this class.")
