"""The export page: one student, one class, or all of a teacher's classes."""

from typing import Annotated, get_args

from fastapi import APIRouter, Depends, Form, Query, Response
from sqlalchemy import Connection

from bot.teacher.access import MAX_ID, Context, SignInFirst, own_class, own_student, teacher_of
from bot.teacher.export_jobs import make_export
from bot.web.downloads import download
from data.exports import FORMATS, FormatName, TableName, filename
from data.exports.export import ExportRequest
from data.exports.gradebooks import advice
from data.exports.students import ExportScope, students_in
from data.school.classes import classes_of
from data.school.names import names_in
from data.school.validation import Invalid

router = APIRouter()


async def _chosen(
    context: Context,
    class_id: Annotated[int | None, Query(alias="class", ge=0, le=MAX_ID)] = None,
    student_id: Annotated[int | None, Query(alias="student", ge=0, le=MAX_ID)] = None,
) -> tuple[ExportScope, str]:
    """Whose work the address asks for, and what to call it."""
    if student_id is not None:
        student = await own_student(context, student_id)
        return ExportScope(context.teacher.id, student.class_id, student.id), student.name
    if class_id is not None:
        school_class = await own_class(context, class_id)
        return ExportScope(context.teacher.id, school_class.id), school_class.name
    return ExportScope(context.teacher.id), "All classes"


Chosen = Annotated[tuple[ExportScope, str], Depends(_chosen)]


@router.get("/teacher/export")
async def show_exports(context: Context, chosen: Chosen) -> Response:
    choices = await context.read(_choices, context.teacher.id, chosen[0])
    return await context.page("export.html", **choices)


@router.post("/teacher/export")
async def send_export(
    context: Context,
    chosen: Chosen,
    format: Annotated[FormatName, Form()] = "xlsx",
    table: Annotated[TableName, Form()] = "messages",
) -> Response:
    scope, whose = chosen
    titles = {id: lesson.title for id, lesson in context.lessons.items()}
    export_request = ExportRequest(scope, format, table, context.clock(), titles)
    try:
        file = await make_export(context.tutor.database, export_request)
    except Invalid as error:
        choices = await context.read(_choices, context.teacher.id, scope)
        return await context.page("export.html", problem=str(error), **choices)
    if await teacher_of(context.request) is None:  # their sign-in was ended while they waited
        file.close()
        raise SignInFirst
    kind = FORMATS[format]
    what = table if kind.holds == "table" else kind.title
    return download(
        file, filename(whose, what, f"{export_request.now:%Y-%m-%d}", suffix=kind.suffix)
    )


def _choices(connection: Connection, teacher: int, scope: ExportScope) -> dict[str, object]:
    students = list(students_in(connection, scope.selection))
    return {
        "scope": scope,
        "size": len(students),
        "formats": FORMATS,
        "tables": get_args(TableName),
        "advice": {name: advice(name, students) for name in FORMATS},
        "classes": [*classes_of(connection, teacher), *classes_of(connection, teacher, True)],
        "names": names_in(connection, scope.class_id) if scope.class_id else {},
    }
