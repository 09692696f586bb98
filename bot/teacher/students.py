"""The list of a class's students, and the page on which one of them is managed."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from bot.channels.web.dependencies import TheTutor
from bot.system.addresses import start_link, telegram_link
from bot.teacher.access import OwnClass, OwnStudent, SignedIn, Typed, TypedId, done, teacher_page
from data.school.accounts import devices
from data.school.classes import classes_of
from data.school.students import class_list, unlinking
from data.school.validation import Invalid

router = APIRouter(prefix="/teacher")


async def _details(name: Typed = "", school_id: Typed = "", email: Typed = "") -> dict[str, str]:
    return {"name": name, "school_id": school_id, "email": email}


TypedDetails = Annotated[dict[str, str], Depends(_details)]


@router.get("/classes/{class_id}/students")
async def show_students(request: Request, tutor: TheTutor, school_class: OwnClass) -> Response:
    return await _students_page(request, tutor, school_class)


@router.post("/classes/{class_id}/students")
async def add_student(
    request: Request, tutor: TheTutor, school_class: OwnClass, typed: TypedDetails
) -> Response:
    try:
        await tutor.database.write(class_list.enrol, school_class.id, typed, tutor.clock())
    except Invalid as error:
        return await _students_page(request, tutor, school_class, str(error), **typed)
    return done(list_of(school_class.id), f"{typed['name']} is added. Their slip signs them in.")


@router.get("/students/{student_id}/manage")
async def show_student(
    request: Request, tutor: TheTutor, teacher: SignedIn, student: OwnStudent
) -> Response:
    return await manage_page(request, tutor, teacher, student)


@router.post("/students/{student_id}/details")
async def correct_details(
    request: Request, tutor: TheTutor, teacher: SignedIn, student: OwnStudent, typed: TypedDetails
) -> Response:
    try:
        await tutor.database.write(class_list.correct, student, typed, tutor.clock(), teacher.id)
    except Invalid as error:
        return await manage_page(request, tutor, teacher, student, str(error), **typed)
    return _back(student, "Saved.")


@router.post("/students/{student_id}/code")
async def replace_code(tutor: TheTutor, student: OwnStudent) -> Response:
    await tutor.database.write(devices.replace_personal_code, student.id)
    return _back(student, "The new code is below. Every device is signed out, and the work stays.")


@router.post("/students/{student_id}/sign-out")
async def sign_out_device(tutor: TheTutor, student: OwnStudent, device: TypedId) -> Response:
    await tutor.database.write(devices.sign_out_device, student.id, device)
    return _back(student, "That device is signed out. The personal code still works.")


def list_of(class_id: int | None) -> str:
    return f"/teacher/classes/{class_id}/students"


def _back(student: OwnStudent, notice: str) -> Response:
    return done(f"/teacher/students/{student.id}/manage", notice)


async def _students_page(
    request: Request, tutor: TheTutor, school_class: OwnClass, problem: str = "", **typed: str
) -> Response:
    members = await tutor.database.read(class_list.students_listed, school_class.id)
    return await teacher_page(
        request,
        "students.html",
        422 if problem else 200,
        problem=problem,
        typed=typed,
        members=members,
        suggestions=await asyncio.to_thread(class_list.suggested_links, members),
    )


async def manage_page(
    request: Request,
    tutor: TheTutor,
    teacher: SignedIn,
    student: OwnStudent,
    problem: str = "",
    **typed: str,
) -> Response:
    read = tutor.database.read
    members = await read(class_list.students_listed, student.class_id or 0)
    others = [member for member in members if member.id != student.id]
    return await teacher_page(
        request,
        "manage.html",
        422 if problem else 200,
        problem=problem,
        typed={"to": "", **student.model_dump(), **typed},
        link=start_link(tutor.site, student.code),
        telegram=telegram_link(tutor.site, student.code),
        devices=await read(devices.devices_of, student.id),
        others=others,
        past_link=await read(unlinking.last_link, student.id),
        likely=class_list.likely_matches(student, others),
        classes=[
            group for group in await read(classes_of, teacher.id) if group.id != student.class_id
        ],
    )
