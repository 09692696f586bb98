"""Choosing the store that a URL names, and bringing its tables up to date."""

import logging
from pathlib import Path

from sqlalchemy import URL

from data.storage.backups import back_up
from data.storage.migrations import migrate, revision_of, revisions
from data.storage.sqlite import Sqlite
from data.storage.store import StorageError, Store

log = logging.getLogger(__name__)


def store_at(url: URL) -> Store:
    """Return the store that the URL names, without opening or making anything."""
    if url.drivername == "sqlite":
        return Sqlite(Path(url.database or ""))
    try:
        from data.storage.postgres import Postgres
    except ImportError as error:
        advice = "Install labeltutor with its extra, as labeltutor[postgres]"
        raise StorageError(f"PostgreSQL's driver, psycopg, is missing. {advice}.") from error
    return Postgres(url)


def bring_up_to_date(store: Store) -> None:
    """Back up and migrate the database. One that is up to date is only read, so never waits."""
    store.prepare()
    newest = revisions()[-1]
    with store.reading() as connection:
        if revision_of(connection) == newest:
            return
    with store.migrating() as connection:
        if revision_of(connection) not in (None, newest):  # another process may have been first
            kept = store.place_for_copy(f"upgrade-{newest}")
            back_up(store, kept)
            log.warning("Upgrading the database. A copy of it as it was is at %s", kept)
        migrate(connection)
    with store.reading() as connection:
        revision_of(connection)  # this connection stays open, and so shows that it is in use
