"""`labeltutor backup` and `labeltutor restore`."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.talking import Yes, confirm
from bot.errors import UserError

if TYPE_CHECKING:
    from data.storage.store import Store

File = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]


def backup(file: File) -> None:
    """Write a checked copy of the database. The server may be running."""
    from bot.cli.opening import open_store
    from bot.settings import load_settings
    from data.storage.backups import back_up
    from data.storage.store import explained

    with open_store(load_settings()) as store, explained(f"Cannot back up {store.name} to {file}"):
        if store.occupies(file):
            raise UserError(f"Cannot write {file}: that is the database itself.")
        if file.exists() and not file.is_file():
            raise UserError(f"Cannot write {file}: it is not an ordinary file.")
        back_up(store, file.resolve())
        print(f"Backed up {store.name} to {file}, and checked the copy.")


def restore(file: File, yes: Yes = False) -> None:
    """Replace the database with a backup, or move a SQLite database into PostgreSQL."""
    from bot.cli.opening import open_store
    from bot.settings import load_settings
    from data.storage import restoring
    from data.storage.store import explained

    with open_store(load_settings()) as store, ExitStack() as stack:
        with explained(f"Cannot restore {file}"):
            if store.occupies(file):
                raise UserError(f"Cannot restore {file}: that is the database itself.")
            source = stack.enter_context(restoring.checked_backup(file))
            contents = _contents(source)
        confirm(f"Replace everything in {store.name} with {file} ({contents})?", yes)
        with explained(f"Cannot restore into {store.name}"):
            kept = restoring.restore(store, source)
        print(f"Restored {contents} into {store.name}.")
        if kept:
            print(f"What was there before is kept at {kept}")


def _contents(store: "Store") -> str:
    from data.storage.copying import count_rows
    from data.tables.chat import messages, students
    from dialogue.wording import count

    with store.reading() as connection:
        tables = students, messages
        return " and ".join(count(count_rows(connection, it), it.name) for it in tables)
