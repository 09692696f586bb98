"""What is wrong with an author's file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from dialogue.language.wording import clip, series

FieldPath = tuple[str | int, ...]  # the keys and list places that lead to a value in a lesson file
Problem = tuple[FieldPath, str]


@dataclass(frozen=True, order=True, slots=True)
class Fault:
    file: str
    line: int  # 0 for the file as a whole
    within: str  # "step warm-up", "row 7, column length" or nothing
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(filter(None, [place, self.within, self.message]))


class Unreadable(Exception):
    """Reading a file cannot go on. The text tells its author why."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


def shown(value: object) -> str:
    """An author's words, cut to a part of one line."""
    return f"“{clip(' '.join(str(value)[:200].split()), 60)}”"


def suggestion(word: str, known: Iterable[str]) -> str:
    """The known word that was probably meant, or else those to choose from."""
    names = {name.casefold(): name for name in known}
    if near := get_close_matches(word[:100].casefold(), names, n=1):
        return f"Did you mean “{names[near[0]]}”?"
    return f"Use {series(names.values(), last='or', most=20)}."
