"""Upgrading a 0.1.0 database, in which two teachers each have a lesson with the id "fruit".

Ms Okafor (7B) edited her "Fruit sorter" twice, and Mr Reyes (8C) has "Berries". Ada, Dee and Gus
began in 7B and were moved to 8C, where Gus did "Berries" too. Mr Hale (9D) withdrew his "Nuts".
"""

import csv
import shutil
from contextlib import closing
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

import pytest
from sqlalchemy import MetaData, event, make_url, select
from sqlalchemy.engine import Engine

from bot.channels.turn_service import Tutor
from bot.pictures.draw import draw
from data.exports.export import Export, ExportRequest
from data.exports.students import ExportScope
from data.school.accounts.students import add_student
from data.storage.copying import copy_rows
from data.storage.database import Database
from data.storage.migrations import migrate
from data.storage.opening import store_at
from data.storage.sqlite import Sqlite
from data.storage.tables.marks import comment_drafts
from data.storage.turns import Sender
from tests.bot.sums import say

STORED = Path(__file__).parent / "shared-ids" / "0.1.0.sqlite"


@pytest.fixture(params=["sqlite", "postgres"])
def database_kind(request):
    return request.param


@pytest.fixture
def old_url(database_kind, database_url, tmp_path):
    """A database as 0.1.0 left it."""
    with (
        closing(Sqlite(shutil.copyfile(STORED, tmp_path / "old.sqlite"))) as source,
        closing(store_at(make_url(database_url))) as target,
    ):
        target.prepare()
        with source.reading() as reader, target.migrating() as writer:
            if database_kind == "postgres":  # it comes with the newest tables
                writer.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
            migrate(writer, "0001")
            copy_rows(source, reader, target, writer)
    return database_url


def everything_in(url):
    with closing(store_at(make_url(url))) as store, store.reading() as connection:
        (found := MetaData()).reflect(connection)
        return {name: set(connection.execute(select(it))) for name, it in found.tables.items()}


def test_work_marks_and_homework_go_to_the_lesson_that_was_really_used(old_url):
    order, file = (
        ExportRequest(ExportScope(), "classroom", "summary", datetime(2026, 9, 8, tzinfo=UTC), {}),
        BytesIO(),
    )
    with closing(Database(old_url)) as database, database.reading() as connection:
        Export(connection, order, draw).write(file)
    found = {
        (row["Last Name"], title): (row[f"{title}: status"], row[f"{title}: teacher's mark"])
        for row in csv.DictReader(file.getvalue().decode("utf-8-sig").splitlines())
        for title in ("Fruit sorter", "Berries", "Nuts")
        if row[f"{title}: status"] != "Not started"
    }
    assert found == {
        ("Ada", "Fruit sorter"): ("Done", "100"),
        ("Ben", "Fruit sorter"): ("In progress", ""),
        ("Cy", "Berries"): ("Done", ""),
        ("Dee", "Fruit sorter"): ("Marked by hand", "55"),
        ("Eli", "Nuts"): ("Done", ""),
        ("Fay", "Nuts"): ("Marked by hand", "65"),
        ("Gus", "Fruit sorter"): ("Done", ""),
        ("Gus", "Berries"): ("Done", ""),
    }


async def test_half_finished_attempts_go_on(old_url, lessons):
    with closing(Database(old_url)) as database:
        tutor, dee = Tutor(database, lessons), Sender("terminal", "dee")
        ben = await say(tutor, Sender("terminal", "ben"), "/homework fruit")
        assert "Which of these is a label?" in ben.turn.reply.text
        assert "Trained on 4 fruits" in (await say(tutor, dee, "train")).turn.reply.text
        assert (await say(tutor, dee, "/lesson fruit")).turn.reply.progress.lesson == "Berries"
        eli = await say(tutor, Sender("terminal", "eli"), "/lesson leaves", "/lessons")
        assert "Berries" not in eli.turn.reply.text


async def test_an_erased_students_ids_are_not_given_out_again(old_url, lessons):
    with closing(Database(old_url)) as database:
        with database.writing() as connection:
            assert add_student(connection, "New", datetime.now(UTC)) == 16
        await say(tutor := Tutor(database, lessons), Sender("terminal", "cy"), "/lesson leaves")
        assert (await say(tutor, Sender("terminal", "cy"), "/start")).turn.attempt.id == 9


def test_an_upgrade_that_fails_changes_nothing(old_url):
    before = everything_in(old_url)

    def fail_late(connection, cursor, statement, *_):
        if statement.startswith("UPDATE alembic_version") and "0002" in statement:
            raise OSError("the disk is full")

    event.listen(Engine, "after_cursor_execute", fail_late)
    try:
        with pytest.raises(Exception, match="the disk is full"):
            Database(old_url)
    finally:
        event.remove(Engine, "after_cursor_execute", fail_late)
    assert everything_in(old_url) == before


def test_a_draft_is_kept_for_each_teacher_of_the_class(old_url):
    with closing(store_at(make_url(old_url))) as store, store.migrating() as connection:
        (old := MetaData()).reflect(connection)
        marks, students, teachings = (old.tables[name] for name in ("mark", "student", "teaching"))
        mark = connection.execute(select(marks, students.c.class_id).join(students)).first()
        connection.execute(marks.update().values(draft=""))
        its = marks.update().filter_by(student_id=mark.student_id, lesson=mark.lesson)
        connection.execute(its.filter_by(step=mark.step).values(draft="Half a thought"))
        theirs = select(teachings.c.teacher_id).filter_by(class_id=mark.class_id)
        owner = connection.scalars(theirs).one()
        colleague = owner % 3 + 1
        connection.execute(teachings.insert().values(teacher_id=colleague, class_id=mark.class_id))
    with closing(Database(old_url)) as database, database.reading() as connection:
        drafts = select(*comment_drafts.c["teacher_id", "student_id", "step", "text"])
        assert set(connection.execute(drafts)) == {
            (teacher, mark.student_id, mark.step, "Half a thought")
            for teacher in (owner, colleague)
        }
