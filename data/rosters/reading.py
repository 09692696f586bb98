"""From the bytes of a class list to a `Roster`, or to the first thing that is wrong with it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from data.rosters.cells import read_details
from data.rosters.columns import NAME_PARTS, Columns, find_columns, is_heading
from data.rosters.roster import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, BadRoster, Details, Roster
from data.school.rules import Invalid
from dialogue.answers.words import words
from dialogue.authoring.faults import Unreadable, shown
from dialogue.authoring.sheets import Row, decode, read_rows
from dialogue.wording import series

Cells = dict[str, str]  # by what their columns hold

_ZIP = b"PK\x03\x04"
# Rows that gradebooks add, and the sums that people put at the foot of a list.
_NO_STUDENT = re.compile(
    r"(max )?points( possible)?|date|(class )?average|(manual|automatic) posting|muted"
    r"|totals?( \w+)?( \d+)?|\d+ (students|pupils|rows)( in total)?|"
)
_TITLE = re.compile(
    r"(?i)\b(class|roster|register|report|names|students|pupils|(year|grade|period) \w+)\b"
    r"|\b(group|homeroom|school|academy|college|semester|science|biology|chemistry"
    r"|physics|maths?|mathematics|computing|technology|geography|history)\b"
    r"|:$|^(#|sep=)"
)
# Each marks a title, unless the names at the foot of the list have it too.
_UNLIKE_A_NAME = (
    re.compile(r"(?<=\s)\d|\b\d+[^\W\d]"),  # such as "7B" or "2026", but not the "1." of a list
    re.compile(r"(?i)^(mrs?|ms|mx|miss|dr)\b\.? "),
)
# Every other role of OneRoster, Moodle and Canvas. A teacher's own "Captain" is still a student.
_ADULT = re.compile(
    r"(?i)teacher|instructor|admin|aide|assistant|^ta\b|guardian|parent|relative|proctor|observer"
    r"|staff|manager|designer|counsel|principal"
)
_WITH_EMAIL = re.compile(r"(.*?)[\s,]*<?([^\s,<]+@[^\s,>]+)>?")
_ADD_HEADINGS = "Add a heading row, such as “First name, Last name, ID, Email”."


def read_roster(content: bytes, class_name: str = "") -> Roster:
    """`class_name` picks the sheet, in a workbook that has one for each class, and is a title."""
    if len(content) > MAX_BYTES:
        raise BadRoster(f"This file is too large. The limit is {MAX_BYTES // 10**6} MB.")
    if content.startswith(_ZIP):
        return _read_workbook(content, class_name)
    try:
        text = decode(content)
        rows = list(islice(read_rows(text), MAX_ROWS + 1))
    except Unreadable as error:
        raise BadRoster.at(error.line, str(error)) from None
    if len(rows) > MAX_ROWS:
        raise BadRoster.at(rows[-1][0], f"A list may have up to {MAX_ROWS:,} rows.")
    _check_rows(rows)
    return _read_rows(
        rows, class_name, commas_in_names=", " in text and not re.search(r"\w *[\t;] *\w", text)
    )


def _read_workbook(content: bytes, class_name: str) -> Roster:
    from data.rosters.workbook import read_sheets

    sheets = read_sheets(content) or {"": []}
    name = max(
        sheets, key=lambda it: (words(it) == words(class_name), bool(find_columns(sheets[it])))
    )
    roster = _read_rows(sheets[name], class_name, commas_in_names=False)
    if len(sheets) == 1:
        return roster
    note = f"Only the sheet {shown(name)} was read. To use another, give it this class's name."
    return replace(roster, notes=(note, *roster.notes))


def _check_rows(rows: list[Row]) -> None:
    width = max((len(cells) for _, cells in rows), default=0)
    for number, cells in rows:
        if len(cells) > MAX_COLUMNS:
            raise BadRoster.at(number, f"A list may have up to {MAX_COLUMNS:,} columns.")
        # A quote left open swallows the rows after it, up to the next quote.
        broken = [cell for cell in cells if re.search("[\r\n]", cell)]
        if broken and (not 1 < len(cells) == width or any(it.endswith('"') for it in broken)):
            raise BadRoster.at(number, "A quote opens in this row and is not closed on its line.")


def _read_rows(rows: list[Row], class_name: str, commas_in_names: bool) -> Roster:
    columns = find_columns(rows)
    first = columns.row if columns else _first_name_row(rows, class_name)
    left_out: defaultdict[str, list[str]] = defaultdict(list)
    for number, cells in rows:
        if number < first:
            left_out["a title"].append(f"row {number} ({shown(' '.join(cells))})")
    body = [row for row in rows if row[0] >= first + bool(columns)]
    students: dict[int, Details] = {}
    first_rows: dict[str, int] = {}
    for number, row in _picked(body, columns, commas_in_names):
        if reason := _why_left_out(row):
            left_out[reason].append(f"row {number}")
            continue
        try:
            student = read_details(row)
        except Invalid as error:
            raise BadRoster.at(number, str(error)) from None
        key = student.school_id or student.email
        earlier = first_rows.setdefault(key.casefold(), number) if key else number
        if earlier == number:
            students[number] = student
        elif words(students[earlier].name) == words(student.name):
            left_out["listed twice"].append(f"row {number}")
        else:
            raise BadRoster.at(
                number,
                f"{shown(student.name)} and {shown(students[earlier].name)}, in row {earlier}, "
                f"both have {shown(key)}. Each student needs their own id or email.",
            )
    if not students:
        raise BadRoster("There are no students in this list.")
    notes = [f"Left out as {reason}: {series(where)}." for reason, where in left_out.items()]
    is_bare = not columns and first in students and not students[first].email
    return Roster(students, tuple(notes), may_have_title=is_bare and len(students) > 1)


def _first_name_row(rows: list[Row], class_name: str) -> int:
    """In a list with no headings, a title gives itself away by its words or its shape."""
    texts = [", ".join(filter(None, cells)) for _, cells in rows]
    names = [text for text in texts[-3:] if not _TITLE.search(text)][-2:]
    signs = [it for it in _UNLIKE_A_NAME if not all(map(it.search, names))]
    all_last_first = all("," in text for text in names)
    for place, (number, _) in enumerate(rows):
        text, after = texts[place], rows[place + 1 : place + 4]
        is_set_apart = bool(after) and after[-1][0] > number + len(after)
        if "@" in text or not (
            _TITLE.search(text)
            or any(it.search(text) for it in signs)
            or words(text) == words(class_name) != []
            or (all_last_first and is_set_apart and not any("," in it for it in texts[: place + 1]))
        ):
            return number
    return 0


def _picked(
    rows: list[Row], columns: Columns | None, commas_in_names: bool
) -> Iterator[tuple[int, Cells]]:
    for number, cells in rows:
        if columns is None or (columns.width == 1 and len(cells) > 1):
            yield number, _unheaded(number, cells, commas_in_names)
        elif any(cells[columns.width :]):
            raise BadRoster.at(
                number, "This row has more cells than there are headings. Is there a stray comma?"
            )
        else:
            yield number, columns.pick(cells)


def _unheaded(number: int, cells: list[str], commas_in_names: bool) -> Cells:
    """Only a name and an email speak for themselves. A number may be an id or a place in line."""
    filled = [" ".join(cell.split()) for cell in cells if cell]
    parts = [cell for cell in filled if "@" not in cell]
    if len(parts) > 1 + commas_in_names or (
        len(parts) > 1 and any(it[-1].isdigit() for it in parts)
    ):
        raise BadRoster.at(
            number,
            f"It is not clear what {series(map(shown, filled), most=4)} are. {_ADD_HEADINGS} "
            "Or give one name a line.",
        )
    line = ", ".join(sorted(filled, key=lambda cell: "@" in cell))
    if "@" in line and (both := _WITH_EMAIL.fullmatch(line[:500])):
        return {"name": both[1], "email": both[2]}
    return {"name": line}


def _why_left_out(row: Cells) -> str:
    own = [cell for key, cell in row.items() if key not in ("role", "status")]
    name = words(" ".join(cell for key, cell in row.items() if key in NAME_PARTS))
    if all(_NO_STUDENT.fullmatch(" ".join(words(cell))) or is_heading(cell) for cell in own):
        return "not a student"
    if "canvas_id" in row and sorted(name) == ["student", "test"]:
        return "Canvas's test student"
    if _ADULT.search(row.get("role", "")):
        return "staff or family"
    return "marked for deletion" if words(row.get("status", "")) == ["tobedeleted"] else ""
