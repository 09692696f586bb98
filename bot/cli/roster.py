"""`labeltutor roster`."""

import sys
from dataclasses import asdict
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.classes import ClassName
from bot.cli.prompts import AsJson, Yes, confirm, print_rows
from bot.system.errors import UserError

if TYPE_CHECKING:
    from data.school.rosters.importing import ImportPlan
    from data.school.rosters.roster import Choices, Roster

# The words of --columns, with the fields that they stand for.
_COLUMNS = {
    "name": "name",
    "first": "given",
    "last": "surname",
    "id": "school_id",
    "email": "email",
    "skip": "",
}
_COLUMNS_HELP = f"What each column holds, in order, with commas between: {', '.join(_COLUMNS)}."
_NOBODY = "Nobody is in this class yet. Add them with: labeltutor roster import"

app = typer.Typer(help="Import and list a class's students.", no_args_is_help=True)


@app.command("import")
def import_file(
    class_name: ClassName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, XLSX, or one name a line.")],
    encoding: Annotated[
        str, typer.Option(metavar="NAME", help="How the file was saved, such as Windows-1250.")
    ] = "",
    columns: Annotated[str, typer.Option(metavar="first,last,id", help=_COLUMNS_HELP)] = "",
    no_headings: Annotated[
        bool, typer.Option("--no-headings", help="With --columns: the top row is a student.")
    ] = False,
    same: Annotated[
        list[int] | None,
        typer.Option(metavar="ROW", help="This row is the student whom the preview asks about."),
    ] = None,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Preview a class list, and bring it in. Nobody is removed."""
    from bot.cli.opening import open_database
    from data.school.classes import find_class
    from data.school.rosters.importing import OutOfDate, import_roster, plan_import
    from data.school.rosters.roster import Choices

    choices, confirmed = Choices(encoding, _fields(columns), not no_headings), set(same or ())
    with open_database() as database:
        with database.reading() as connection:
            school_class = find_class(connection, class_name)
        roster = _read(file, school_class.name, choices)
        while True:
            with database.reading() as connection:
                plan = plan_import(connection, school_class.id, roster)
            _preview(roster, plan, confirmed, as_json)
            _stop_at_contradictions(plan, confirmed)
            confirm(f"Import these into {school_class.name}?", yes)
            try:
                with database.writing() as connection:
                    outcome = import_roster(
                        connection,
                        school_class.id,
                        roster,
                        datetime.now(UTC),
                        plan.digest,
                        confirmed,
                    )
                break
            except OutOfDate as error:
                print(f"{error} This is how things stand now.", file=sys.stderr)
    print(outcome, file=sys.stderr if as_json else sys.stdout)


def _fields(columns: str) -> tuple[str, ...]:
    words = columns.lower().split(",") if columns else []
    try:
        return tuple(_COLUMNS[word.strip() or "skip"] for word in words)
    except KeyError as error:
        raise UserError(f"--columns has no word {error}. {_COLUMNS_HELP}") from None


def _read(file: Path, class_name: str, choices: "Choices") -> "Roster":
    """Read the list, and print its questions with the options that answer them."""
    from bot.system.subprocess_limits import ROSTER
    from data.school.rosters.questions import examine_list
    from data.school.rosters.roster import MAX_BYTES
    from data.school.validation import Invalid

    try:
        with file.open("rb") as opened:
            content = opened.read(MAX_BYTES + 1)
        found = ROSTER.call(partial(examine_list, content, class_name, choices))
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}.") from error
    except Invalid as error:
        raise UserError(f"{file}: {error} Nothing was changed.") from error
    lines = []
    if found.encodings and not found.encoding:
        lines.append("Add the option under which these words are spelt correctly:")
        lines += (f"  --encoding {name:13} {words}" for name, words in found.encodings.items())
    elif found.encodings and not choices.encoding:
        lines.append(f"If names are misspelt, add --encoding: {', '.join(found.encodings)}.")
    if found.columns and not choices.columns:
        words = {field: word for word, field in _COLUMNS.items()}
        if found.roster:
            read_as = (f"{column.heading!r} as {words[column.field]}" for column in found.columns)
            lines.append(f"Columns: {', '.join(read_as)}.")
        lines.append(f"To say which column is which, add --columns. {_COLUMNS_HELP}")
        lines.append("If the top row is a student, add --no-headings too.")
    sys.stderr.writelines(f"{line}\n" for line in lines)
    if found.roster is None:
        raise UserError(f"{file}: {found.problem} Nothing was changed.")
    return found.roster


def _preview(roster: "Roster", plan: "ImportPlan", confirmed: set[int], as_json: bool) -> None:
    hidden = () if as_json else ("surname", "canvas_id")
    actions = {
        change.row: "linked"
        for change in plan.changes
        if change.namesake and change.row in confirmed
    }
    actions |= {contradiction.row: "contradiction" for contradiction in plan.unsettled(confirmed)}
    rows = (
        {"row": change.row}
        | {key: value for key, value in asdict(change.details).items() if key not in hidden}
        | {
            "action": actions.get(change.row, change.action),
            "matched_by": change.matched_by,
            "changes": change.differences,
        }
        for change in plan.changes
    )
    print_rows(rows, as_json)
    notes = [*roster.notes, *plan.notes]
    if roster.may_have_title and (top := plan.changes[0]).action == "new":
        notes.append(
            f"The first line, “{top.details.name}”, is taken for a student. "
            "If it is a title, type the heading “Name” below it."
        )
    notes += (
        f"Row {change.row}: {change.details.name} is added as a new student, though one of that "
        f"name is in the class. If they are one person, add --same {change.row}, or link them "
        "later on the Students page."
        for change in plan.changes
        if change.namesake and change.row not in confirmed
    )
    sys.stdout.flush()
    sys.stderr.writelines(f"{note}\n" for note in notes)


def _stop_at_contradictions(plan: "ImportPlan", confirmed: set[int]) -> None:
    if not (unsettled := plan.unsettled(confirmed)):
        return
    sys.stderr.writelines(f"Row {found.row}: {found.text}\n" for found in unsettled)
    if plan.is_impossible:
        raise UserError(
            "This list would give one student's work to another. Have its ids shifted, or was one "
            "column sorted alone? Nothing was changed."
        )
    options = " ".join(f"--same {found.row}" for found in unsettled)
    raise UserError(f"Nothing was changed. If each is the same student, corrected, add {options}")


@app.command("list")
def list_students(class_name: ClassName, as_json: AsJson = False) -> None:
    """List a class's students, with any who joined by code."""
    from bot.cli.opening import open_database
    from data.school.classes import find_class
    from data.school.rosters.importing import members
    from data.school.validation import in_order

    with open_database() as database, database.reading() as connection:
        found = members(connection, find_class(connection, class_name).id)
    rows = (
        {
            "student": id,
            "name": details.name,
            "school_id": details.school_id,
            "email": details.email,
            "on_roster": on_roster,
        }
        for id, on_roster, details in sorted(found, key=lambda row: in_order(row.details.name))
    )
    print_rows(rows, as_json, _NOBODY)
