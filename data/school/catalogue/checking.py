"""The check of `labeltutor lesson check`, on files that arrive as bytes."""

from dataclasses import dataclass

from dialogue.lessons.authoring.lesson_file import read_lesson
from dialogue.lessons.authoring.playthrough import play
from dialogue.lessons.faults import Fault, Unreadable

LESSON_FILE = "lesson"  # what faults call it


@dataclass(frozen=True, slots=True)
class Checked:
    stored: str | None  # the lesson, if it has no faults
    faults: list[Fault]
    notes: list[Fault]
    names_a_file: bool


def check_upload(content: bytes, table: bytes, taken: dict[str, str]) -> Checked:
    """Check and play a lesson. `taken` says, for each lower-case id, why it is not free."""
    asked_for = []

    def read_beside(name: str) -> bytes:
        asked_for.append(name)
        if not table:
            raise Unreadable("Choose it as the data file, below.")
        return table  # under any name, since browsers rename what is downloaded twice

    reading = read_lesson(LESSON_FILE, content, read_beside)
    if reading.lesson and (why := taken.get(reading.lesson.id.casefold())):
        reading.report([(("id",), f"This id is taken, by {why}. Choose another.")])
    if reading.lesson:
        reading.report(play(reading.lesson))
    stored = reading.lesson.stored if reading.lesson else None
    return Checked(stored, reading.faults, reading.notes, bool(asked_for))
