"""A teacher's classes: the list, a new one, and each one's settings."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from sqlalchemy import Connection

from bot.channels.web.dependencies import TheTutor
from bot.teacher.access import OwnClass, SignedIn, Typed, TypedId, done, teacher_page
from bot.teacher.accounts import invite_colleague
from data.school import classes
from data.school.homework import zones
from data.school.students import class_list
from data.school.teachers import accounts
from data.school.validation import Invalid, time_zone, time_zones

router = APIRouter(prefix="/teacher")


@router.get("")
async def show_classes(request: Request, tutor: TheTutor, teacher: SignedIn) -> Response:
    return await _classes_page(request, tutor, teacher)


@router.post("/classes")
async def add_class(
    request: Request, tutor: TheTutor, teacher: SignedIn, name: Typed = "", timezone: Typed = ""
) -> Response:
    try:
        made = await tutor.database.write(
            classes.add_class, name, timezone, tutor.clock(), teacher.id
        )
    except Invalid as error:
        return await _classes_page(request, tutor, teacher, str(error), name, timezone)
    return done(f"/teacher/classes/{made.id}/students", f"{made.name} is ready.")


@router.get("/classes/{class_id}/settings")
async def show_settings(request: Request, tutor: TheTutor, school_class: OwnClass) -> Response:
    return await _settings_page(request, tutor, school_class)


@router.post("/classes/{class_id}/settings")
async def change_settings(
    request: Request,
    tutor: TheTutor,
    school_class: OwnClass,
    name: Typed = "",
    timezone: Typed = "",
    help_contact: Typed = "",
    keep: Annotated[zones.Keep | None, Form()] = None,
) -> Response:
    typed = {"name": name, "timezone": timezone, "help_contact": help_contact}
    id, now = school_class.id, tutor.clock()

    def save(connection: Connection) -> None:
        zones.move_deadlines(connection, id, new, keep or "local", now)
        classes.change_class(connection, id, **typed)

    try:
        new = await asyncio.to_thread(time_zone, timezone)
        deadlines = await tutor.database.read(zones.affected_deadlines, id, new, now)
        if deadlines and keep is None:
            values = {"typed": typed, "zone": new, "deadlines": deadlines}
            return await teacher_page(request, "time_zone.html", **values)
        await tutor.database.write(save)
    except Invalid as error:
        return await _settings_page(request, tutor, school_class, str(error), **typed)
    return _back(school_class, "Saved.")


@router.post("/classes/{class_id}/code")
async def replace_code(tutor: TheTutor, school_class: OwnClass) -> Response:
    await tutor.database.write(classes.replace_class_code, school_class.id)
    return _back(school_class, "The class has a new code. Everyone who has joined stays.")


@router.post("/classes/{class_id}/archive")
async def archive(tutor: TheTutor, school_class: OwnClass) -> Response:
    await tutor.database.write(classes.archive, school_class.id, tutor.clock())
    return done("/teacher", f"{school_class.name} is archived, with all its work.")


@router.post("/classes/{class_id}/unarchive")
async def unarchive(request: Request, tutor: TheTutor, school_class: OwnClass) -> Response:
    try:
        await tutor.database.write(classes.unarchive, school_class)
    except Invalid as error:
        return await _settings_page(request, tutor, school_class, str(error))
    return _back(school_class, f"{school_class.name} is open again.")


@router.post("/classes/{class_id}/teachers")
async def add_co_teacher(
    request: Request, tutor: TheTutor, school_class: OwnClass, colleague: TypedId
) -> Response:
    try:
        await tutor.database.write(classes.add_teacher_to, school_class.id, colleague)
    except Invalid as error:
        return await _settings_page(request, tutor, school_class, str(error))
    return _back(school_class, "Added. They can see this class, and none of your others.")


@router.post("/classes/{class_id}/teachers/invite")
async def invite_co_teacher(
    request: Request, tutor: TheTutor, teacher: SignedIn, school_class: OwnClass, name: Typed = ""
) -> Response:
    try:
        return await invite_colleague(request, tutor, teacher, name, school_class.id)
    except Invalid as error:
        return await _settings_page(request, tutor, school_class, str(error), colleague=name)


@router.post("/classes/{class_id}/teachers/remove")
async def remove_co_teacher(
    tutor: TheTutor, teacher: SignedIn, school_class: OwnClass, colleague: TypedId
) -> Response:
    await tutor.database.write(classes.remove_teacher_from, school_class.id, colleague)
    if colleague == teacher.id:
        return done("/teacher", f"You have left {school_class.name}.")
    return _back(school_class, "They can no longer see this class.")


def _back(school_class: OwnClass, notice: str) -> Response:
    return done(f"/teacher/classes/{school_class.id}/settings", notice)


async def _classes_page(
    request: Request,
    tutor: TheTutor,
    teacher: SignedIn,
    problem: str = "",
    name: str = "",
    timezone: str = "",
) -> Response:
    read = tutor.database.read
    return await teacher_page(
        request,
        "classes.html",
        422 if problem else 200,
        problem=problem,
        typed={"name": name, "timezone": timezone},
        classes=await read(classes.classes_of, teacher.id),
        archived=await read(classes.classes_of, teacher.id, archived=True),
        headcounts=await read(class_list.headcounts, teacher.id),
        zones=await asyncio.to_thread(time_zones),
    )


async def _settings_page(
    request: Request, tutor: TheTutor, school_class: OwnClass, problem: str = "", **typed: str
) -> Response:
    its_teachers = await tutor.database.read(classes.teachers_of, school_class.id)
    everyone = await tutor.database.read(accounts.all_teachers)
    return await teacher_page(
        request,
        "settings.html",
        422 if problem else 200,
        problem=problem,
        typed={"colleague": "", **school_class.model_dump(), **typed},
        its_teachers=its_teachers,
        colleagues=[colleague for colleague in everyone if colleague not in its_teachers],
        zones=await asyncio.to_thread(time_zones),
    )
