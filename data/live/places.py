"""How far students have got in each attempt."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, Select, select

from data.lessons import load_lesson
from data.tables.chat import answers, attempts
from dialogue.schema.lesson import Lesson


@dataclass(frozen=True, slots=True)
class Place:
    lesson: Lesson  # in the version that they began
    first_tries: tuple[bool, ...]  # whether each question was right at once, in order
    id: int  # the attempt's
    kind: str
    step: str | None
    tries: int  # at that step
    active_at: datetime
    completed_at: datetime | None

    @property
    def is_under_way(self) -> bool:
        return self.kind == "lesson" and self.completed_at is None

    @property
    def steps(self) -> int:
        return len(self.lesson.sequence) - 1

    @property
    def steps_done(self) -> int:
        return self.lesson.position[self.step] if self.is_under_way and self.step else self.steps

    @property
    def part(self) -> str:
        return self.lesson.parts[self.step] if self.is_under_way and self.step else ""


def places_of(connection: Connection, whose: Select[int]) -> dict[int, list[Place]]:
    """Each student's attempts, oldest first."""
    theirs = attempts.c.student_id.in_(whose)
    first = (
        select(answers.c.attempt_id, answers.c.verdict)
        .join_from(attempts, answers)
        .where(theirs, attempts.c.kind == "lesson")
        .where(answers.c.kind == "question", answers.c.try_number == 1)
        .order_by(answers.c.id)
    )
    first_tries = defaultdict(list)
    for attempt, verdict in connection.execute(first).all():
        first_tries[attempt].append(verdict == "correct")

    columns = attempts.c["id", "kind", "step", "tries", "active_at", "completed_at"]
    query = select(attempts.c.student_id, attempts.c.lesson, attempts.c.version, *columns).where(
        theirs
    )
    found = defaultdict(list)
    for student, key, version, *row in connection.execute(query.order_by(attempts.c.id)).all():
        lesson, tries = load_lesson(connection, key, version), tuple(first_tries[row[0]])
        found[student].append(Place(lesson, tries, *row))
    return found
