"""Teacher pages: what a class's answers say, and each student's skills."""

from fastapi import APIRouter, Request, Response

from bot.web.teacher.access import OwnClass, TheTutor, teacher_page
from bot.web.teacher.classwork import ChosenLesson
from data.marking.insight import STRONG, WEAK, insight_into
from data.school.names import names_in
from data.skills import skills_of
from dialogue.learning_record import LEVELS
from dialogue.schema.skills import SKILL_NAMES

router = APIRouter()


@router.get("/teacher/classes/{class_id}/insight")
async def insight(
    request: Request, tutor: TheTutor, school_class: OwnClass, choice: ChosenLesson
) -> Response:
    found = await tutor.database.read(insight_into, school_class.id, choice.lesson)
    shown = {"choice": choice, "insight": found, "levels": LEVELS, "weak": WEAK, "strong": STRONG}
    return await teacher_page(request, "insight.html", **shown)


@router.get("/teacher/classes/{class_id}/insight/skills")
async def skills(
    request: Request, tutor: TheTutor, school_class: OwnClass, choice: ChosenLesson
) -> Response:
    names = await tutor.database.read(names_in, school_class.id)
    held = await tutor.database.read(skills_of, names)
    grid = {
        skill: {id: it for id, theirs in held.items() for it in theirs if it.skill == skill}
        for skill in SKILL_NAMES
    }
    met = {SKILL_NAMES[skill]: column for skill, column in grid.items() if column}
    return await teacher_page(request, "skills.html", choice=choice, names=names, skills=met)
