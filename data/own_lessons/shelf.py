"""Whose lessons are whose. A teacher's are offered to every class that they teach."""

from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import Connection, delete, insert, select

from data.lessons import load_version, store_version
from data.school.classes import taught_by
from data.school.rules import Invalid
from data.tables.school import teacher_lessons, teachers, teachings
from dialogue.schema.lesson import Lesson

MAX_LESSONS = 20  # for one teacher: each is a button in their students' list of lessons


@dataclass(frozen=True, slots=True)
class OwnLesson:
    lesson: Lesson
    teacher_id: int
    teacher: str


@dataclass(slots=True)
class Draft:
    """A lesson as its teacher wrote it, with its data file if it names one."""

    source: str
    data_file: str = ""


def shelf_of(connection: Connection, teacher: int) -> list[OwnLesson]:
    """The teacher's own, and those of everyone who shares a class with them."""
    colleagues = select(teachings.c.teacher_id).where(teachings.c.class_id.in_(taught_by(teacher)))
    query = (
        select(teacher_lessons.c.version, teachers.c.id, teachers.c.name)
        .join_from(teacher_lessons, teachers)
        .where((teachers.c.id == teacher) | teachers.c.id.in_(colleagues))
        .order_by(teachers.c.id != teacher, teacher_lessons.c.lesson)
    )
    rows = connection.execute(query).all()
    return [OwnLesson(load_version(connection, version), *whose) for version, *whose in rows]


def lessons_by(connection: Connection, teacher: int) -> list[str]:
    """The ids of the teacher's own."""
    query = select(teacher_lessons.c.lesson).filter_by(teacher_id=teacher).order_by("lesson")
    return list(connection.scalars(query))


def draft_of(connection: Connection, teacher: int, lesson: str) -> Draft:
    query = select(*teacher_lessons.c["source", "data_file"])
    return Draft(*connection.execute(query.filter_by(teacher_id=teacher, lesson=lesson)).one())


def taken_ids(connection: Connection, teacher: int, replacing: str | None) -> dict[str, str]:
    """Each id that a new lesson of theirs may not have, in lower case, with who has it."""
    return {
        it.lesson.id.casefold(): (
            f"your lesson “{it.lesson.title}”, which you can replace from its own page"
            if it.teacher_id == teacher
            else f"a lesson of your co-teacher {it.teacher}"
        )
        for it in shelf_of(connection, teacher)
        if (it.teacher_id, it.lesson.id) != (teacher, replacing)
    }


def keep_lesson(
    connection: Connection,
    teacher: int,
    lesson: Lesson,
    draft: Draft,
    now: datetime,
    replacing: str | None,
) -> None:
    """With another id than the one it is `replacing`, it is a further lesson."""
    if why := taken_ids(connection, teacher, replacing).get(lesson.id.casefold()):
        raise Invalid(f"The id “{lesson.id}” is taken, by {why}. Choose another.")
    if replacing == lesson.id:
        withdraw_lesson(connection, teacher, replacing)
    elif replacing and replacing.casefold() == lesson.id.casefold():
        raise Invalid(f"Keep the id as “{replacing}”: homework and marks go by its exact letters.")
    elif len(lessons_by(connection, teacher)) >= MAX_LESSONS:
        raise Invalid(f"You can have {MAX_LESSONS} lessons of your own. Withdraw one first.")
    store_version(connection, lesson)
    row = {"teacher_id": teacher, "lesson": lesson.id, "version": lesson.version}
    connection.execute(insert(teacher_lessons), row | asdict(draft) | {"uploaded_at": now})


def withdraw_lesson(connection: Connection, teacher: int, lesson: str) -> None:
    """Nobody can begin it now, or is reminded of it. Attempts keep their version."""
    theirs = (teacher_lessons.c.teacher_id == teacher) & (teacher_lessons.c.lesson == lesson)
    connection.execute(delete(teacher_lessons).where(theirs))
