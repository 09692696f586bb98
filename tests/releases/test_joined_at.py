"""The upgrade from 0.1.0 works out who has joined, and when."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import func, select

from data.storage.database import Database
from data.storage.tables.chat import messages, students

RELEASE = Path(__file__).with_name("0.1.0.sqlite")


def test_a_used_slip_has_joined_and_a_row_that_was_only_moved_has_not(tmp_path):
    path = shutil.copyfile(RELEASE, tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE student SET joined_at = NULL")
        old.execute("DELETE FROM identity")  # as when the next child takes over the browser
        old.execute(
            "INSERT INTO student"
            " (name, code, class_id, joined_at, on_roster, created_at, active_at, seat)"
            " SELECT 'Moved', 'ABCD2345WXYZ', id, created_at, 1, created_at, created_at, '{}'"
            " FROM schoolclass LIMIT 1"
        )
    first_message = select(func.min(messages.c.at)).where(messages.c.student_id == students.c.id)
    query = select(students.c.name, students.c.joined_at, first_message.scalar_subquery())
    with closing(Database(f"sqlite:///{path}")) as database, database.reading() as connection:
        rows = connection.execute(query.where(students.c.class_id.is_not(None))).all()
    assert ("Moved", None, None) in rows
    assert any(joined_at for _, joined_at, _ in rows)
    assert all(joined_at == first for _, joined_at, first in rows)
