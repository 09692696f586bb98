"""Erasing and correcting students' data, the log of that and of exports, and the page for IT."""

from typing import Annotated

from fastapi import APIRouter, Form, Path, Request, Response

from bot.channels.turn_service import Tutor
from bot.channels.web.dependencies import TheSettings, TheTutor
from bot.system.mail_settings import MailServer
from bot.teacher.access import MAX_ID, OwnClass, OwnStudent, SignedIn, Typed, done, teacher_page
from bot.teacher.live import Before
from bot.web.pages import HttpError
from data.school.audit import entries_for, newest_correction
from data.school.classes import classes_of
from data.school.names import names_in
from data.school.privacy import correcting, erasing, wiping
from data.school.privacy.clock import is_expiry_held
from data.school.validation import typed_message
from dialogue.language.wording import folded
from dialogue.turn.replies import MAX_TEXT

router = APIRouter(prefix="/teacher")

_PAGE = 30  # entries of the log, or messages


@router.get("/privacy")
async def privacy(
    request: Request, tutor: TheTutor, teacher: SignedIn, before: Before = None
) -> Response:
    entries = await tutor.database.read(entries_for, teacher.id, _PAGE + 1, before)
    return await teacher_page(
        request,
        "privacy.html",
        entries=entries[:_PAGE],
        has_older=len(entries) > _PAGE,
        archived=await tutor.database.read(classes_of, teacher.id, archived=True),
        is_expiry_held=await tutor.database.read(is_expiry_held),
        is_wiping=await tutor.database.read(wiping.newest_owed, only_urgent=True) is not None,
    )


@router.get("/corrections.json")
async def corrections(tutor: TheTutor, teacher: SignedIn) -> dict[str, int | None]:
    """For open pages, which watch it to learn that words they show may have been removed."""
    return {"newest": await tutor.database.read(newest_correction, teacher.id)}


@router.get("/privacy/summary")
async def summary(request: Request, tutor: TheTutor, settings: TheSettings) -> Response:
    return await teacher_page(
        request,
        "summary.html",
        settings=settings,
        mail=settings.smtp_url and MailServer.at(settings.smtp_url.get_secret_value()),
        url=tutor.site.url,
        store=tutor.database.store,
    )


@router.get("/students/{student_id}/erase")
async def ask_to_erase_student(request: Request, _: OwnStudent) -> Response:
    return await teacher_page(request, "erase_student.html", typed="")


@router.post("/students/{student_id}/erase")
async def erase_student(
    request: Request, tutor: TheTutor, teacher: SignedIn, student: OwnStudent, typed: Typed = ""
) -> Response:
    if problem := _unconfirmed(typed):
        return await teacher_page(request, "erase_student.html", 422, typed=typed, problem=problem)
    await tutor.database.write(erasing.erase_student, student.id, tutor.clock(), teacher.id)
    return await _wiped(tutor, "/teacher/privacy", "The student and all their work are erased.")


@router.get("/classes/{class_id}/erase")
async def ask_to_erase_class(request: Request, tutor: TheTutor, school_class: OwnClass) -> Response:
    size = len(await tutor.database.read(names_in, school_class.id))
    return await teacher_page(request, "erase_class.html", size=size, typed="")


@router.post("/classes/{class_id}/erase")
async def erase_class(
    request: Request, tutor: TheTutor, teacher: SignedIn, school_class: OwnClass, typed: Typed = ""
) -> Response:
    problem = _unconfirmed(typed) if school_class.archived_at else "Nothing was erased."
    if problem:
        size = len(await tutor.database.read(names_in, school_class.id))
        values = {"size": size, "typed": typed, "problem": problem}
        return await teacher_page(request, "erase_class.html", 422, **values)
    await tutor.database.write(erasing.erase_class, school_class.id, tutor.clock(), teacher.id)
    return await _wiped(tutor, "/teacher/privacy", f"{school_class.name} is erased.")


@router.get("/students/{student_id}/messages")
async def list_messages(
    request: Request, tutor: TheTutor, student: OwnStudent, find: str = "", before: Before = None
) -> Response:
    find = find.strip()[:200]
    found = await tutor.database.read(correcting.find_messages, student.id, find, _PAGE + 1, before)
    values = {"messages": found[:_PAGE], "has_older": len(found) > _PAGE, "most": MAX_TEXT}
    return await teacher_page(request, "correct.html", find=find, **values)


@router.post("/students/{student_id}/messages/{message}")
async def correct_message(
    tutor: TheTutor,
    teacher: SignedIn,
    student: OwnStudent,
    message: Annotated[int, Path(ge=0, le=MAX_ID)],
    words: Typed = "",
    remove: Annotated[bool, Form()] = False,
) -> Response:
    text = correcting.REMOVED if remove else typed_message(words, MAX_TEXT)
    if not await tutor.database.write(
        correcting.rewrite, student.id, message, text, tutor.clock(), teacher.id
    ):
        raise HttpError(404, "There is no message at this address.")
    notice = f"{'Removed' if remove else 'Corrected'}, here and wherever the words were copied."
    return await _wiped(tutor, f"/teacher/students/{student.id}/messages", notice)


def _unconfirmed(typed: str) -> str:
    return "" if folded(typed) == "erase" else "Nothing was erased. To go ahead, type “erase”."


async def _wiped(tutor: Tutor, address: str, notice: str) -> Response:
    await wiping.wipe(tutor.database)  # if it has to wait, housekeeping finishes it
    return done(address, notice)
