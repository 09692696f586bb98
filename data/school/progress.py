"""Reading students' progress from the database. `dialogue.school.progress` says what it means.

Results are by student id and then by lesson key. Any student, and any lesson, can be looked up.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, Integer, Select, Table, case, func, select

from data.storage.tables.chat import answers, attempts
from data.storage.tables.marks import hand_marks, marks
from dialogue.school.mastery import Mastery, masteries
from dialogue.school.progress import Completion, LessonProgress, OpeningTry

C = TypeVar("C", bound=Completion)
Whose = Select[int] | Collection[int]  # student ids

_IN_LESSON = attempts.c.kind == "lesson"
_ATTEMPTS = (
    select(*attempts.c["student_id", "lesson", "id", "completed_at"])
    .where(_IN_LESSON)
    .order_by(attempts.c.active_at, attempts.c.id)
)
_OPENING_TRIES = (
    select(attempts.c.student_id, answers.c.id, attempts.c.id)
    .add_columns(case((_IN_LESSON, attempts.c.lesson)), answers.c.step)
    .add_columns(answers.c.verdict == "correct", answers.c.skill, answers.c.at)
    .join_from(attempts, answers)
    .where(answers.c.kind == "question", answers.c.try_number == 1)
    .order_by(answers.c.id)
)
_POINTS = (
    select(*marks.c["student_id", "lesson"])
    .add_columns(func.sum(marks.c.points).cast(Integer), func.count())  # PostgreSQL sums decimals
    .where(marks.c.points.is_not(None))
    .group_by(*marks.c["student_id", "lesson"])
)


def completion_of(connection: Connection, whose: Whose) -> dict[int, dict[str, Completion]]:
    """Who has started and finished what, without the cost of reading their answers."""
    return _completion(connection, Completion, whose, None)


def progress_of(
    connection: Connection, whose: Whose, lesson: str | None = None
) -> dict[int, dict[str, LessonProgress]]:
    """Return the students' progress in every lesson, or in the one with this key."""
    found = _completion(connection, LessonProgress, whose, lesson)
    tries = defaultdict(list)
    query = _OPENING_TRIES.where(_IN_LESSON, _among(attempts, whose, lesson))
    for student, *row in connection.execute(query).all():
        one = OpeningTry(*row)
        tries[student, one.lesson or ""].append(one)
    for (student, key), theirs in tries.items():
        found[student][key] = replace(found[student][key], tries=tuple(theirs))
    totals = connection.execute(_POINTS.where(_among(marks, whose, lesson)))
    for student, key, points, marked in totals:
        found[student][key] = replace(found[student][key], points=points, marked=marked)
    return found


def skills_of(connection: Connection, whose: Whose) -> dict[int, list[Mastery]]:
    """Return each student's skills, from their first tries in lessons and in practice."""
    tries = defaultdict(list)
    for student, *row in connection.execute(_OPENING_TRIES.where(_among(attempts, whose, None))):
        tries[student].append(OpeningTry(*row))
    return {student: masteries(theirs) for student, theirs in tries.items()}


class _ByLesson(dict[str, C]):
    """Gives the blank value for a lesson that is not in it, without adding that lesson."""

    def __init__(self, blank: C) -> None:
        self._blank = blank

    def __missing__(self, lesson: str) -> C:
        return self._blank


def _completion(
    connection: Connection, kind: type[C], whose: Whose, lesson: str | None
) -> dict[int, dict[str, C]]:
    found: dict[int, dict[str, C]] = defaultdict(lambda: _ByLesson(kind()))
    begun = connection.execute(_ATTEMPTS.where(_among(attempts, whose, lesson)))
    for student, key, attempt, completed_at in begun:
        times = filter(None, (found[student][key].completed_at, completed_at))
        found[student][key] = kind(attempt, min(times, default=None))
    for row in connection.execute(select(hand_marks).where(_among(hand_marks, whose, lesson))):
        theirs = found[row.student_id]
        theirs[row.lesson] = replace(
            theirs[row.lesson], hand_mark=row.percent, hand_marked_at=row.at
        )
    return found


def _among(table: Table, whose: Whose, lesson: str | None) -> ColumnElement[bool]:
    theirs = table.c.student_id.in_(whose.correlate(None) if isinstance(whose, Select) else whose)
    return theirs if lesson is None else theirs & (table.c.lesson == lesson)
