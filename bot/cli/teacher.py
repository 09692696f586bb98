"""`labeltutor teacher`."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from bot.cli.prompts import AsJson, Yes, confirm, print_rows
from bot.system.errors import UserError

app = typer.Typer(
    help="Invite, list and remove teachers, and reset passwords.", no_args_is_help=True
)


@app.command()
def invite(
    name: Annotated[str, typer.Argument(metavar="NAME", help="They will sign in with it.")],
    as_json: AsJson = False,
) -> None:
    """Print a one-time link with which a teacher sets a password, or resets theirs."""
    from bot.cli.opening import open_database, say_if_never_served
    from bot.system.addresses import invitation_link, known_site
    from bot.system.settings import load_settings
    from data.school.teachers.invitations import LIFETIME, invite_or_reset

    settings, now = load_settings(), datetime.now(UTC)
    with open_database(settings) as database:
        with database.writing() as connection:
            account, secret = invite_or_reset(connection, name, now)
            link = invitation_link(known_site(connection, settings), secret)
        say_if_never_served(database)
    is_reset = account.password_hash is not None
    if as_json:
        row = {"name": account.name, "link": link, "reset": is_reset, "expires_at": now + LIFETIME}
        print_rows([row], as_json)
    else:
        purpose = "resets the password of" if is_reset else "makes an account for"
        print(f"This link {purpose} {account.name}. It works once, within {LIFETIME.days} days.")
        print(link)


@app.command("list")
def list_all(as_json: AsJson = False) -> None:
    """List every teacher, with their open classes and their own lessons."""
    from bot.cli.opening import open_database
    from data.school.catalogue.lesson_store import lessons_by
    from data.school.classes import classes_of
    from data.school.teachers.accounts import all_accounts

    with open_database() as database, database.reading() as connection:
        rows = [
            {
                "name": account.name,
                "can_sign_in": account.password_hash is not None,
                "classes": [theirs.name for theirs in classes_of(connection, account.id)],
                "lessons": lessons_by(connection, account.id),
            }
            for account in all_accounts(connection)
        ]
    print_rows(rows, as_json, "There are no teachers yet. Add one with: labeltutor teacher invite")


@app.command()
def remove(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The teacher who has left.")],
    to: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Takes their lessons, and the classes they teach alone."),
    ] = None,
    yes: Yes = False,
) -> None:
    """Close a teacher's account. Their classes and lessons are kept."""
    from bot.cli.opening import open_database
    from data.school.teachers.accounts import find_teacher
    from data.school.teachers.closing import close_account, handover_of

    with open_database() as database:
        with database.reading() as connection:
            leaver = find_teacher(connection, name)
            heir = None if to is None else find_teacher(connection, to)
            handover = handover_of(connection, leaver.id).in_words
        if handover and heir in (None, leaver):
            raise UserError(f"Name another teacher with --to, who will take over {handover}.")
        taking = f"{heir.name} takes over {handover}. " if heir and handover else ""
        confirm(f"{taking}Remove {leaver.name}?", yes)
        with database.writing() as connection:
            close_account(connection, leaver.id, heir.id if heir else None)
    print(f"{taking}{leaver.name} is removed, and signed out everywhere.")
