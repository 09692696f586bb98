"""All that is stored of one student's work. Each part is read when it is first asked for."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, Literal

from sqlalchemy import Connection, Executable, Integer, Row, bindparam, select

from data.exports.students import Student
from data.formats import RUN
from data.homework import status
from data.marking.classwork import Given, Pupil, Score
from data.school.marks import LessonMark, lesson_marks
from data.skills import skills_of
from data.tables.chat import answers, attempts, messages, runs
from data.tables.marks import comments, corrections, marks
from data.work import load_attempt
from dialogue.homework import Status
from dialogue.mastery import Mastery
from dialogue.records import Run
from dialogue.state import Attempt

Stored = Row[*tuple[Any, ...]]

STUDENT = bindparam("student", type_=Integer)
_THEIRS = attempts.c.student_id == STUDENT
_MESSAGES = (
    select(*messages.c["lesson", "at", "role", "text", "display"])
    .where(messages.c.student_id == STUDENT)
    .order_by(messages.c.id)
    .execution_options(yield_per=500)
)
_ATTEMPTS = select(attempts).where(_THEIRS).order_by(attempts.c.id)
_ANSWERS = (
    select(*answers.c[Given._fields], *answers.c["try_number", "skill"], attempts.c.lesson)
    .add_columns(corrections.c.reading.label("corrected"))
    .select_from(attempts.join(answers).outerjoin(corrections))
    .where(_THEIRS)
    .order_by(answers.c.id)
)
_RUNS = select(runs).join(attempts).where(_THEIRS).order_by(runs.c.id)
_MARKS = select(marks).where(marks.c.student_id == STUDENT)
_COMMENTS = (
    select(comments)
    .select_from(attempts.join(answers).join(comments))
    .where(_THEIRS)
    .order_by(comments.c.id)
)


@dataclass(frozen=True)
class Register:
    """What is worked out for a whole class at once. Guests have none of it."""

    connection: Connection
    class_id: int | None
    now: datetime
    titles: Mapping[str, str]

    @cached_property
    def marks(self) -> dict[int, dict[str, LessonMark]]:
        """By student and lesson."""
        found: dict[int, dict[str, LessonMark]] = defaultdict(dict)
        if self.class_id is not None:
            for (student, lesson), mark in lesson_marks(self.connection, self.class_id).items():
                found[student][lesson] = mark
        return found

    @cached_property
    def homework(self) -> dict[int, dict[str, status.Standing]]:
        """By student and lesson."""
        found: dict[int, dict[str, status.Standing]] = defaultdict(dict)
        if self.class_id is not None:
            for it in status.of_class(self.connection, self.class_id):
                found[it.student][it.lesson] = it
        return found


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a student stands in one lesson, over all their attempts."""

    has_begun: bool
    has_finished: bool  # in the chat
    quiz: Score
    mark: LessonMark | None
    due_at: datetime | None
    homework: Status | Literal["missing"] | None  # missing: unfinished, and overdue

    @property
    def is_on_paper(self) -> bool:
        """Work on paper leaves nothing but its mark."""
        return not self.has_finished and self.mark is not None and self.mark.by_hand is not None

    @property
    def progress(self) -> Literal["not started", "in progress", "done"]:
        if self.has_finished or self.is_on_paper:
            return "done"
        return "in progress" if self.has_begun else "not started"


@dataclass(frozen=True)
class Folder:
    connection: Connection
    student: Student
    register: Register

    def read(self, query: Executable) -> Iterator[Stored]:
        """The rows of a query about `STUDENT`."""
        return iter(self.connection.execute(query, {"student": self.student.id}))

    def messages(self) -> Iterator[Stored]:
        return self.read(_MESSAGES)

    @cached_property
    def attempt_rows(self) -> list[Stored]:
        return list(self.read(_ATTEMPTS))

    @cached_property
    def attempts(self) -> dict[int, Attempt]:
        return {
            it.id: load_attempt(self.connection, it.id, it.lesson, it.version, it.state)
            for it in self.attempt_rows
        }

    @cached_property
    def answers(self) -> list[Stored]:
        return list(self.read(_ANSWERS))

    @cached_property
    def answers_by_attempt(self) -> dict[int, list[Stored]]:
        found = defaultdict(list)
        for answer in self.answers:
            found[answer.attempt_id].append(answer)
        return found

    @cached_property
    def runs(self) -> list[tuple[Stored, Run]]:
        return [(row, RUN.load(row.content)) for row in self.read(_RUNS)]

    @cached_property
    def marks(self) -> dict[tuple[str, str], Stored]:
        """By lesson and step."""
        return {(it.lesson, it.step): it for it in self.read(_MARKS)}

    @cached_property
    def comments(self) -> dict[int, list[str]]:
        """By the answer's id."""
        found = defaultdict(list)
        for comment in self.read(_COMMENTS):
            found[comment.answer_id].append(comment.text)
        return found

    @cached_property
    def skills(self) -> list[Mastery]:
        return skills_of(self.connection, [self.student.id]).get(self.student.id, [])

    @cached_property
    def standings(self) -> dict[str, Standing]:
        """For each lesson that they have begun, been set or been given a mark for."""
        student = self.student
        marked, set_work = self.register.marks[student.id], self.register.homework[student.id]
        work: dict[str, Pupil] = defaultdict(lambda: Pupil(student.id, student.name))
        for id, attempt in self.attempts.items():
            if attempt.kind == "lesson":
                pupil = work[attempt.lesson.key]
                pupil.attempts[id] = attempt
                given = self.answers_by_attempt[id]
                pupil.answers += (Given._make(it[: len(Given._fields)]) for it in given)

        def standing(lesson: str) -> Standing:
            pupil, homework = work[lesson], set_work.get(lesson)
            is_missing = homework and homework.is_overdue(self.register.now)
            return Standing(
                bool(pupil.attempts),
                pupil.has_finished,
                pupil.quiz,
                marked.get(lesson),
                homework.due_at if homework else None,
                "missing" if is_missing else homework.status if homework else None,
            )

        return {lesson: standing(lesson) for lesson in [*work, *set_work, *sorted(marked)]}

    def title(self, lesson: str) -> str:
        """As it is offered now, or else as it was set or taken."""
        if homework := self.register.homework[self.student.id].get(lesson):
            return self.register.titles.get(lesson, homework.title)
        taken = (it.lesson.title for it in self.attempts.values() if it.lesson.key == lesson)
        return self.register.titles.get(lesson) or next(taken, lesson)
