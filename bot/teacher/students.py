"""The list of a class's students, and the page on which one of them is managed."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from bot.system.addresses import start_link, telegram_link
from bot.teacher.access import Context, OwnClass, OwnStudent, Typed, TypedId, done
from data.school.accounts import devices
from data.school.classes import classes_of
from data.school.students import class_list, unlinking
from data.school.validation import Invalid

router = APIRouter(prefix="/teacher")


async def _details(name: Typed = "", school_id: Typed = "", email: Typed = "") -> dict[str, str]:
    return {"name": name, "school_id": school_id, "email": email}


TypedDetails = Annotated[dict[str, str], Depends(_details)]


@router.get("/classes/{class_id}/students")
async def show_students(context: Context, school_class: OwnClass) -> Response:
    return await _students_page(context, school_class)


@router.post("/classes/{class_id}/students")
async def add_student(context: Context, school_class: OwnClass, typed: TypedDetails) -> Response:
    try:
        await context.write(class_list.enrol, school_class.id, typed, context.clock())
    except Invalid as error:
        return await _students_page(context, school_class, str(error), **typed)
    return done(list_of(school_class.id), f"{typed['name']} is added. Their slip signs them in.")


@router.get("/students/{student_id}/manage")
async def show_student(context: Context, student: OwnStudent) -> Response:
    return await manage_page(context, student)


@router.post("/students/{student_id}/details")
async def correct_details(context: Context, student: OwnStudent, typed: TypedDetails) -> Response:
    try:
        await context.write(class_list.correct, student, typed, context.clock(), context.teacher.id)
    except Invalid as error:
        return await manage_page(context, student, str(error), **typed)
    return _back(student, "Saved.")


@router.post("/students/{student_id}/code")
async def replace_code(context: Context, student: OwnStudent) -> Response:
    await context.write(devices.replace_personal_code, student.id)
    return _back(student, "The new code is below. Every device is signed out, and the work stays.")


@router.post("/students/{student_id}/sign-out")
async def sign_out_device(context: Context, student: OwnStudent, device: TypedId) -> Response:
    await context.write(devices.sign_out_device, student.id, device)
    return _back(student, "That device is signed out. The personal code still works.")


def list_of(class_id: int | None) -> str:
    return f"/teacher/classes/{class_id}/students"


def _back(student: OwnStudent, notice: str) -> Response:
    return done(f"/teacher/students/{student.id}/manage", notice)


async def _students_page(
    context: Context, school_class: OwnClass, problem: str = "", **typed: str
) -> Response:
    members = await context.read(class_list.students_listed, school_class.id)
    return await context.page(
        "students.html",
        problem=problem,
        typed=typed,
        members=members,
        suggestions=await asyncio.to_thread(class_list.suggested_links, members),
    )


async def manage_page(
    context: Context, student: OwnStudent, problem: str = "", **typed: str
) -> Response:
    members = await context.read(class_list.students_listed, student.class_id or 0)
    others = [member for member in members if member.id != student.id]
    return await context.page(
        "manage.html",
        problem=problem,
        typed={"to": "", **student.model_dump(), **typed},
        link=start_link(context.site, student.code),
        telegram=telegram_link(context.site, student.code),
        devices=await context.read(devices.devices_of, student.id),
        others=others,
        past_link=await context.read(unlinking.last_link, student.id),
        likely=class_list.likely_matches(student, others),
        classes=[
            group
            for group in await context.read(classes_of, context.teacher.id)
            if group.id != student.class_id
        ],
    )
