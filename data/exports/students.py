"""Whose work an export holds. A selection is a query for student ids, so it can be any size."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, Select, func, select

from data.school.classes import taught_by
from data.storage.membership import IS_STUDENT_OR_GUEST, in_class
from data.storage.tables.chat import students
from data.storage.tables.school import classes
from dialogue.school import codes

Selection = Select[int]

_HIDDEN = "[personal code]"
_GROUP = f"[{codes.ALPHABET}]{{4}}"
# The tutor also says codes that are not this student's own: a pass, or that of a chat left behind.
_SAID_CODE = re.compile(rf"{_GROUP}-{_GROUP}-{_GROUP}|(?<=start=)(?:{_GROUP}){{3}}")


@dataclass(frozen=True)
class ExportedStudent:
    id: int
    name: str
    code: str
    class_id: int | None
    class_name: str | None
    timezone: str | None
    surname: str | None
    school_id: str | None
    canvas_id: str | None
    email: str | None
    on_roster: bool
    joined_at: datetime | None

    def local(self, at: datetime) -> datetime:
        """Return the time in their class's zone, or for a guest in this computer's."""
        return at.astimezone(ZoneInfo(self.timezone) if self.timezone else None)

    def without_codes(self, text: str) -> str:
        """Hide personal codes in the text, since they would let any reader of a file sign in."""
        text = self._own_code.sub(_HIDDEN, text)
        return _SAID_CODE.sub(_HIDDEN, text) if "-" in text or "start=" in text else text

    @cached_property
    def _own_code(self) -> re.Pattern[str]:
        """A pattern for their personal code, however it was typed."""
        return re.compile(r"[\s\-–.]*".join(f"[{char}{char.lower()}]" for char in self.code))


@dataclass(frozen=True, slots=True)
class ExportScope:
    """Whose work to export. Each field narrows it, from every student and guest."""

    teacher: int | None = None
    class_id: int | None = None
    student: int | None = None

    @property
    def selection(self) -> Selection:
        whose = select(students.c.id).where(IS_STUDENT_OR_GUEST)
        if self.teacher is not None:
            whose = whose.where(students.c.class_id.in_(taught_by(self.teacher)))
        if self.class_id is not None:
            whose = whose.where(in_class(self.class_id))
        if self.student is not None:
            whose = whose.where(students.c.id == self.student)
        return whose.correlate(None)


_STUDENTS = (
    select(
        *students.c["id", "name", "code", "class_id"],
        *classes.c["name", "timezone"],
        *students.c["surname", "school_id", "canvas_id", "email", "on_roster", "joined_at"],
    )
    .outerjoin_from(students, classes)
    .order_by(classes.c.name.nulls_last(), classes.c.id, func.lower(students.c.name), students.c.id)
    .execution_options(yield_per=500)
)


def students_in(connection: Connection, whose: Selection) -> Iterator[ExportedStudent]:
    """Yield the students class by class and by name, with guests last."""
    return (
        ExportedStudent(*row)
        for row in connection.execute(_STUDENTS.where(students.c.id.in_(whose)))
    )
