"""Opening what a command works on."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlalchemy import make_url

from bot.catalogue import load_lessons
from bot.cli.logs import start_logging
from bot.errors import UserError
from bot.reading import BackgroundReader
from bot.settings import Settings
from bot.tutor import Tutor
from data.database import Database, StorageError
from data.school.rules import Invalid
from data.storage.opening import store_at
from data.storage.store import Store


@contextmanager
def open_database(settings: Settings) -> Iterator[Database]:
    """The database, any failure of which ends the command with one line."""
    try:
        database = Database(settings.database_url)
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
        with closing(store_at(make_url(settings.database_url))) as store:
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
