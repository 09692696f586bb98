"""Opening what a command works on."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlalchemy import URL, make_url

from bot.channels.turn_service import Tutor
from bot.cli.logs import start_logging
from bot.encoders.background_reader import BackgroundReader
from bot.system.addresses import is_this_computer, trusted_authorities
from bot.system.errors import UserError
from bot.system.lesson_files import load_lessons
from bot.system.settings import Settings
from data.school.site_address import recall_site
from data.school.validation import Invalid
from data.storage.database import Database, StorageError
from data.storage.opening import store_at
from data.storage.store import Store


@contextmanager
def open_database(settings: Settings) -> Iterator[Database]:
    """The database, any failure of which ends the command with one line."""
    try:
        database = Database(_secured(settings).render_as_string(hide_password=False))
    except StorageError as error:
        raise UserError(str(error)) from error
    with closing(database):
        try:
            yield database
        except Invalid as error:
            raise UserError(str(error)) from error
        except StorageError as error:
            where = database.store.name
            raise UserError(f"Cannot use the database at {where}: {error}.") from error


@contextmanager
def open_store(settings: Settings) -> Iterator[Store]:
    """The database as it stands, which may be missing, damaged or out of date."""
    try:
        with closing(store_at(_secured(settings))) as store:
            yield store
    except StorageError as error:
        raise UserError(str(error)) from error


@contextmanager
def open_tutor(settings: Settings, serving: bool = False) -> Iterator[Tutor]:
    """A server readies the reader soon after its first page. A terminal waits when it needs it."""
    start_logging()
    reader = BackgroundReader(settings.reader_model, patience=5 if serving else None)
    lessons = load_lessons(settings.lessons)
    if serving:
        reader.prepare(after=1, lessons=lessons.values())
    with closing(reader), open_database(settings) as database:
        yield Tutor(database, lessons, settings.guest_days, read=reader.read)


def say_if_never_served(database: Database) -> None:
    """Run as the wrong user, a command makes a database of its own, and links that lead nowhere."""
    with database.reading() as connection:
        if not recall_site(connection).url:
            print(
                f"No server has used {database.store.name} yet. If yours is running, "
                "run this as its user, and with its settings.",
                file=sys.stderr,
            )


def _secured(settings: Settings) -> URL:
    """Left to itself, PostgreSQL's driver trusts any server, and does without encryption."""
    url = make_url(settings.database_url)
    host = str(url.query.get("host") or url.host or "localhost")
    is_chosen = "sslmode" in url.query or "PGSSLMODE" in os.environ
    if is_chosen or host.startswith("/") or is_this_computer(host):
        return url
    trusted = os.environ.get("PGSSLROOTCERT") or trusted_authorities()
    return url.set(query={"sslmode": "verify-full", "sslrootcert": trusted, **url.query})
