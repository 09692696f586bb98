"""How far students have got in each attempt."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, Select, select

from data.storage.lesson_versions import load_lesson
from data.storage.tables.chat import attempts
from dialogue.lessons.schema.lesson import Lesson


@dataclass(frozen=True, slots=True)
class AttemptPosition:
    lesson: Lesson  # in the version that they began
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


def positions_of(connection: Connection, whose: Select[int]) -> dict[int, list[AttemptPosition]]:
    """Each student's attempts, oldest first."""
    columns = attempts.c["id", "kind", "step", "tries", "active_at", "completed_at"]
    query = select(*attempts.c["student_id", "lesson", "version"], *columns).order_by("id")
    rows = connection.execute(query.where(attempts.c.student_id.in_(whose)))
    found = defaultdict(list)
    for student, key, version, *row in rows.all():
        found[student].append(AttemptPosition(load_lesson(connection, key, version), *row))
    return found
