"""The messages that the tutor could not answer. Each waits until a teacher deals with it."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, exists, func, insert, select, update

from data.school.classes import taught_by
from data.school.names import names_in
from data.storage.membership import in_class
from data.storage.tables.chat import messages, students
from data.storage.tables.questions import IS_UNANSWERED, handled_questions
from data.storage.tables.school import classes
from data.storage.upsert import upsert

MOST_LISTED = 500  # messages, which bounds the work of grouping them

_IS_WAITING = IS_UNANSWERED & ~exists().where(handled_questions.c.message_id == messages.c.id)
_ASKED = (
    select(*messages.c["id", "text", "at", "lesson", "student_id"])
    .add_columns(*classes.c["id", "name", "timezone"])
    .select_from(messages.join(students).join(classes))
    .limit(MOST_LISTED)
)


class AskedQuestion(NamedTuple):
    id: int  # the message's
    text: str
    at: datetime
    lesson: str | None  # its id
    student: int
    class_id: int
    class_name: str
    timezone: str
    student_name: str


def is_taught_by(teacher: int) -> ColumnElement[bool]:
    return students.c.class_id.in_(taught_by(teacher))


def count_waiting(connection: Connection, class_id: int) -> int:
    query = select(func.count()).select_from(messages.join(students))
    return connection.scalars(query.where(in_class(class_id), _IS_WAITING)).one()


def waiting_questions(connection: Connection, teacher: int, class_id: int) -> list[AskedQuestion]:
    """Return those of this class and then of the teacher's other open ones, newest first."""
    is_wanted = in_class(class_id) | classes.c.archived_at.is_(None)
    query = _ASKED.where(_IS_WAITING, is_taught_by(teacher), is_wanted)
    return _named(connection, query.order_by(in_class(class_id).desc(), messages.c.id.desc()))


def answered_questions(connection: Connection, teacher: int, answer: int) -> list[AskedQuestion]:
    """Return the messages of the teacher's students that have this answer, newest first."""
    query = _ASKED.join(handled_questions).where(handled_questions.c.answer_id == answer)
    return _named(connection, query.where(is_taught_by(teacher)).order_by(messages.c.id.desc()))


def handle(
    connection: Connection, teacher: int, chosen: Collection[int], answer: int | None
) -> int:
    """Give the messages an answer, or dismiss them. Return how many were theirs and waiting."""
    query = select(messages.c.id).join(students).where(_IS_WAITING, is_taught_by(teacher))
    ids = connection.scalars(query.where(messages.c.id.in_(chosen))).all()
    if rows := [{"message_id": id, "answer_id": answer} for id in ids]:
        connection.execute(insert(handled_questions), rows)
    return len(rows)


def forget_wording(connection: Connection, message: int, is_removed: bool) -> None:
    """Stop matching by a message that was rewritten. One that was removed stops waiting too."""
    if is_removed:
        upsert(connection, handled_questions, {"message_id": message}, answer_id=None)
    else:
        change = update(handled_questions).filter_by(message_id=message)
        connection.execute(change.values(answer_id=None))


def _named(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[AskedQuestion]:
    questions = [AskedQuestion._make((*row, "")) for row in connection.execute(query)]
    names: dict[int, str] = {}
    for class_id in {question.class_id for question in questions}:
        names |= names_in(connection, class_id)
    return [question._replace(student_name=names[question.student]) for question in questions]
