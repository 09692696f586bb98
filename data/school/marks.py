"""The teacher's mark for a lesson, which is what gradebooks get. Quiz results play no part in it.

A written answer earns 0 to 3 points. The lesson mark is a student's points as a percentage of the
most that their marked answers could earn, unless the teacher has entered one by hand.
"""

from dataclasses import dataclass
from fractions import Fraction

from sqlalchemy import Connection, Integer, func, select

from data.tables.chat import students
from data.tables.marks import hand_marks, marks

SCALE = ("Not yet", "A start", "Nearly", "Got it")  # by points
MOST_POINTS = len(SCALE) - 1
FULL_MARKS = 100


@dataclass(frozen=True, slots=True)
class LessonMark:
    points: int = 0
    marked: int = 0  # answers
    by_hand: int | None = None

    @property
    def possible(self) -> int:
        return self.marked * MOST_POINTS

    @property
    def percent(self) -> int:
        if self.by_hand is not None:
            return self.by_hand
        return as_percent(Fraction(self.points, self.possible))


def as_percent(share: Fraction) -> int:
    """A half rounds up."""
    return int(share * FULL_MARKS + Fraction(1, 2))


def lesson_marks(connection: Connection, class_id: int) -> dict[tuple[int, str], LessonMark]:
    """By student id and lesson id. No mark is no entry, which is not a mark of zero."""
    in_class = students.c.class_id == class_id
    points = func.sum(marks.c.points).cast(Integer)  # PostgreSQL's sums are decimals
    totals = (
        select(marks.c.student_id, marks.c.lesson, points, func.count())
        .join(students)
        .where(in_class, marks.c.points.is_not(None))
        .group_by(marks.c.student_id, marks.c.lesson)
    )
    earned = {(who, lesson): (got, of) for who, lesson, got, of in connection.execute(totals)}
    typed = connection.execute(select(hand_marks).join(students).where(in_class))
    by_hand = {(row.student_id, row.lesson): row.percent for row in typed}
    return {
        key: LessonMark(*earned.get(key, (0, 0)), by_hand.get(key))
        for key in earned.keys() | by_hand.keys()
    }
