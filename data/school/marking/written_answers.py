"""Written answers as a teacher marks them: the words, their history, and what was made of them."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, get_args

from sqlalchemy import Connection, select

from data.school.marking.classwork import Classwork, StoredAnswer, StudentWork, as_shown
from data.school.validation import Invalid
from data.storage.formats import READING
from data.storage.tables.chat import answers, attempts
from data.storage.tables.marks import comment_drafts, comments, corrections, marks
from dialogue.language.wording import clip
from dialogue.lessons.schema.steps import Write
from dialogue.turn.records import Reading
from dialogue.turn.replies import MAX_TEXT
from dialogue.turn.state import Attempt

MarkingStatus = Literal["revised", "unmarked", "marked", "blank"]  # in the order to mark them

# What the marking page shows of one student's writing. The rest is on a page of its own.
_NEWEST_SHOWN = MAX_TEXT  # characters
_EARLIER_SHOWN = 600  # characters
_EARLIER_VERSIONS = 3
_PARTS_SHOWN = 6


@dataclass(frozen=True, slots=True)
class SentComment:
    text: str
    at: datetime


@dataclass(slots=True, eq=False)
class AnswerVersion:
    """An answer with its additions."""

    attempt: Attempt
    step: Write  # as this student was asked it
    parts: list[StoredAnswer] = field(default_factory=list)
    checks: list[StoredAnswer] = field(default_factory=list)  # the tutor's follow-up questions
    automatic: Reading | None = None
    corrected: Reading | None = None
    is_disputed: bool = False  # the student said "that is not what I meant"
    comments: list[SentComment] = field(default_factory=list)

    @property
    def id(self) -> int:
        return self.parts[-1].id

    @property
    def reading(self) -> Reading | None:
        return self.corrected or self.automatic

    def as_shown(self, wording: str) -> str:
        return as_shown(wording, [self.attempt])

    def excerpt(self, room: int) -> list[str]:
        """The words of its parts, as far as they fit in so many characters."""
        shown = []
        for part in self.parts[:_PARTS_SHOWN]:
            if room > 0:
                shown.append(clip(part.answer, room))
            room -= len(part.answer)
        return shown


@dataclass(slots=True)
class WrittenAnswer:
    """One student's work on one written question."""

    student: StudentWork
    versions: list[AnswerVersion] = field(default_factory=list)  # the oldest first
    gave_up: str | None = None  # the verdict, if they passed over the question
    points: int | None = None
    seen: int = 0
    draft: str = ""  # of the teacher who is looking

    @property
    def newest(self) -> AnswerVersion | None:
        return self.versions[-1] if self.versions else None

    @property
    def excerpts(self) -> list[tuple[AnswerVersion, list[str]]]:
        """The last few versions, the newest first, each cut to fit the marking page."""
        rooms = [_NEWEST_SHOWN, *[_EARLIER_SHOWN] * _EARLIER_VERSIONS]
        recent = zip(reversed(self.versions), rooms, strict=False)
        return [(version, version.excerpt(room)) for version, room in recent]

    @property
    def is_cut(self) -> bool:
        """Whether the excerpts leave anything out."""
        whole = [[part.answer for part in version.parts] for version in reversed(self.versions)]
        return whole != [words for _, words in self.excerpts]

    def version_with(self, answer: int) -> AnswerVersion:
        for version in self.versions:
            if any(part.id == answer for part in version.parts):
                return version
        raise Invalid("That answer is no longer there. Load the page again.")

    @property
    def status(self) -> MarkingStatus:
        newest = self.newest
        if self.points is not None:
            return "revised" if newest and newest.id > self.seen else "marked"
        if newest is None:
            return "blank"
        return "revised" if any(version.comments for version in self.versions[:-1]) else "unmarked"

    @property
    def is_waiting(self) -> bool:
        return self.status in ("revised", "unmarked")


@dataclass(frozen=True, slots=True)
class QuestionToMark:
    """A written question, with the answer of each student who has begun the lesson."""

    step: Write
    answers: dict[int, WrittenAnswer]  # by student id

    @property
    def waiting(self) -> int:
        return sum(answer.is_waiting for answer in self.answers.values())

    @property
    def in_order(self) -> list[WrittenAnswer]:
        return sorted(
            self.answers.values(), key=lambda answer: get_args(MarkingStatus).index(answer.status)
        )


def questions_to_mark(
    connection: Connection, work: Classwork, teacher: int | None = None
) -> dict[str, QuestionToMark]:
    """Return the written questions by step id, with this teacher's drafts."""
    questions = {
        step.id: QuestionToMark(
            step, {student.id: WrittenAnswer(student) for student in work.in_chat}
        )
        for step in work.steps(Write)
    }
    ids, lesson = [student.id for student in work.in_chat], work.lesson.key
    theirs = (
        select(answers.c.id)
        .join_from(answers, attempts)
        .where(attempts.c.student_id.in_(ids), attempts.c.lesson == lesson)
    )
    sent = defaultdict(list)
    query = select(comments).where(comments.c.answer_id.in_(theirs)).order_by(comments.c.id)
    for row in connection.execute(query):
        sent[row.answer_id].append(SentComment(row.text, row.at))
    fixed = connection.execute(select(corrections).where(corrections.c.answer_id.in_(theirs)))
    corrected = {row.answer_id: READING.load(row.reading) for row in fixed}

    for student in work.in_chat:
        for given in student.answers:
            if given.step in questions:
                _add(questions[given.step].answers[student.id], given, sent, corrected)
    given_marks = select(marks).where(marks.c.student_id.in_(ids), marks.c.lesson == lesson)
    for row in connection.execute(given_marks):
        if row.step in questions:
            written = questions[row.step].answers[row.student_id]
            written.points, written.seen = row.points, row.seen
    if teacher is not None:
        drafts = select(comment_drafts).filter_by(teacher_id=teacher, lesson=lesson)
        for row in connection.execute(drafts.where(comment_drafts.c.student_id.in_(ids))):
            if row.step in questions:
                questions[row.step].answers[row.student_id].draft = row.text
    return questions


def _add(
    written: WrittenAnswer,
    given: StoredAnswer,
    sent: dict[int, list[SentComment]],
    corrected: dict[int, Reading],
) -> None:
    attempt = written.student.attempts[given.attempt_id]
    step = attempt.lesson.step(given.step)
    if not isinstance(step, Write):  # in this student's version, the id is another kind of step's
        return
    is_words = given.kind in ("written", "addition")
    if is_words and given.verdict != "unmarked":
        written.gave_up = given.verdict
        return
    version = next(
        (version for version in reversed(written.versions) if version.attempt is attempt), None
    )
    if is_words:
        if version is None or given.kind == "written":
            version = AnswerVersion(attempt, step)
        else:
            written.versions.remove(version)
        written.versions.append(version)
        version.parts.append(given)
        version.comments += sent.get(given.id, ())
        version.corrected = corrected.get(given.id)  # an earlier one was made on fewer words
    if version:
        version.is_disputed |= given.kind == "dispute"
        if given.kind == "check":
            version.checks.append(given)
        if given.reading:
            version.automatic = READING.load(given.reading)
