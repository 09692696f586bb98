"""Replacing all that a database holds with a backup. That is also how one moves to another."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, cast

from sqlalchemy import inspect
from sqlmodel import SQLModel

import data.tables  # noqa: F401
from data.migrations import FOREIGN, migrate, revision_of
from data.storage.backups import draft_in, write_backup
from data.storage.copying import copy_rows, count_rows
from data.storage.opening import bring_up_to_date
from data.storage.sqlite import Sqlite
from data.storage.store import StorageError, Store

if TYPE_CHECKING:
    from data.storage.postgres import Postgres


@contextmanager
def checked_backup(file: Path) -> Iterator[Sqlite]:
    """A sound copy of the backup, with its tables brought up to date. The file is not changed."""
    file.open("rb").close()  # the system names the cause better than SQLite does
    with closing(Sqlite(file)) as backup, draft_in(None) as draft:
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


def restore(store: Store, backup: Sqlite) -> Path | None:
    """Returns where the former contents are kept, if there were any."""
    if isinstance(store, Sqlite):
        return _into_sqlite(store, backup)
    return _into_postgres(cast("Postgres", store), backup)


def _into_sqlite(store: Sqlite, backup: Sqlite) -> Path | None:
    kept = store.place_for_copy("restore")
    if not store.path.exists():
        with draft_in(kept.parent) as draft:
            backup.copy_to(draft.path)
            store.set_aside(kept)
            draft.path.replace(store.path.resolve())
        return None
    store.replace_with(backup, kept)
    return kept


def _into_postgres(store: "Postgres", backup: Sqlite) -> Path | None:
    with store.alone():  # before an upgrade, which a running server would not survive
        pass
    bring_up_to_date(store)
    tables, kept = SQLModel.metadata.sorted_tables, None
    with store.alone() as writer, backup.reading() as reader:
        if any(count_rows(writer, table) for table in tables):
            kept = store.place_for_copy("restore")
            write_backup(store, writer, kept)
        names = ", ".join(f'"{table.name}"' for table in tables)
        writer.exec_driver_sql(f"TRUNCATE {names} RESTART IDENTITY")
        copy_rows(backup, reader, store, writer)
        writer.exec_driver_sql(f"ANALYZE {names}")
    return kept
