"""Opening the database, and the two ways into it: any number of readers, and one writer."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError, OperationalError

from data.migrations import migrate

P = ParamSpec("P")
T = TypeVar("T")

_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
_WAIT_FOR_READERS = 0.1  # seconds, during which nothing can be written


class StorageError(Exception):
    """The database cannot be used just now, and nothing was stored. The text names the cause."""


class Database:
    def __init__(self, url: str) -> None:
        """Open the database, creating or upgrading it as needed."""
        self.url = make_url(url)
        # Parameters are students' words, which must stay out of errors and logs.
        self._engine = create_engine(self.url, hide_parameters=True, max_overflow=-1)
        self._writer = ThreadPoolExecutor(1, "writer")
        event.listen(self._engine, "connect", _configure)
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            with self.writing() as connection:
                migrate(connection)
        except (OSError, DBAPIError, StorageError) as error:
            cause = getattr(error, "strerror", None) or getattr(error, "orig", error)
            raise StorageError(f"Cannot use the database at {self.path}: {cause}.") from error

    @property
    def path(self) -> Path:
        return Path(self.url.database or "")

    def close(self) -> None:
        self._writer.shutdown()
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A consistent view, which never holds up a writer."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that commits when the block ends. The server uses `write` instead."""
        # A deferred transaction would fail at once if another process had written meanwhile.
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self.reading() as connection:
                return work(connection, *args, **kwargs)

        return await asyncio.to_thread(run)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` in a transaction of its own, and return once that is committed."""

        def run() -> T:
            with self.writing() as connection:
                return work(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._writer, run)

    async def wipe(self) -> bool:
        """Leave no trace of deleted rows in the files. False if that cannot be done just now.

        `secure_delete` is not enough: when SQLite moves a row to another page, a copy can stay
        behind in the unused part of the old one. So the file is rebuilt, while writers wait.
        """
        return await asyncio.get_running_loop().run_in_executor(self._writer, self._rebuild)

    def _rebuild(self) -> bool:
        with closing(sqlite3.connect(self.path, _WAIT_FOR_READERS)) as connection:
            try:
                # A reader from before the deletion needs the old pages, so there is no point yet.
                if not _empty_log(connection):
                    return False
                connection.execute("VACUUM")
                connection.execute("PRAGMA busy_timeout = 1000")  # to fail now would waste that
                return _empty_log(connection)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    return False
                raise StorageError(str(error)) from error

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except OperationalError as error:
            raise StorageError(str(error.orig)) from error


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # we say when a transaction begins, and of which kind
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _empty_log(connection: sqlite3.Connection) -> bool:
    is_busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not is_busy
