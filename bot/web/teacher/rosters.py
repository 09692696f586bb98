"""Importing a class list. Between preview and import it is kept in the page, not on the server."""

from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from bot.confinement import ROSTER
from bot.tutor import Tutor
from bot.web.pages import Refusal
from bot.web.teacher.access import OwnClass, TheTutor, done, teacher_page
from bot.web.teacher.uploads import Upload
from data.formats import Format
from data.rosters.importing import import_roster, plan_import
from data.rosters.reading import read_roster
from data.rosters.roster import MAX_BYTES, MAX_ROWS, Roster
from data.school.rules import Invalid

router = APIRouter(prefix="/teacher/classes/{class_id}/roster")

_IN_PAGE = Format(Roster)


@router.get("")
async def choose_list(request: Request, school_class: OwnClass) -> Response:
    return await _form(request)


@router.post("")
async def preview(
    request: Request, tutor: TheTutor, school_class: OwnClass, sent: Upload
) -> Response:
    file, pasted = await sent.file("file"), sent.text("pasted")
    try:
        if (file is not None) == bool(pasted.strip()):
            raise Invalid(
                "Choose a file or paste a list" + ("." if file is None else ", not both.")
            )
        roster = await ROSTER.run(partial(read_roster, file or pasted.encode(), school_class.name))
    except Invalid as error:
        return await _form(request, pasted, f"{error} Nothing was changed.")
    return await _preview(request, tutor, school_class.id, roster)


@router.post("/import")
async def bring_in(
    request: Request, tutor: TheTutor, school_class: OwnClass, sent: Upload
) -> Response:
    try:
        roster = _IN_PAGE.load(sent.text("roster"))
    except ValidationError:
        raise Refusal(422, "That is not a list from a preview. Choose the file again.") from None
    if sent.text("is_title"):
        return await _preview(request, tutor, school_class.id, roster.without_title())
    linked = {row for row in roster.rows if sent.text(f"link-{row}")}
    try:
        outcome = await tutor.database.write(
            import_roster, school_class.id, roster, tutor.clock(), sent.text("seen"), linked
        )
    except Invalid as error:
        problem = f"{error} This is how things stand now."
        return await _preview(request, tutor, school_class.id, roster, problem)
    return done(f"/teacher/classes/{school_class.id}/students", outcome)


async def _form(request: Request, pasted: str = "", problem: str = "") -> Response:
    return await teacher_page(
        request,
        "roster.html",
        422 if problem else 200,
        pasted=pasted,
        problem=problem,
        limits=f"{MAX_BYTES // 10**6} MB and {MAX_ROWS:,} rows",
    )


async def _preview(
    request: Request, tutor: Tutor, class_id: int, roster: Roster, problem: str = ""
) -> Response:
    return await teacher_page(
        request,
        "roster_preview.html",
        409 if problem else 200,
        plan=await tutor.database.read(plan_import, class_id, roster),
        roster=roster,
        carried=_IN_PAGE.dump(roster),
        problem=problem,
    )
