"""Setting homework, and what a teacher can do about it afterwards."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, case, delete, literal, select, update

from data.school.homework.class_schedule import DAYS
from data.school.homework.links import make_key
from data.school.homework.notices import give_notice
from data.school.homework.reminder_plan import STALE_AFTER
from data.school.homework.status import student_homework
from data.school.validation import Invalid
from data.storage.lesson_versions import store_lesson
from data.storage.membership import in_class
from data.storage.tables.chat import students
from data.storage.tables.homework import Homework, arrangements, homework, reminders
from data.storage.tables.school import SchoolClass
from data.storage.upsert import insert_row, upsert
from dialogue.lessons.schema.lesson import Lesson
from dialogue.school.homework import full_words

_LIVE_FOR = timedelta(days=max(DAYS) + 2) + STALE_AFTER


def homework_in(connection: Connection, class_id: int) -> list[Homework]:
    query = select(homework).filter_by(class_id=class_id).order_by(homework.c.due_at, homework.c.id)
    return [Homework(**row) for row in connection.execute(query).mappings()]


def already_set(connection: Connection, class_id: int, lesson: str) -> Homework | None:
    return next((work for work in homework_in(connection, class_id) if work.lesson == lesson), None)


def require_open(school_class: SchoolClass) -> None:
    if school_class.archived_at:
        raise Invalid(f"{school_class.name} is archived, so it gets no homework or reminders.")


def set_homework(
    connection: Connection, class_id: int, lesson: Lesson, due_at: datetime, now: datetime
) -> int:
    """Set the lesson, or change its deadline if it is set already, and return the id."""
    make_key(connection)
    row: dict[str, Any] = {"title": lesson.title, "minutes": lesson.minutes, "due_at": due_at}
    if earlier := already_set(connection, class_id, lesson.key):
        if earlier.due_at.timestamp() != due_at.timestamp():
            revise(connection, homework.c.id == earlier.id, due_at, **row, changed_at=now)
        return earlier.id
    store_lesson(connection, lesson)
    row |= {"changed_at": now, "live_until": due_at + _LIVE_FOR}
    id = insert_row(connection, homework, class_id=class_id, lesson=lesson.key, **row)
    take_over_arrangements(connection, now, class_id, homework.c.lesson == lesson.key)
    return id


def cancel(connection: Connection, id: int, now: datetime) -> None:
    """Cancel the homework, and tell those who have heard of it or begun it. Their work stays."""
    heard = select(reminders.c.student_id).where(
        reminders.c.homework_id == id, reminders.c.outcome.in_(["sending", "sent"])
    )
    told = set(connection.scalars(heard))
    for assignment in student_homework(connection, homework.c.id == id):
        if assignment.student in told or assignment.attempt:
            give_notice(connection, assignment, "cancelled", now)
    connection.execute(delete(homework).where(homework.c.id == id))


def require_later(work: Homework, extension: datetime) -> None:
    if extension <= work.due_at:
        usual = full_words(work.due_at.astimezone(extension.tzinfo))
        raise Invalid(f"An extension must be later than the class’s deadline, {usual}.")


def arrange(
    connection: Connection,
    id: int,
    student_ids: Iterable[int],
    now: datetime,
    due_at: datetime | None = None,
    excused: bool = False,
) -> None:
    """Give students an extension, or excuse them. With neither, they are back with the class."""
    found = student_homework(connection, homework.c.id == id)
    before = {assignment.student: assignment for assignment in found}
    for student in student_ids:
        if excused and student in before:
            give_notice(connection, before[student], "excused", now)
        key = {"homework_id": id, "student_id": student}
        earlier = connection.execute(
            select(*arrangements.c["due_at", "excused"]).filter_by(**key)
        ).first()
        # Students are told of each change, so what changes nothing must not count as one.
        if tuple(earlier or (None, False)) != (due_at, excused):
            upsert(connection, arrangements, key, due_at=due_at, excused=excused, changed_at=now)
    revise(connection, homework.c.id == id, due_at or now)


def arrangements_to_take_over(
    connection: Connection, class_id: int, which: ColumnElement[bool]
) -> Sequence[Row[*tuple[Any, ...]]]:
    """Return the excusals and extensions from other classes that would apply in this one."""
    new = homework.alias()
    query = (
        select(arrangements, new.c.id.label("new_homework_id"), new.c.title)
        .join_from(arrangements, homework)
        .join(students)
        .join(new, (new.c.lesson == homework.c.lesson) & (new.c.class_id == class_id))
        .where(which, homework.c.class_id != class_id)
        .where(arrangements.c.excused | (arrangements.c.due_at > new.c.due_at))
        .order_by(new.c.due_at, new.c.id, arrangements.c.excused, arrangements.c.due_at)
    )
    return connection.execute(query).all()


def take_over_arrangements(
    connection: Connection, now: datetime, class_id: int, which: ColumnElement[bool]
) -> None:
    """Move those of the class's students to its homework, so one that is undone stays undone."""
    for row in arrangements_to_take_over(connection, class_id, in_class(class_id) & which):
        arrange(connection, row.new_homework_id, [row.student_id], now, row.due_at, row.excused)
        old = {"homework_id": row.homework_id, "student_id": row.student_id}
        connection.execute(delete(arrangements).filter_by(**old))


def revise(
    connection: Connection, which: ColumnElement[bool], latest: datetime, **columns: Any
) -> None:
    """Change homework so that the sender notices, and keeps looking until well after `latest`."""
    until = literal(latest + _LIVE_FOR, homework.c.live_until.type)
    later = case((homework.c.live_until < until, until), else_=homework.c.live_until)
    connection.execute(
        update(homework)
        .where(which)
        .values(revision=homework.c.revision + 1, live_until=later, **columns)
    )
