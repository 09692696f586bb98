"""How well a student holds each skill, and when it is due for review.

Both are worked out from first tries at questions, so nothing else needs storing.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal

from fsrs import Card, Rating, Scheduler

from dialogue.lessons.schema.skills import SKILL_NAMES, Skill
from dialogue.school.progress import OpeningTry, first_tries

Level = Literal["needs work", "getting there", "secure"]

RECENT = 20  # first tries at one skill that count
_SECURE_AFTER = 3  # right in a row
# Reviews are days apart, and the same answers always give the same dates.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


@dataclass(frozen=True)
class Mastery:
    skill: Skill
    tries: tuple[OpeningTry, ...]  # the recent ones, oldest first

    @property
    def name(self) -> str:
        return SKILL_NAMES[self.skill]

    @property
    def asked(self) -> int:
        return len(self.tries)

    @property
    def right(self) -> int:
        return sum(it.is_right for it in self.tries)

    @property
    def level(self) -> Level:
        if not self.tries[-1].is_right:
            return "needs work"
        streak = sum(it.is_right for it in self.tries[-_SECURE_AFTER:])
        return "secure" if streak == _SECURE_AFTER else "getting there"

    @cached_property
    def due(self) -> datetime:
        """A miss is due at once. After a right answer, FSRS says when it may start to fade."""
        if self.level == "needs work":
            return self.tries[-1].at
        card = Card(card_id=0, due=self.tries[0].at)
        for it in self.tries:
            rating = Rating.Good if it.is_right else Rating.Again
            card, _ = _SCHEDULER.review_card(card, rating, it.at)
        return card.due


def masteries(tries: Iterable[OpeningTry]) -> list[Mastery]:
    """For each skill that has been tried, from tries that come oldest first."""
    by_skill = defaultdict(list)
    for it in first_tries(tries):
        by_skill[it.skill].append(it)
    return [Mastery(it, tuple(by_skill[it][-RECENT:])) for it in SKILL_NAMES if it in by_skill]
