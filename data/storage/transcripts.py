"""Reading a student's work back: attempts, records and the transcript."""

from dataclasses import dataclass, fields, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from data.storage.formats import READING, RUN, STATE, load_reply
from data.storage.lesson_versions import load_lesson
from data.storage.tables.chat import answers, attempts, messages, runs
from dialogue.turn.records import Answer, Record
from dialogue.turn.replies import Reply
from dialogue.turn.state import Attempt

_ATTEMPTS = (
    select(attempts.c.id, attempts.c.lesson, attempts.c.version, attempts.c.state)
    .where(attempts.c.student_id == bindparam("student"))
    .order_by(attempts.c.id)
)
_ANSWERS = (
    select(*(answers.c[field.name] for field in fields(Answer)))
    .where(answers.c.attempt_id == bindparam("attempt"))
    .order_by(answers.c.id)
)
_RUNS = select(runs.c.content).where(runs.c.attempt_id == bindparam("attempt")).order_by(runs.c.id)
_NEWEST = (
    select(messages)
    .where(messages.c.student_id == bindparam("student"), messages.c.id > bindparam("after"))
    .order_by(messages.c.id.desc())
    .limit(bindparam("most"))
)


@dataclass(frozen=True, slots=True)
class TranscriptMessage:
    """One message of a transcript. A student's has only text."""

    id: int
    role: str
    at: datetime
    content: Reply
    asking: int | None
    input_id: str | None


def load_attempt(connection: Connection, id: int, key: str, version: str, state: str) -> Attempt:
    return Attempt(id, load_lesson(connection, key, version), STATE.load(state))


def attempts_of(connection: Connection, student: int) -> list[Attempt]:
    rows = connection.execute(_ATTEMPTS, {"student": student}).all()
    return [load_attempt(connection, *row) for row in rows]


def records_of(connection: Connection, attempt: int) -> list[Record]:
    key = {"attempt": attempt}
    return [
        *map(_answer, connection.execute(_ANSWERS, key).all()),
        *map(RUN.load, connection.scalars(_RUNS, key)),
    ]


def _answer(row: Row[*tuple[Any, ...]]) -> Answer:
    return replace(Answer(*row), reading=READING.load(row.reading)) if row.reading else Answer(*row)


def transcript(
    connection: Connection, student: int, after: int = 0, before: int | None = None, most: int = 100
) -> list[TranscriptMessage]:
    """The newest messages between two ids, oldest first."""
    query = _NEWEST if before is None else _NEWEST.where(messages.c.id < before)
    rows = connection.execute(query, {"student": student, "after": after, "most": most}).all()
    return [
        TranscriptMessage(
            row.id, row.role, row.at, load_reply(row.text, row.display), row.asking, row.input_id
        )
        for row in reversed(rows)
    ]
