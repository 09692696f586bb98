"""The class page and a student's page, which both keep themselves up to date."""

from datetime import datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Form, Path, Query, Request, Response

from bot.channels.web.bubbles import paragraphs
from bot.channels.web.dependencies import ThePictures, TheTutor
from bot.teacher.access import MAX_ID, OwnClass, OwnStudent, SignedIn, Typed, done, teacher_page
from bot.web.pages import HttpError, templates, when
from data.school.alerts import close_alerts
from data.school.catalogue.on_offer import known_to_class
from data.school.live.class_view import LIVE_WORDS, live_class
from data.school.live.student_view import picture_in, profile_of, reply_to
from data.school.validation import Invalid, typed_message
from data.storage.tables.chat import Student
from dialogue.lessons.schema.lesson import distinct_titles
from dialogue.school.notes import MAX_NOTE

router = APIRouter(prefix="/teacher")

Before = Annotated[int | None, Query(ge=0, le=MAX_ID)]
_Seen = Annotated[int, Form(ge=0, le=MAX_ID)]  # the newest alert that the teacher had before them


def ago(moment: datetime, now: datetime, zone: str) -> str:
    minutes = (now - moment) // timedelta(minutes=1)
    return (
        "just now" if minutes < 1 else f"{minutes} min ago" if minutes < 60 else when(moment, zone)
    )


templates.filters |= {"ago": ago, "paragraphs": paragraphs}
templates.globals["LIVE_WORDS"] = LIVE_WORDS


@router.get("/classes/{class_id}")
async def class_page(
    request: Request, tutor: TheTutor, school_class: OwnClass, lesson: str = ""
) -> Response:
    view = await tutor.database.read(
        live_class, school_class.id, tutor.lessons, lesson, tutor.clock()
    )
    return await teacher_page(request, "live.html", view=view, chosen=lesson, most=MAX_NOTE)


@router.get("/students/{student_id}")
async def student_page(
    request: Request, tutor: TheTutor, student: OwnStudent, before: Before = None
) -> Response:
    return await _student_page(request, tutor, student, before)


@router.get("/students/{student_id}/pictures/{message}.png")
async def picture(
    tutor: TheTutor,
    picture_cache: ThePictures,
    student: OwnStudent,
    message: Annotated[int, Path(ge=0, le=MAX_ID)],
) -> Response:
    found = await tutor.database.read(picture_in, student.id, message)
    if found is None:
        raise HttpError(404, "There is no picture at this address.")
    return Response(await picture_cache.png(found), media_type="image/png")


@router.post("/students/{student_id}/reply")
async def reply(
    request: Request,
    tutor: TheTutor,
    teacher: SignedIn,
    student: OwnStudent,
    words: Typed = "",
    seen: _Seen = 0,
    back: Typed = "",
) -> Response:
    try:
        text = typed_message(words, MAX_NOTE)
    except Invalid as error:
        return await _student_page(request, tutor, student, None, draft=words, problem=str(error))
    await tutor.database.write(reply_to, student.id, teacher.name, text, seen, tutor.clock())
    return done(_return_address(back, student), f"Sent to {student.name}.")


@router.post("/students/{student_id}/helped")
async def helped(tutor: TheTutor, student: OwnStudent, seen: _Seen, back: Typed = "") -> Response:
    await tutor.database.write(close_alerts, student.id, "help", seen, tutor.clock())
    return done(_return_address(back, student), f"Closed the request from {student.name}.")


@router.post("/students/{student_id}/acknowledge")
async def acknowledge(tutor: TheTutor, student: OwnStudent, seen: _Seen) -> Response:
    await tutor.database.write(close_alerts, student.id, "danger", seen, tutor.clock())
    return done(f"/teacher/students/{student.id}", "Acknowledged.")


def _return_address(back: str, student: Student) -> str:
    return back if back.startswith("/teacher/") else f"/teacher/students/{student.id}"


async def _student_page(
    request: Request,
    tutor: TheTutor,
    student: Student,
    before: int | None,
    draft: str = "",
    problem: str = "",
) -> Response:
    assert student.class_id is not None
    profile = await tutor.database.read(profile_of, student.id, before)
    lessons = await tutor.database.read(known_to_class, student.class_id, tutor.lessons)
    picture_cache = request.app.state.picture_cache
    pictures = {line.id: line.content.picture for line in profile.lines if line.content.picture}
    return await teacher_page(
        request,
        "student.html",
        422 if problem else 200,
        profile=profile,
        titles=distinct_titles(lessons.values()),
        sizes={id: await picture_cache.size(picture) for id, picture in pictures.items()},
        before=before,
        draft=draft,
        problem=problem,
        most=MAX_NOTE,
    )
