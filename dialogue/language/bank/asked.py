"""Model-written questions, each with the step where it was asked and the entries that answer it.

They show how students put things, and what is often asked at each step in any language.
"""

import csv
from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from itertools import permutations
from typing import NamedTuple

from dialogue.language.language import ENGLISH

FILE = ENGLISH.folder / "asked.csv"

_ANYWHERE = "*"
_DOUBT = 2  # questions' worth, so that one or two do not settle a chance


class Asked(NamedTuple):
    lesson: str  # or a kind of project
    step: str
    text: str
    wants: tuple[str, ...]  # ids, or else "define" for a word's meaning, or "none"
    writer: int  # questions by one writer are alike, so a fair test holds them all back

    @property
    def place(self) -> str:
        """Its "lesson/step", or "project" for any stage of any project."""
        return "project" if self.lesson.endswith("project") else f"{self.lesson}/{self.step}"


class Demand:
    """How often each entry was wanted at each place, and with which others, all by their ids."""

    def __init__(self, asked: Iterable[Asked], entries: Container[str]) -> None:
        self._wanted: dict[str, Counter[str]] = defaultdict(Counter)
        self._together: Counter[tuple[str, str, str]] = Counter()
        for question in asked:
            wants = [id for id in question.wants if id in entries]
            for place in (question.place, _ANYWHERE):
                self._wanted[place].update(wants)
                self._together.update((place, *pair) for pair in permutations(wants, 2))

    def at(self, place: str) -> Counter[str]:
        return self._wanted.get(place) or Counter()

    def overlap(self, entry: str, other: str, place: str) -> float:
        """Return the chance that an entry will do for a question that another answers."""
        chance = 0.0
        for scope in (_ANYWHERE, place):  # few are asked at one place, so the rest have a say
            together = self._together.get((scope, entry, other), 0)
            chance = (together + _DOUBT * chance) / (self.at(scope).get(other, 0) + _DOUBT)
        return chance


def read_asked() -> list[Asked]:
    with FILE.open(encoding="utf-8", newline="") as file:
        _header, *rows = csv.reader(file)
    return [
        Asked(lesson, step, text, tuple(wants.split()), int(writer))
        for lesson, step, text, wants, writer in rows
    ]
