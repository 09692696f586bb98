"""Which lesson a page about a class's work is showing, and which others it could."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from sqlalchemy import Connection

from bot.web.pages import Refusal
from bot.web.teacher.access import OwnClass, TheTutor
from data.homework.setting import homework_in, lessons_for
from data.lessons import load_version
from data.marking.classwork import versions_begun
from dialogue.schema.lesson import Lesson


@dataclass(frozen=True, slots=True)
class Choice:
    lesson: Lesson
    among: list[Lesson]


async def choose_lesson(tutor: TheTutor, school_class: OwnClass, lesson: str = "") -> Choice:
    """By default, the one last worked on, or else due first. Work outlives a withdrawn lesson."""

    def choose(connection: Connection) -> Choice:
        lessons = lessons_for(connection, school_class.id, tutor.lessons)
        begun = versions_begun(connection, school_class.id)
        lessons |= {
            id: load_version(connection, it) for id, it in begun.items() if id not in lessons
        }
        due = [it.lesson for it in homework_in(connection, school_class.id) if it.lesson in lessons]
        chosen = lesson or next(iter(begun or due or lessons))
        if chosen not in lessons:
            raise Refusal(404, "This class has no such lesson.")
        return Choice(lessons[chosen], list(lessons.values()))

    return await tutor.database.read(choose)


ChosenLesson = Annotated[Choice, Depends(choose_lesson)]
