"""Which lesson a page about a class's work is showing, and which others it could."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from sqlalchemy import Connection

from bot.web.pages import Refusal
from bot.web.teacher.access import OwnClass, SignedIn, TheTutor
from data.lessons import load_version
from data.marking.classwork import versions_begun
from data.own_lessons.shelf import shelf_of
from dialogue.schema.lesson import Lesson


@dataclass(frozen=True, slots=True)
class Choice:
    lesson: Lesson
    among: list[Lesson]


async def choose_lesson(
    tutor: TheTutor, teacher: SignedIn, school_class: OwnClass, lesson: str = ""
) -> Choice:
    """By default, the one that the class worked on last. Work outlives a withdrawn lesson."""

    def choose(connection: Connection) -> Choice:
        uploaded = {it.lesson.id: it.lesson for it in shelf_of(connection, teacher.id)}
        lessons = {**tutor.lessons, **uploaded}
        begun = versions_begun(connection, school_class.id)
        lessons |= {
            id: load_version(connection, it) for id, it in begun.items() if id not in lessons
        }
        chosen = lesson or next(iter(begun or lessons))
        if chosen not in lessons:
            raise Refusal(404, "This class has no such lesson.")
        return Choice(lessons[chosen], list(lessons.values()))

    return await tutor.database.read(choose)


ChosenLesson = Annotated[Choice, Depends(choose_lesson)]
