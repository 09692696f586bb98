"""Model-written questions, each with the step where it was asked and the entries that answer it.

They show how students put things, and what is often asked at each step in any language.
"""

import csv
from typing import NamedTuple

from dialogue.language.language import ENGLISH

FILE = ENGLISH.folder / "asked.csv"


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


def read_asked() -> list[Asked]:
    with FILE.open(encoding="utf-8", newline="") as file:
        _header, *rows = csv.reader(file)
    return [
        Asked(lesson, step, text, tuple(wants.split()), int(writer))
        for lesson, step, text, wants, writer in rows
    ]
