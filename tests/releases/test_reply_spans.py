"""Replies that 0.1.0 stored had no spans. They still show and are corrected as they were."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from sqlalchemy import select

from data.school.privacy.correcting import REMOVED, rewrite
from data.storage.database import Database
from data.storage.formats import load_reply
from data.storage.tables.chat import messages

MORE = {"buttons": [{"label": "More (page 3 of 4)", "data": "9.0", "minor": True}]}


@pytest.fixture
def old(tmp_path):
    return shutil.copyfile(Path(__file__).with_name("0.1.0.sqlite"), tmp_path / "old.sqlite")


def test_a_picture_stays_above_its_question_and_no_words_are_lost(old):
    with closing(sqlite3.connect(old)) as file:
        before = file.execute("SELECT text, display FROM message WHERE role = 'tutor' ORDER BY id")
        stored = [load_reply(*row) for row in before]
    with closing(Database(f"sqlite:///{old}")) as database, database.reading() as connection:
        rows = connection.execute(select(messages).filter_by(role="tutor").order_by("id"))
        replies = [load_reply(row.text, row.display) for row in rows]
    under_pictures = []
    for was, reply in zip(stored, replies, strict=True):
        assert (reply.bold, reply.buttons, reply.picture) == (was.bold, was.buttons, was.picture)
        words = [reply.text[start:end] for _, start, end in reply.blocks]
        assert "\n\n".join(filter(None, words)) == was.text
        if reply.picture:
            under_pictures += reply.blocks[words.index("") + 1 :][:1]
    assert len(under_pictures) > 3
    assert {block.kind for block in under_pictures} == {"question"}


@pytest.mark.parametrize(
    ("typed", "said", "display", "left"),
    [
        ("quokka", "You wrote: “quokka”. Type “yes”.", {}, "You wrote: “[removed]”. Type “yes”."),
        ("quokkas hop", "You wrote: “quok…”", {}, "You wrote: “[removed]…”"),
        ("quokka", "You wrote: “first\nquokka”", {}, "You wrote: “first\n[removed]”"),
        ("“quokka” hop", "You wrote: ““quokka” hop”.", {}, "You wrote: “[removed]”."),
        ("a ”quokka“ b", "You wrote: “a ”quokka“ b”.", {}, "You wrote: “[removed]”."),
        ("a” quokka", "You wrote: “a” quokka”.", {}, "You wrote: “[removed]”."),
        ("quokkas hop", "• Why? “quok\n\nNext?", MORE, "• Why? “[removed]\n\nNext?"),
        ("a quokka that hops on", "quokka that hops\n\nNext?", MORE, "[removed]\n\nNext?"),
        ("a quokka", "okka”\n\nNext?", {}, "[removed]”\n\nNext?"),
    ],
)
def test_a_removed_message_leaves_its_old_quotations(old, typed, said, display, left):
    add = "INSERT INTO message (student_id, role, text, at, display) VALUES (1, ?, ?, ?, ?)"
    at = "2026-01-01 00:00:00.000000"
    with closing(sqlite3.connect(old)) as file, file:
        id = file.execute(add, ("student", typed, at, None)).lastrowid
        file.execute(add, ("tutor", "Thank you.", at, "{}"))
        file.execute(add, ("tutor", said, at, json.dumps(display)))
    with closing(Database(f"sqlite:///{old}")) as database, database.writing() as connection:
        assert rewrite(connection, 1, id, REMOVED, datetime.now(UTC), teacher=1)
        assert connection.scalar(select(messages.c.text).filter_by(id=id + 2)) == left
