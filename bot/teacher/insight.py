"""Teacher pages: what a class's answers say, and each student's skills."""

import asyncio
import re
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from sqlalchemy import Connection

from bot.channels.web.dependencies import TheTutor
from bot.teacher.access import OwnClass, SignedIn, done, teacher_page
from bot.teacher.classwork import ChosenLesson
from data.school.marking.classwork import classwork
from data.school.marking.insight import STRONG, WEAK, insight_into
from data.school.marking.remarking import corrected_keys, mark_again
from data.school.names import names_in
from data.school.progress import skills_of
from dialogue.language.wording import count
from dialogue.lessons.schema.skills import SKILL_NAMES
from dialogue.turn.learning_record import LEVELS

router = APIRouter()


@router.get("/teacher/classes/{class_id}/insight")
async def insight(
    request: Request, tutor: TheTutor, school_class: OwnClass, choice: ChosenLesson
) -> Response:
    found = await tutor.database.read(insight_into, school_class.id, choice.lesson)
    shown = {"choice": choice, "insight": found, "levels": LEVELS, "weak": WEAK, "strong": STRONG}
    return await teacher_page(request, "insight.html", **shown)


@router.get("/teacher/classes/{class_id}/insight/mark-again")
async def preview_new_verdicts(
    request: Request, tutor: TheTutor, school_class: OwnClass, choice: ChosenLesson
) -> Response:
    work = await tutor.database.read(classwork, school_class.id, choice.lesson)
    keys = await asyncio.to_thread(corrected_keys, work)
    return await teacher_page(request, "mark_again.html", work=work, keys=keys)


@router.post("/teacher/classes/{class_id}/insight/mark-again")
async def save_new_verdicts(
    tutor: TheTutor,
    teacher: SignedIn,
    school_class: OwnClass,
    choice: ChosenLesson,
    answers: Annotated[list[str], Form(default_factory=list)],
) -> Response:
    previewed = {int(id) for id in re.findall(r"[0-9]{1,18}", " ".join(answers))}

    def save(connection: Connection) -> int:
        work = classwork(connection, school_class.id, choice.lesson)
        return mark_again(connection, work, previewed, tutor.clock(), teacher.id)

    changed = await tutor.database.write(save)
    notice = (
        f"Marked {count(changed, 'try', 'tries')} again." if changed else "Nothing was changed."
    )
    return done(f"/teacher/classes/{school_class.id}/insight?lesson={choice.lesson.key}", notice)


@router.get("/teacher/classes/{class_id}/insight/skills")
async def skills(
    request: Request, tutor: TheTutor, school_class: OwnClass, choice: ChosenLesson
) -> Response:
    names = await tutor.database.read(names_in, school_class.id)
    held = await tutor.database.read(skills_of, names)
    grid = {
        skill: {
            id: mastery
            for id, theirs in held.items()
            for mastery in theirs
            if mastery.skill == skill
        }
        for skill in SKILL_NAMES
    }
    met = {SKILL_NAMES[skill]: column for skill, column in grid.items() if column}
    return await teacher_page(request, "skills.html", choice=choice, names=names, skills=met)
