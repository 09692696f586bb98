"""`labeltutor export`."""

import re
import shutil
import sys
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.output import open_output
from bot.system.errors import UserError
from data.exports import FORMATS, FormatName, TableName

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from data.exports.students import ExportScope

_FORMAT_HELP = (
    "By default it follows the output's ending, or is jsonl. xlsx holds every table, html whole "
    "chats, and docx one student's learning records. The last three hold marks for a gradebook."
)


def export(
    everyone: Annotated[bool, typer.Option("--all", help="Every student, guests too.")] = False,
    class_name: Annotated[
        str | None, typer.Option("--class", metavar="NAME", help="One class.")
    ] = None,
    student: Annotated[
        str | None, typer.Option(metavar="ID", help="One student, by the id in any export.")
    ] = None,
    table: Annotated[
        TableName, typer.Option(help="What each row is, in csv and jsonl.")
    ] = "messages",
    format: Annotated[FormatName | None, typer.Option(help=_FORMAT_HELP)] = None,
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Write here, not to standard output."),
    ] = None,
) -> None:
    """Export students' conversations, answers and marks."""
    from bot.cli.opening import open_database
    from bot.pictures.draw import draw
    from bot.system.lesson_files import load_lessons
    from bot.system.settings import load_settings
    from data.exports.export import Export, ExportRequest, log_export, require_still_allowed
    from data.exports.gradebooks import advice
    from data.exports.students import students_in

    if [everyone, class_name is not None, student is not None].count(True) != 1:
        raise UserError("Say whose work to export: either --all or --student ID or --class NAME.")
    format = format or _format_of(output)
    if FORMATS[format].holds in ("tables", "records") and not output and sys.stdout.isatty():
        raise UserError(f"A terminal cannot show {format}. Add --output FILE.")
    settings = load_settings()
    # Reading the lessons takes longer than most tables do, and those hold no titles.
    lessons = {} if FORMATS[format].holds == "table" else load_lessons(settings.lessons)
    titles = {id: lesson.title for id, lesson in lessons.items()}

    with open_database(settings) as database:
        with database.reading() as connection:
            scope = _scope(connection, class_name, student)
        request = ExportRequest(scope, format, table, datetime.now(UTC), titles)
        if output and database.store.occupies(output):
            raise UserError(f"Cannot write {output}: that is the database itself.")
        # The draft has no name, so nothing is left of it if the command is killed.
        with open_output(output) as file, TemporaryFile() as draft:
            with database.writing() as connection:
                log_export(connection, request)
            with database.reading() as connection:
                contents = Export(connection, request, draw).write(draft)
            with database.reading() as connection:
                require_still_allowed(connection, request, contents)
            draft.seek(0)
            shutil.copyfileobj(draft, file)
        if FORMATS[format].holds == "marks":
            with database.reading() as connection:
                for note in advice(format, students_in(connection, scope.selection)):
                    print(note, file=sys.stderr)


def _format_of(output: Path | None) -> FormatName:
    suffix = output and output.suffix.lower()
    return next((name for name, format in FORMATS.items() if format.suffix == suffix), "jsonl")


def _scope(connection: "Connection", class_name: str | None, student: str | None) -> "ExportScope":
    from data.exports.students import ExportScope
    from data.school.classes import find_class

    if class_name is not None:
        return ExportScope(class_id=find_class(connection, class_name).id)
    if student is None:
        return ExportScope()
    scope = ExportScope(student=int(student)) if re.fullmatch(r"\d{1,18}", student) else None
    if scope is None or connection.scalar(scope.selection) is None:
        raise UserError(f"No student has the id {student!r}. To see the ids, export --all.")
    return scope
