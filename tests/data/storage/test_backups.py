"""Backups, restoring, moving and upgrading. Most of these run on both kinds of database."""

import asyncio
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import delete, inspect, make_url, select, update
from sqlmodel import SQLModel

from bot.channels.turn_service import Tutor
from bot.demo.school import make_school
from data.school.restoring.backup import checked_backup, restore_backup
from data.storage import migrations
from data.storage.backups import back_up
from data.storage.database import Database, StorageError
from data.storage.opening import store_at
from data.storage.sqlite import Sqlite
from data.storage.tables.chat import messages, students
from data.storage.tables.upkeep import history_gaps
from tests.bot.cli.test_errors import refusal
from tests.school import Pupil
from tests.server import Server

TRIAL = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{previous}"

def upgrade():
    recreate = "always" if op.get_bind().dialect.name == "sqlite" else "never"
    with op.batch_alter_table("student", recreate=recreate) as student:
        student.add_column(sa.Column("nickname", sa.String()))
    {more}
"""


def contents(url):
    """Every row of every table, read without upgrading, but a restore's note of skipped ids."""
    with closing(store_at(make_url(url))) as store, store.reading() as connection:
        return {
            table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for table in SQLModel.metadata.sorted_tables
            if table is not history_gaps
        }


def in_file(path):
    return contents(f"sqlite:///{path}")


def is_private(file):
    return stat.S_IMODE(file.stat().st_mode) == 0o600


def restore_into(url, file):
    with closing(store_at(make_url(url))) as store, checked_backup(file) as backup:
        return restore_backup(store, backup).kept


def spoil_table(file, name):
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = connection.execute(query, [name]).fetchone()
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(b"\xff" * size)


def sql(statement):
    def change(file):
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(statement)

    return change


@pytest.fixture
async def backup(tutor, database, tmp_path):
    await Pupil(tutor).say("/lesson leaves", "Zoë 🍃")
    back_up(database.store, tmp_path / "backup.db")
    return tmp_path / "backup.db"


@pytest.fixture
def trial_migration(tmp_path, monkeypatch):
    def add(more=""):
        scripts = Path(shutil.copytree(migrations.SCRIPTS, tmp_path / "migrations"))
        script = TRIAL.format(previous=migrations.revisions()[-1], more=more)
        (scripts / "versions" / "9000_trial.py").write_text(script)
        monkeypatch.setattr(migrations, "SCRIPTS", scripts)

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return add


async def test_a_backup_made_amid_turns_holds_whole_turns(tutor, database, server):
    tutor.guests.bytes_each = tutor.guests.bytes_in_all  # a slow backup must not fill their chat
    pupil = Pupil(tutor)
    await pupil.say("/help")
    copying = asyncio.create_task(asyncio.to_thread(server.run, "backup", "copy.db"))
    while not copying.done():
        await pupil.say("/help")
    assert "checked the copy" in (await copying).stdout

    [file] = server.folder.glob("copy.db*")
    assert is_private(file)
    copied = in_file(file)["message"]
    assert copied == contents(server.settings["database_url"])["message"][: len(copied)]
    assert copied[-1].role == "tutor"


async def test_restoring_asks_first_and_keeps_what_it_replaces(
    backup, tutor, database, database_url, server
):
    await Pupil(tutor).say("Since the backup")
    later = contents(database_url)
    assert "Stop that first" in refusal(server, "restore", backup, "--yes")
    database.close()
    declined = server.run("restore", backup, input="n\n", check=False)
    assert "(1 student and 4 messages)?" in declined.stderr
    assert contents(database_url) == later

    kept = Path(server.run("restore", backup, input="y\n").stdout.split()[-1])
    assert contents(database_url) == in_file(backup)
    assert in_file(kept) == later
    assert is_private(kept)
    restore_into(database_url, kept)
    assert contents(database_url) == later


async def test_no_id_is_given_again_after_a_restore(tutor, database, database_url, tmp_path):
    await (erased := Pupil(tutor)).say("Hello")
    await database.write(lambda connection: connection.execute(delete(students)))
    back_up(database.store, tmp_path / "backup.db")
    database.close()
    restore_into(database_url, tmp_path / "backup.db")
    with closing(Database(database_url)) as restored:
        await (new := Pupil(Tutor(restored, tutor.lessons))).say("Hello")
    assert new.id > erased.id


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "No such file"),
        (lambda file: file.write_text(""), "not a labeltutor database"),
        (lambda file: file.write_text("My homework. " * 100), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "malformed|damaged"),
        (lambda file: spoil_table(file, "message"), "malformed|damaged"),
        (sql("DELETE FROM student"), "damaged"),
        (sql("DROP TABLE holiday"), "not a labeltutor database"),
        (sql("UPDATE alembic_version SET version_num = 'ab12cd'"), "not a labeltutor database"),
        (sql("UPDATE alembic_version SET version_num = '9999'"), "newer labeltutor"),
    ],
)
def test_a_bad_backup_is_refused(backup, database_url, spoil, cause):
    before = contents(database_url)
    spoil(backup)
    with pytest.raises((StorageError, OSError), match=cause):
        restore_into(database_url, backup)
    assert contents(database_url) == before


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    "spoil",
    [
        lambda file: spoil_table(file, "message"),
        lambda file: file.write_bytes(b"\xff" * 200 + file.read_bytes()[200:]),
        lambda file: file.write_bytes(file.read_bytes()[:-5000]),
        lambda file: file.write_text(""),
        lambda file: file.unlink(),
    ],
)
def test_a_ruined_database_spares_its_backup_and_can_be_restored(
    backup, database, database_url, spoil
):
    good = in_file(backup)
    database.close()
    spoil(database.path)
    existed = database.path.exists()
    with closing(Sqlite(database.path)) as store, pytest.raises(StorageError):
        back_up(store, backup)
    assert in_file(backup) == good

    kept = restore_into(database_url, backup)
    assert contents(database_url) == good
    assert kept.exists() if existed else kept is None
    assert is_private(database.path)


@pytest.mark.sqlite_only
async def test_the_log_of_a_file_that_was_moved_away_does_not_spoil_a_restore(
    backup, tutor, database, tmp_path
):
    await Pupil(tutor).say("Since the backup")
    file = tmp_path / "crashed.db"
    log = shutil.copy(f"{database.path}-wal", tmp_path / "crashed.db-wal").read_bytes()

    restore_into(f"sqlite:///{file}", backup)
    assert in_file(file) == in_file(backup)
    assert [it.read_bytes() for it in tmp_path.glob("crashed-before-restore-*")] == [log]


@pytest.mark.sqlite_only
def test_the_commands_refuse_in_one_line(server, database):
    assert "the database itself" in refusal(server, "backup", "labeltutor.db")
    assert "No such file" in refusal(server, "backup", "nowhere/copy.db")
    assert "Cannot restore none.db: No such file" in refusal(server, "restore", "none.db")


@pytest.mark.sqlite_only
async def test_a_damaged_table_is_a_storage_error_on_pages_too(school, pupils, database):
    client = school.client(pupils[0])
    database.store.close()
    spoil_table(database.path, "message")
    assert (await client.get("/")).status_code == 503
    with pytest.raises(StorageError, match="malformed"):
        await pupils[0].say("Hello")


def test_an_upgrade_is_preceded_by_a_backup_and_loses_nothing(
    backup, database, database_url, trial_migration, tmp_path
):
    database.close()
    trial_migration()
    for _ in range(2):
        with closing(Database(database_url)) as upgraded, upgraded.reading() as connection:
            assert inspect(connection).get_columns("student")[-1]["name"] == "nickname"
    [kept] = tmp_path.rglob("*-before-upgrade-9000-*")
    assert contents(database_url) == in_file(kept) == in_file(backup)
    with closing(Sqlite(kept)) as copy, copy.reading() as connection:
        assert migrations.revision_of(connection) == migrations.revisions()[-2]

    restore_into(database_url, kept)  # an older backup is upgraded on its way in
    assert contents(database_url) == in_file(backup)


def test_an_upgrade_that_fails_changes_nothing(backup, database, database_url, trial_migration):
    trial_migration('op.execute("DELETE FROM message"); op.execute("SELECT * FROM nowhere")')
    with pytest.raises(StorageError, match="nowhere"):
        Database(database_url)
    assert contents(database_url) == in_file(backup)
    with database.reading() as connection:
        assert migrations.revision_of(connection) == migrations.revisions()[-2]


def test_an_older_program_refuses_a_newer_database(server, database):
    with database.writing() as connection:
        connection.execute(update(migrations.VERSIONS).values(version_num="9999"))
    assert "from a newer labeltutor" in refusal(server, "serve", "--port", 0)


@pytest.mark.sqlite_only
async def test_a_school_moves_to_postgresql_and_back(tutor, database, server, cluster, tmp_path):
    await make_school(tutor)
    await Pupil(tutor, "telegram").say("Émile 🍃")
    with database.writing() as connection:
        for id, name in enumerate(["Émile", "eve", "Zoë", "de Vries", "Dean"], 2):
            connection.execute(update(students).filter_by(id=id).values(name=name))
        assert connection.scalar(select(messages.c.id).offset(2000))  # more than one batch

    with cluster.database(options="") as url:
        moved = Server(tmp_path, database_url=url)
        assert "Stop that first" in refusal(moved, "restore", database.path, "--yes")
        database.close()
        assert "kept" not in moved.run("restore", database.path, "--yes").stdout
        assert contents(url) == in_file(database.path)
        assert moved.export() == server.export()
        moved.run("backup", "back.db")
        assert in_file(tmp_path / "back.db") == contents(url)
        assert "/lessons" in moved.run("chat", input="/help\n").stdout
