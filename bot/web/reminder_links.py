"""What links in reminders lead to. Mail scanners open every link, so no GET changes anything."""

from fastapi import APIRouter, Response

from bot.web.pages import Refusal, page
from bot.web.teacher.access import TheTutor
from data.homework.links import pass_is_valid, student_with
from data.homework.wishes import set_preference

router = APIRouter()


@router.api_route("/resume", methods=["GET", "HEAD"])
async def resume(tutor: TheTutor, start: str = "", lesson: str = "") -> Response:
    """The chat signs in as soon as it opens, so a person must first press a button."""
    is_valid = await tutor.database.read(pass_is_valid, start, tutor.clock())
    return page("resume.html", 200 if is_valid else 410, start=is_valid and start, lesson=lesson)


@router.api_route("/unsubscribe/{token}", methods=["GET", "HEAD"])
async def offer_to_unsubscribe(tutor: TheTutor, token: str) -> Response:
    await _subscriber(tutor, token)
    return page("unsubscribe.html", done=False)


@router.post("/unsubscribe/{token}")
async def unsubscribe(tutor: TheTutor, token: str) -> Response:
    """A mail provider posts here for its one-click button, with no cookie (RFC 8058)."""
    await tutor.database.write(set_preference, await _subscriber(tutor, token), unsubscribed=True)
    return page("unsubscribe.html", done=True)


@router.api_route("/calendar/{token}.ics", methods=["GET", "HEAD"])
async def calendar(tutor: TheTutor, token: str) -> Response:
    from data.homework.calendar import feed

    content = await tutor.database.read(feed, token, tutor.site.url, tutor.clock())
    if content is None:
        raise Refusal(404, "This calendar link has stopped working. Type /reminders for a new one.")
    return Response(content, media_type="text/calendar")


async def _subscriber(tutor: TheTutor, token: str) -> int:
    student = await tutor.database.read(student_with, token, "unsubscribe")
    if student is None:
        raise Refusal(404, "This link is incomplete, or no longer in use.")
    return student
