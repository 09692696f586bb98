from datetime import timedelta
from io import BytesIO

import pytest
from sqlalchemy import insert

from bot.pictures.draw import draw
from data.exports.export import Export, ExportRequest
from data.exports.students import ExportScope
from data.storage.lesson_versions import store_lesson
from data.storage.tables.homework import homework
from tests.bot.sums import sums


@pytest.fixture
def lessons():
    return sums()


@pytest.fixture
def export(tutor):
    def export(format, table="messages", **scope):
        titles = {id: lesson.title for id, lesson in tutor.lessons.items()}
        order, file = (
            ExportRequest(ExportScope(**scope), format, table, tutor.clock(), titles),
            BytesIO(),
        )
        with tutor.database.reading() as connection:
            Export(connection, order, draw).write(file)
        return file.getvalue()

    return export


@pytest.fixture
def store(database, lessons):
    def store(table, **row):
        with database.writing() as connection:
            store_lesson(connection, lessons["sums"])
            return connection.execute(insert(table), row).inserted_primary_key[0]

    return store


@pytest.fixture
def assign(store, tutor, school_class):
    def assign(days):
        now = tutor.clock()
        due = now + timedelta(days)
        lesson = {"class_id": school_class.id, "lesson": "sums", "title": "Sums", "minutes": 1}
        return store(homework, **lesson, due_at=due, changed_at=now, live_until=due)

    return assign
