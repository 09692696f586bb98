"""Moving a student to another class, with their work and devices. A move never merges."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, func, select

from data.school.accounts import enrolments
from data.school.accounts.students import update_student
from data.school.classes import class_of, list_classes, student_of
from data.school.homework.assignments import arrangements_to_take_over, take_over_arrangements
from data.school.students.class_list import holder_of_id
from data.school.validation import Invalid
from data.storage.membership import in_class
from data.storage.tables.chat import Student, students
from data.storage.tables.school import SchoolClass, classes
from dialogue.school import codes


@dataclass(frozen=True, slots=True)
class MovePlan:
    """What a move would do. Of a colleague's class, it tells nothing about any student."""

    student: Student
    target: SchoolClass
    is_own_class: bool
    has_id_clash: bool
    id_holder: str | None  # who has that school id there, in the teacher's own class
    is_there_already: bool  # through another enrolment of their account
    carried: Sequence[Row[*tuple[Any, ...]]]  # excusals and extensions that apply there


def plan_move(connection: Connection, student_id: int, class_code: str, teacher: int) -> MovePlan:
    student = student_of(connection, teacher, student_id)
    if student is None:
        raise Invalid("That student is no longer in your class.")
    is_open = classes.c.archived_at.is_(None)
    found = list_classes(connection, classes.c.code == codes.tidy(class_code), is_open)
    if not found:
        raise Invalid("No class has that code. Check it with the other teacher.")
    (target,) = found
    if target.id == student.class_id:
        raise Invalid(f"{student.name} is in {target.name} already.")
    is_own = class_of(connection, teacher, target.id) is not None
    holder = holder_of_id(connection, target.id, student.school_id)
    theirs = students.c.id.in_(enrolments.in_account_of(student.id))
    return MovePlan(
        student,
        target,
        is_own,
        has_id_clash=holder is not None,
        id_holder=holder.name if holder and is_own else None,
        is_there_already=bool(
            connection.scalar(select(func.count()).where(in_class(target.id), theirs))
        ),
        carried=arrangements_to_take_over(connection, target.id, students.c.id == student.id),
    )


def move(
    connection: Connection,
    student_id: int,
    class_code: str,
    now: datetime,
    teacher: int,
    *,
    without_id: bool = False,
) -> SchoolClass:
    """Move them to the class with this code. `without_id` agrees to clear an id that clashes."""
    plan = plan_move(connection, student_id, class_code, teacher)
    if plan.has_id_clash:
        if not without_id:
            raise Invalid("Someone in that class has the same school ID. Choose what to do.")
        update_student(connection, student_id, school_id=None)
    joined_at = plan.student.joined_at and now
    update_student(connection, student_id, class_id=plan.target.id, joined_at=joined_at)
    take_over_arrangements(connection, now, plan.target.id, students.c.id == student_id)
    if not plan.is_own_class:
        # The old teacher knows the code, which must not open the new teacher's other classes.
        enrolments.limit_codes(connection, [student_id])
    return plan.target
