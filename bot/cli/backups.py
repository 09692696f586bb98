"""`labeltutor backup` and `labeltutor restore`."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.prompts import Yes, confirm
from bot.system.errors import UserError

if TYPE_CHECKING:
    from data.storage.store import Store

File = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]
SignOut = Annotated[
    bool, typer.Option("--sign-out", help="End every session, as when the database was lost.")
]

_KEPT = "Whatever was erased, corrected or revoked since the backup stays so."
_SIGNED_OUT = (
    "Every teacher and student is signed out, and no invitation or emailed link works. Students "
    "sign in again with their personal codes, and teachers with the passwords in the backup."
)
_IF_LOST = "Sign-ins are as in the backup. If that is unsafe, restore it again with --sign-out."
_DO_AGAIN = """\
If any of this was done since the backup, do it again:
  - removing a teacher (labeltutor teacher remove), or taking one off a class
  - changing a password (labeltutor teacher invite)
  - replacing a personal code or a class code, or signing out a device
  - erasing a student or a class, or correcting or removing a message"""


def backup(file: File) -> None:
    """Write a checked copy of the database. The server may be running."""
    from bot.cli.opening import open_store
    from data.storage.backups import back_up
    from data.storage.store import explained

    with open_store() as store, explained(f"Cannot back up {store.name} to {file}"):
        if store.occupies(file):
            raise UserError(f"Cannot write {file}: that is the database itself.")
        if file.exists() and not file.is_file():
            raise UserError(f"Cannot write {file}: it is not an ordinary file.")
        back_up(store, file.resolve())
        print(f"Backed up {store.name} to {file}, and checked the copy.")


def restore(file: File, sign_out: SignOut = False, yes: Yes = False) -> None:
    """Replace the database with a backup, or move a SQLite database into PostgreSQL."""
    from bot.cli.opening import open_store
    from data.school.restoring.amending import Revocations
    from data.school.restoring.backup import checked_backup, restore_backup
    from data.storage.store import explained

    with open_store() as store, ExitStack() as stack:
        with explained(f"Cannot restore {file}"):
            if store.occupies(file):
                raise UserError(f"Cannot restore {file}: that is the database itself.")
            source = stack.enter_context(checked_backup(file))
            contents = _contents(source)
        confirm(f"Replace everything in {store.name} with {file} ({contents})?", yes)
        with explained(f"Cannot restore into {store.name}"):
            kept, revocations = restore_backup(store, source, sign_out)
        print(f"Restored {_contents(source)} into {store.name}.")
        if revocations is Revocations.KEPT:
            print(_KEPT)
        else:
            print("The replaced database cannot tell all that was erased or revoked.")
            print(_SIGNED_OUT if revocations is Revocations.SIGNED_OUT else _IF_LOST)
            print(_DO_AGAIN)
        if kept:
            print(f"What was there before is kept at {kept}")


def _contents(store: "Store") -> str:
    from data.storage.copying import count_rows
    from data.storage.tables.chat import messages, students
    from dialogue.language.wording import count

    with store.reading() as connection:
        tables = students, messages
        return " and ".join(count(count_rows(connection, table), table.name) for table in tables)
