"""What is kept of a class list. Every other column of the file is dropped as it is read."""

import re
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field

from data.school.validation import MAX_EMAIL, Invalid
from dialogue.lessons.faults import shown

MAX_BYTES = 5_000_000
MAX_ROWS = 10_000
MAX_COLUMNS = 1_000
MAX_NAME = MAX_ID = 100

# A Moodle grading worksheet numbers its rows so, for that one assignment.
_PARTICIPANT = re.compile(r"(?i)(participante?|teilnehmer/in|deelnemer)[ _]*\d+")
# Held to when a roster comes back from its preview.
_Text = Annotated[str, Field(min_length=1, max_length=MAX_EMAIL)]


class BadRoster(Invalid):
    """A list cannot be read. The text names the row, if one is at fault, and the cause."""

    @classmethod
    def at(cls, row: int, cause: str) -> Self:
        return cls(f"Row {row}: {cause}" if row else cause)


class UnclearEncoding(BadRoster):
    """A fault that the teacher can mend by choosing the encoding."""


class UnclearColumns(BadRoster):
    """A fault that the teacher can mend by saying which column is which."""


@dataclass(frozen=True, slots=True)
class Choices:
    """What the teacher has said about how to read a list."""

    encoding: str = ""
    columns: tuple[str, ...] = ()  # for each in order, a key of `FIELDS` or nothing
    has_headings: bool = True
    ask_columns: bool = False  # even if the headings seem clear


@dataclass(frozen=True, slots=True)
class Details:
    """One student's details, named after the columns of `Student`."""

    name: _Text  # "First Last"
    surname: _Text | None = None  # only where the list marks it out
    school_id: _Text | None = None
    canvas_id: _Text | None = None
    email: _Text | None = None


@dataclass(frozen=True, slots=True)
class Roster:
    rows: Annotated[dict[int, Details], Field(max_length=MAX_ROWS)]  # by their numbers in the file
    notes: tuple[str, ...] = ()  # what was left out, and why
    may_have_title: bool = False  # with no headings, nothing tells "Blue Tigers" from a name

    def without_title(self) -> "Roster":
        if len(self.rows) < 2:
            return self
        (number, title), *rest = self.rows.items()
        note = f"Left out as a title: row {number} ({shown(title.name)})."
        return Roster(dict(rest), (*self.notes, note), may_have_title=len(rest) > 1)


def real_id(school_id: str | None) -> str | None:
    """The id, unless it is a Moodle participant number, by which no system finds a student."""
    return None if _PARTICIPANT.fullmatch(school_id or "") else school_id
