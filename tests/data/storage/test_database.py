import stat
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select
from sqlmodel import SQLModel

from data.storage.database import Database, StorageError
from data.storage.tables.lessons import lesson_versions


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("pragma", "value"), [("journal_mode", "wal"), ("synchronous", 2), ("foreign_keys", 1)]
)
def test_every_connection_is_durable_and_checked(database, pragma, value):
    with database.writing() as first, database.reading() as second:
        found = [it.exec_driver_sql(f"PRAGMA {pragma}").scalar() for it in (first, second)]
    assert found == [value, value]


def test_only_its_owner_can_read_a_new_database(tmp_path):
    folder = tmp_path / "new"
    with closing(Database(f"sqlite:///{folder / 'a.db'}")):
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.rglob("*")}
    assert modes == {"new": 0o700, "a.db": 0o600, "a.db-wal": 0o600, "a.db-shm": 0o600}


def test_the_migrations_make_exactly_the_tables(database):
    # SQLite has one kind of text and of time, and does not tell our types from the plain ones.
    def differs(context, found, wanted, found_type, wanted_type):
        return found_type.compile(context.dialect) != wanted_type.compile(context.dialect)

    with database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": differs})
        assert compare_metadata(context, SQLModel.metadata) == []


def test_a_reader_keeps_its_view_and_holds_up_no_writer(database):
    count = select(func.count()).select_from(lesson_versions)
    with database.reading() as reader:
        assert reader.scalar(count) == 0
        with database.writing() as writer:
            writer.execute(lesson_versions.insert(), {"id": "a", "content": "{}"})
        assert reader.scalar(count) == 0
    with database.reading() as reader:
        assert reader.scalar(count) == 1


def test_a_writer_waits_for_another_but_not_for_ever(database, database_url):
    with database.writing(), closing(Database(database_url)) as other:
        with pytest.raises(StorageError, match="lock"), other.writing():
            pass
        with other.reading() as reader:
            assert reader.scalar(select(func.count()).select_from(lesson_versions)) == 0


def test_opening_an_up_to_date_database_leaves_alembic_unimported(database, database_url):
    script = (
        "import sys; from data.storage.database import Database; Database(sys.argv[1]).close();"
        "print('alembic' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, database_url]) == b"False\n"
