"""Marks for a school's gradebook, as percentages. A lesson has a quiz column and a mark column.

The quiz counts first tries, once the lesson is complete. No score is an empty cell, never a zero.
Guests are in no gradebook.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import BinaryIO, Literal, NamedTuple

from data.exports import FormatName
from data.exports.export import Export
from data.exports.student_work import LessonResult
from data.exports.students import ExportedStudent
from data.exports.tables import Row
from data.exports.text import csv_lines
from data.school.rosters.roster import real_id
from data.school.validation import in_order
from dialogue.language.wording import count
from dialogue.lessons.schema.lesson import id_in
from dialogue.school.progress import FULL_MARKS, STATUS_WORDS

_SCORES = ("quiz", "teacher's mark")
_MOODLE_KEYS: Mapping[str, Callable[[ExportedStudent], str | None]] = {
    "ID number": lambda student: real_id(student.school_id),
    "Email address": lambda student: student.email,
}
# Neither gradebook has a cell that means "leave this grade as it is".
_ERASES = (
    "An empty cell erases any grade typed in {} for these columns. Enter such marks here first"
)


class Advice(NamedTuple):
    text: str
    students: Sequence[ExportedStudent] = ()  # whom it is about

    def __str__(self) -> str:
        names = ", ".join(student.name for student in self.students)
        return f"{self.text}: {names}." if names else f"{self.text}."


class _Result(NamedTuple):
    quiz: int | None = None
    mark: int | None = None
    status: str = STATUS_WORDS["not started"]

    def scores(self, excused: Literal["EX", "Excused"] | None) -> tuple[int | str | None, ...]:
        is_excused = self.status == STATUS_WORDS["excused"]
        return (excused, excused) if is_excused else (self.quiz, self.mark)


@dataclass(frozen=True, slots=True)
class _Gradebook:
    titles: Sequence[str]
    lines: Sequence[tuple[ExportedStudent, Sequence[_Result]]]  # in order of surname

    def headings(self, *columns: str) -> list[str]:
        return [f"{title}: {column}" for title in self.titles for column in columns]


def write_canvas(export: Export, file: BinaryIO) -> None:
    book = _gradebook(export)
    lessons = book.headings(*_SCORES)
    rows: list[Row] = [("Points Possible", "", "", "", "", *[FULL_MARKS] * len(lessons))]
    for student, results in book.lines:
        # Canvas takes any row whose name holds these words for the row above.
        name = ", ".join(filter(None, _names(student))).replace(
            "Points Possible", "Points possible"
        )
        # A roster without SIS ids gives Canvas's own as the school id.
        sis_id = real_id(student.school_id) if student.school_id != student.canvas_id else None
        scores = (score for result in results for score in result.scores(excused="EX"))
        rows.append((name, student.canvas_id, sis_id, student.email, student.class_name, *scores))
    _write(file, ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *lessons], rows)


def write_moodle(export: Export, file: BinaryIO) -> None:
    """Write Moodle's CSV with no empty key, which would stop or misdirect the import."""
    book = _gradebook(export)
    key = _MOODLE_KEYS[_moodle_key([student for student, _ in book.lines])]
    lines = [(student, results) for student, results in book.lines if key(student)]
    keys = {
        heading: read
        for heading, read in _MOODLE_KEYS.items()
        if all(read(student) for student, _ in lines)
    }
    rows = (
        (*_names(student)[::-1], *(read(student) for read in keys.values()), *_cells(results))
        for student, results in lines
    )
    _write(file, ["First name", "Last name", *keys, *book.headings(*_SCORES, "feedback")], rows)


def write_classroom(export: Export, file: BinaryIO) -> None:
    book = _gradebook(export)
    lines = sorted(book.lines, key=lambda line: (line[0].class_name, line[0].class_id))
    rows = (
        (*_names(student), student.email, student.class_name, *_cells(results, excused="Excused"))
        for student, results in lines
    )
    lessons = book.headings(*_SCORES, "status")
    _write(file, ["Last Name", "First Name", "Email Address", "Class", *lessons], rows)


def advice(format: FormatName, everyone: Iterable[ExportedStudent]) -> list[Advice]:
    """What the teacher should know before importing."""
    students = [student for student in everyone if student.class_id is not None]
    found = []
    if format == "canvas":
        found.append(Advice(_ERASES.format("Canvas")))
        if unsure := [student for student in students if not _has_canvas_key(student)]:
            found.append(
                Advice(f"Canvas must match {_count_students(unsure)} by name alone", unsure)
            )
    elif format == "moodle":
        key = _moodle_key(students)
        left_out = [student for student in students if not _MOODLE_KEYS[key](student)]
        if len(left_out) == len(students):
            found.append(Advice("The file has no rows, since nobody has a school ID or email"))
        else:
            found.append(Advice(_ERASES.format("Moodle")))
            found.append(Advice(f"Have Moodle identify users by {key}"))
        if left_out:
            found.append(
                Advice(f"The file leaves out {_count_students(left_out)} with no {key}", left_out)
            )
    return found


def _has_canvas_key(student: ExportedStudent) -> bool:
    return bool(student.canvas_id or real_id(student.school_id) or student.email)


def _count_students(students: Sequence[ExportedStudent]) -> str:
    return count(len(students), "student")


def _moodle_key(students: Sequence[ExportedStudent]) -> str:
    """The column that matches the most of them."""
    return max(_MOODLE_KEYS, key=lambda key: sum(map(bool, map(_MOODLE_KEYS[key], students))))


def _gradebook(export: Export) -> _Gradebook:
    """Read the whole gradebook at once, since its columns depend on every student."""
    titles: dict[str, str] = {}
    found = []
    for records in export.student_records():
        if records.student.class_id is not None:
            titles |= {key: records.title(key) for key in records.results if key not in titles}
            found.append(
                (records.student, {id: _result(result) for id, result in records.results.items()})
            )
    lessons = [key for key in {**export.request.titles, **titles} if key in titles]
    found.sort(key=lambda line: [in_order(name) for name in _names(line[0])])
    return _Gradebook(
        _distinct({key: titles[key] for key in lessons}),
        [(student, [theirs.get(key, _Result()) for key in lessons]) for student, theirs in found],
    )


def _distinct(titles: Mapping[str, str]) -> list[str]:
    """Return a different heading for each lesson, since Canvas finds a column by its heading."""
    uses = Counter(titles.values())
    ids = Counter(map(id_in, titles))
    tags = {key: id_in(key) if ids[id_in(key)] == 1 else key for key in titles}
    return [
        title if uses[title] == 1 else f"{title} [{tags[key]}]" for key, title in titles.items()
    ]


def _result(result: LessonResult) -> _Result:
    progress = result.progress
    status = result.homework or progress.stage
    words = "Missing" if status == "missing" else STATUS_WORDS[status]
    if progress.is_on_paper and status != "excused":
        words = "Marked by hand"
    return _Result(progress.quiz_percent, progress.mark, words)


def _cells(
    results: Iterable[_Result], excused: Literal["Excused"] | None = None
) -> Iterator[object]:
    return (cell for result in results for cell in (*result.scores(excused), result.status))


def _names(student: ExportedStudent) -> tuple[str, str]:
    """The last name and the first. Without a roster's word for it, the last is the last word."""
    name, surname = student.name, student.surname
    # As whole words, since the student may have been renamed.
    if surname and (found := re.fullmatch(rf"(.*[ ,])?{re.escape(surname)}([ ,].*)?", name)):
        return surname, " ".join(filter(None, (part.strip(" ,") for part in found.groups(""))))
    first, _, last = name.rpartition(" ")
    return last, first.strip(" ,")


def _write(file: BinaryIO, headings: Sequence[str], rows: Iterable[Row]) -> None:
    file.writelines(map(str.encode, csv_lines(headings, rows)))
