"""Replacing all that a database holds with a backup. That is also how one moves to another."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from sqlalchemy import inspect
from sqlmodel import SQLModel

import data.storage.tables  # noqa: F401
from data.school.restoring.amending import Revocations, amend
from data.storage.backups import temporary_database, write_backup
from data.storage.copying import copy_rows, count_rows
from data.storage.migrations import FOREIGN, migrate, revision_of
from data.storage.opening import bring_up_to_date
from data.storage.sqlite import Sqlite, is_disk_fault
from data.storage.store import StorageError, Store

if TYPE_CHECKING:
    from data.storage.postgres import Postgres


class Restored(NamedTuple):
    kept: Path | None  # where the former contents are, if there were any
    revocations: Revocations


@contextmanager
def checked_backup(file: Path) -> Iterator[Sqlite]:
    """A sound copy of the backup, with its tables brought up to date. The file is not changed."""
    file.open("rb").close()  # the system names the cause better than SQLite does
    with closing(Sqlite(file)) as backup, temporary_database(None) as draft:
        if Path(f"{file.resolve()}-wal").exists():
            with backup.alone():  # or what its server went on to store would be left behind
                pass
        backup.check()
        backup.copy_to(draft.path)
        with draft.migrating() as connection:
            if revision_of(connection) is None:
                raise StorageError(FOREIGN)
            migrate(connection)
            if not set(inspect(connection).get_table_names()) >= set(SQLModel.metadata.tables):
                raise StorageError(FOREIGN)
        yield draft


def restore_backup(store: Store, backup: Sqlite, sign_out: bool = False) -> Restored:
    """Amend `backup`, which must be a copy from `checked_backup`, and put it in the store."""
    if isinstance(store, Sqlite):
        return _into_sqlite(store, backup, sign_out)
    return _into_postgres(cast("Postgres", store), backup, sign_out)


def _into_sqlite(store: Sqlite, backup: Sqlite, sign_out: bool) -> Restored:
    kept = store.place_for_copy("restore")
    if not store.path.exists():
        revocations = amend(backup, None, sign_out)
        with temporary_database(kept.parent) as draft:
            backup.copy_to(draft.path)
            store.set_aside(kept)
            draft.path.replace(store.path.resolve())
        return Restored(None, revocations)
    with store.replacing(backup, kept):
        return Restored(kept, _amend_by(kept, backup, sign_out))


def _into_postgres(store: "Postgres", backup: Sqlite, sign_out: bool) -> Restored:
    with store.alone():  # before an upgrade, which a running server would not survive
        pass
    bring_up_to_date(store)
    tables, kept = SQLModel.metadata.sorted_tables, None
    with store.alone() as writer:
        if any(count_rows(writer, table) for table in tables):
            kept = store.place_for_copy("restore")
            write_backup(store, writer, kept)
        revocations = _amend_by(kept, backup, sign_out) if kept else amend(backup, None, sign_out)
        names = ", ".join(f'"{table.name}"' for table in tables)
        writer.exec_driver_sql(f"TRUNCATE {names} RESTART IDENTITY")
        with backup.reading() as reader:
            copy_rows(backup, reader, store, writer)
        writer.exec_driver_sql(f"ANALYZE {names}")
    return Restored(kept, revocations)


def _amend_by(kept: Path, backup: Sqlite, sign_out: bool) -> Revocations:
    """Amend the backup by the copy of what it replaces, or sign everyone out if that is ruined."""
    with ExitStack() as stack:
        try:
            replaced = stack.enter_context(checked_backup(kept))
        except StorageError as error:
            if is_disk_fault(error):  # that can be put right, and then nothing need be forgotten
                raise
            return amend(backup, None, sign_out=True)
        return amend(backup, replaced, sign_out)
