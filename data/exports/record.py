"""What goes into the learning record that a student hands in."""

from dataclasses import dataclass, replace
from datetime import date

from sqlalchemy import Connection, select

from core.lab import LabState
from data.exports import filename
from data.exports.students import students_in
from data.school.progress import progress_of
from data.storage.tables.chat import attempts
from data.storage.transcripts import load_attempt, records_of
from dialogue.lab.context import LabContext
from dialogue.lab.pictures import run_picture
from dialogue.language.marks import without_marks
from dialogue.school.progress import LessonProgress
from dialogue.turn.learning_record import RecordEntry, sections
from dialogue.turn.records import Run
from dialogue.turn.replies import Picture
from dialogue.turn.state import Attempt

MOST_PICTURES = 20  # of the newest runs. A lab can hold any number, and each has its line.


@dataclass(frozen=True, slots=True)
class RecordSection:
    title: str
    entries: tuple[tuple[RecordEntry, Picture | None], ...]


@dataclass(frozen=True, slots=True)
class LearningRecord:
    name: str
    class_name: str | None
    title: str
    day: date  # of its completion, or else of the newest work
    standing: str
    sections: tuple[RecordSection, ...]

    @property
    def filename(self) -> str:
        return filename(self.name, self.title, "learning record", suffix=".docx")

    @property
    def pictures(self) -> set[Picture]:
        return {picture for it in self.sections for _, picture in it.entries if picture}


def learning_record(connection: Connection, attempt: int) -> LearningRecord:
    row = connection.execute(select(attempts).where(attempts.c.id == attempt)).one()
    [student] = students_in(connection, select(attempts.c.student_id).filter_by(id=attempt))
    theirs = load_attempt(connection, attempt, row.lesson, row.version, row.state)
    lesson, history = theirs.lesson, records_of(connection, attempt)
    progress = progress_of(connection, [row.student_id], row.lesson)[row.student_id][row.lesson]
    runs = [it for it in history if isinstance(it, Run)][-MOST_PICTURES:]
    lab = LabContext(lesson, LabState())
    pictures = {f"Run {it.number}": run_picture(lab, it.trial) for it in runs}

    def illustrated(entry: RecordEntry) -> tuple[RecordEntry, Picture | None]:
        return replace(entry, text=student.without_codes(without_marks(entry.text))), pictures.get(
            entry.about
        )

    return LearningRecord(
        student.name,
        student.class_name,
        lesson.title,
        student.local(row.completed_at or row.active_at).date(),
        _standing(theirs, progress),
        tuple(
            RecordSection(title, tuple(map(illustrated, entries)))
            for title, entries in sections(theirs, history, progress).items()
        ),
    )


def _standing(attempt: Attempt, progress: LessonProgress) -> str:
    if attempt.kind == "lab":
        return "Lab work"
    if not progress.is_finished:
        return "Not finished yet"
    elsewhere = "marked by the teacher" if progress.is_on_paper else "in another attempt"
    return (
        "Complete" if attempt.state.completed else f"Complete ({elsewhere}). This attempt is not."
    )
