"""The five export tables. Each column is described once, here, for every format."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, Select, case, distinct, func, select

from data.exports import TableName
from data.exports.students import Selection
from data.formats import RUN, load_reply
from data.tables.chat import answers, attempts, messages, runs, students
from dialogue.learning_record import LEVELS

Row = tuple[Any, ...]


@dataclass(frozen=True)
class Stored:
    """A column of stored JSON, and the export's columns that are read from it."""

    column: ColumnElement[Any]
    load: Callable[[Any], Any]
    parts: Mapping[str, Callable[[Any], Any]]


@dataclass(frozen=True)
class Table:
    query: Select[*Row]
    stored: Stored | None = None

    @property
    def headings(self) -> list[str]:
        return [*self.query.selected_columns.keys(), *(self.stored.parts if self.stored else ())]

    def rows(self, connection: Connection, whose: Selection) -> Iterator[Row]:
        """Student by student, oldest first, and never all in memory at once."""
        query = self.query.where(students.c.id.in_(whose)).execution_options(yield_per=500)
        if self.stored is None:
            yield from map(tuple, connection.execute(query))
            return
        for *plain, content in connection.execute(query.add_columns(self.stored.column)):
            value = self.stored.load(content)
            yield *plain, *(part(value) for part in self.stored.parts.values())


_STUDENT = (students.c.id.label("student"), students.c.name)
_ATTEMPT = (*_STUDENT, attempts.c.lesson, attempts.c.id.label("attempt"))


def _records(at: ColumnElement[Any], *columns: ColumnElement[Any]) -> Select[*Row]:
    """Rows from the table of records that `at` belongs to."""
    return (
        select(*_ATTEMPT, at, *columns)
        .select_from(students.join(attempts).join(at.table))
        .order_by(students.c.id, at.table.c.id)
    )


def _steps_answered(*conditions: ColumnElement[bool]) -> ColumnElement[int]:
    counted = select(func.count(distinct(answers.c.step)))
    return counted.where(answers.c.attempt_id == attempts.c.id, *conditions).scalar_subquery()


def _latest(kind: str, column: Callable[[FromClause], ColumnElement[Any]]) -> ColumnElement[Any]:
    """From the attempt's newest answer of a kind."""
    given = answers.alias()
    theirs = select(column(given)).where(given.c.attempt_id == attempts.c.id, given.c.kind == kind)
    newest = theirs.where(given.c.verdict == "unmarked").order_by(given.c.id.desc()).limit(1)
    return newest.correlate(attempts).scalar_subquery()


def _level(given: FromClause) -> ColumnElement[Any]:
    return case({level.id: level.text for level in LEVELS}, value=given.c.option)


_NEXT_STEP = _latest("next-step", lambda given: given.c.answer)

_MESSAGES = Table(
    select(*_STUDENT, messages.c.lesson, messages.c.at, messages.c.role, messages.c.text)
    .join_from(students, messages)
    .order_by(students.c.id, messages.c.id),
    Stored(
        messages.c.display,
        lambda display: load_reply("", display).picture,
        {"picture": lambda picture: picture and picture.alt},
    ),
)

_ANSWERS = Table(
    _records(
        answers.c.at,
        answers.c.step,
        answers.c.kind,
        answers.c.try_number,
        answers.c.answer,
        answers.c.option,
        answers.c.verdict,
        answers.c.outcome,
        answers.c.skill,
    ).where(answers.c.kind.not_in(["confidence", "next-step"]))
)

_RUNS = Table(
    _records(runs.c.at, (attempts.c.kind == "lab").label("lab")),
    Stored(
        runs.c.content,
        RUN.load,
        {
            "step": attrgetter("step"),
            "number": attrgetter("number"),
            "set": attrgetter("trial.split"),
            "conditions": attrgetter("conditions"),
            "correct": attrgetter("correct"),
            "total": attrgetter("total"),
            "ties": lambda run: sum(label is None for label in run.predictions.values()),
            "cautions": attrgetter("cautions"),
            "labels": attrgetter("labels"),
            "predictions": attrgetter("predictions"),
        },
    ),
)

_IS_LAST_CONFIDENCE = answers.c.id >= func.coalesce(_latest("confidence", lambda it: it.c.id), 0)
_REFLECTIONS = Table(
    _records(
        answers.c.at,
        _level(answers).label("confidence"),
        case((_IS_LAST_CONFIDENCE, _NEXT_STEP)).label("next_step"),
    ).where(answers.c.kind == "confidence")
)

_QUESTION = answers.c.kind == "question"
_CORRECT = answers.c.verdict == "correct"
_FIRST_TRY = _steps_answered(_QUESTION, _CORRECT, answers.c.try_number == 1)

_SUMMARY = Table(
    select(
        *_ATTEMPT,
        attempts.c.completed_at.is_not(None).label("completed"),
        attempts.c.step,
        attempts.c.started_at,
        attempts.c.active_at,
        attempts.c.completed_at,
        _steps_answered(_QUESTION).label("questions"),
        _FIRST_TRY.label("correct_first_try"),
        (_steps_answered(_QUESTION, _CORRECT) - _FIRST_TRY).label("correct_later"),
        _steps_answered(answers.c.kind == "written", answers.c.verdict == "unmarked").label(
            "written_answers"
        ),
        select(func.count())
        .where(runs.c.attempt_id == attempts.c.id)
        .scalar_subquery()
        .label("runs"),
        _latest("confidence", _level).label("confidence"),
        _NEXT_STEP.label("next_step"),
    )
    .join_from(students, attempts)
    .where(attempts.c.kind == "lesson")
    .order_by(students.c.id, attempts.c.id)
)

TABLES: Mapping[TableName, Table] = {
    "messages": _MESSAGES,
    "answers": _ANSWERS,
    "runs": _RUNS,
    "reflections": _REFLECTIONS,
    "summary": _SUMMARY,
}
