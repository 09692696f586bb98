"""`labeltutor roster`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.classes import ClassName
from bot.cli.talking import AsJson, Yes, confirm, print_rows
from bot.errors import UserError

app = typer.Typer(help="Import and list a class's students.", no_args_is_help=True)


@app.command("import")
def import_file(
    class_name: ClassName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, XLSX, or one name a line.")],
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Preview a class list, and bring it in. Nobody is removed."""
    from dataclasses import asdict
    from datetime import UTC, datetime
    from functools import partial

    from bot.cli.opening import open_database
    from bot.confinement import ROSTER
    from bot.settings import load_settings
    from data.rosters.importing import import_roster, plan_import
    from data.rosters.reading import read_roster
    from data.rosters.roster import MAX_BYTES
    from data.school.classes import find_class
    from data.school.rules import Invalid

    with open_database(load_settings()) as database:
        with database.reading() as connection:
            school_class = find_class(connection, class_name)
        try:
            with file.open("rb") as opened:
                content = opened.read(MAX_BYTES + 1)
            roster = ROSTER.call(partial(read_roster, content, school_class.name))
        except OSError as error:
            raise UserError(f"Cannot read {file}: {error.strerror}.") from error
        except Invalid as error:
            raise UserError(f"{file}: {error} Nothing was changed.") from error
        with database.reading() as connection:
            plan = plan_import(connection, school_class.id, roster)

        hidden = () if as_json else ("surname", "canvas_id")
        rows = (
            {"row": it.row}
            | {key: value for key, value in asdict(it.details).items() if key not in hidden}
            | {"action": it.action, "matched_by": it.matched_by, "changes": it.differences}
            for it in plan.changes
        )
        print_rows(rows, as_json)
        notes = [*roster.notes, *plan.notes]
        if roster.may_have_title and (top := plan.changes[0]).action == "new":
            notes.append(
                f"The first line, “{top.details.name}”, is taken for a student. "
                "If it is a title, type the heading “Name” below it."
            )
        notes += (
            f"Row {it.row}: {it.details.name} is added as a new student, though one of that name "
            "is in the class. If they are one person, link them on the Students page."
            for it in plan.changes
            if it.namesake
        )
        sys.stdout.flush()
        sys.stderr.writelines(f"{note}\n" for note in notes)
        confirm(f"Import these into {school_class.name}?", yes)
        with database.writing() as connection:
            now = datetime.now(UTC)
            outcome = import_roster(connection, school_class.id, roster, now, plan.digest)
    print(outcome, file=sys.stderr if as_json else sys.stdout)


@app.command("list")
def list_students(class_name: ClassName, as_json: AsJson = False) -> None:
    """List a class's students, with any who joined by code."""
    from bot.cli.opening import open_database
    from bot.settings import load_settings
    from data.rosters.importing import members
    from data.school.classes import find_class
    from data.school.rules import in_order

    with open_database(load_settings()) as database, database.reading() as connection:
        found = members(connection, find_class(connection, class_name).id)
    rows = (
        {
            "student": id,
            "name": details.name,
            "school_id": details.school_id,
            "email": details.email,
            "on_roster": on_roster,
        }
        for id, on_roster, details in sorted(found, key=lambda it: in_order(it.details.name))
    )
    print_rows(
        rows, as_json, "Nobody is in this class yet. Add them with: labeltutor roster import"
    )
