"""`labeltutor export`."""

import os
import re
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.output import open_output
from bot.errors import UserError
from data.exports import FormatName, TableName


def export(
    everyone: Annotated[bool, typer.Option("--all", help="Every student, guests too.")] = False,
    student: Annotated[
        str | None, typer.Option(metavar="ID", help="One student, by the id in any export.")
    ] = None,
    table: Annotated[TableName, typer.Option(help="What each row is.")] = "messages",
    format: Annotated[
        FormatName | None, typer.Option(help="jsonl, unless the file's name ends in .csv.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Write here, not to standard output."),
    ] = None,
) -> None:
    """Export students' conversations, answers and results."""
    from bot.cli.opening import open_database
    from bot.settings import load_settings
    from data.exports.students import EVERYONE, one_student
    from data.exports.tables import TABLES
    from data.exports.text import FORMATS

    if everyone == (student is not None):
        raise UserError("Say whose work to export: either --all or --student ID.")
    unknown = f"No student has the id {student!r}. To see the ids, export --all."
    if student is not None and not re.fullmatch(r"\d{1,18}", student):
        raise UserError(unknown)
    whose = EVERYONE if student is None else one_student(int(student))
    format = format or ("csv" if output and output.suffix.lower() == ".csv" else "jsonl")

    with open_database(load_settings()) as database, database.reading() as connection:
        if not everyone and connection.scalar(whose) is None:
            raise UserError(unknown)
        if output and _is_part_of(database.path, output):
            raise UserError(f"Cannot write {output}: that is the database itself.")
        lines = FORMATS[format](TABLES[table].headings, TABLES[table].rows(connection, whose))
        with open_output(output) as file:
            file.writelines(map(str.encode, lines))


def _is_part_of(database: Path, file: Path) -> bool:
    parts = {os.path.realpath(database) + ending for ending in ("", "-wal", "-shm")}
    return os.path.realpath(file) in parts
