"""Every table in one workbook, with nothing lost to a spreadsheet's limits."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from datetime import datetime
from tempfile import TemporaryFile
from typing import Any, BinaryIO

from data.exports import spreadsheet
from data.exports.export import Export
from data.exports.sheets import FURTHER, PERSONAL
from data.exports.spreadsheet import Sheet, Value
from data.exports.tables import TABLES, Row
from data.exports.text import as_json

_PIECE = spreadsheet.MOST_UNITS // 2  # characters, which fit a cell even as emoji
_LONG_CELLS = "long cells"

_AS_CELL: Mapping[type, Callable[[Any], Value]] = {
    datetime: lambda at: datetime.combine(at.date(), at.time()),  # as the class's clock read
    dict: as_json,
    tuple: ", ".join,
}
_WIDTHS = {
    **dict.fromkeys(["text", "picture", "skills"], 80),
    **dict.fromkeys(["question", "answer", "labels", "predictions"], 50),
    **dict.fromkeys(["automatic_reading", "teacher_reading", "teacher_comments"], 40),
    **dict.fromkeys(["conditions", "confidence", "next_step", "email", "title", "skill"], 32),
    **dict.fromkeys(["name", "step", "timezone", "option", "outcome", "homework"], 20),
    **dict.fromkeys(["class", "lesson", "kind", "verdict", "progress", "level", "set", "role"], 14),
}
_TIME_WIDTH = 19


def write(export: Export, file: BinaryIO) -> None:
    tables = dict([*TABLES.items(), *FURTHER.items()])
    if export.order.scope.student:
        tables |= PERSONAL
    with ExitStack() as drafts:
        book = _Book(drafts)
        for name, table in tables.items():
            book.begin(name, table.headings)
        for folder in export.folders():
            for name, table in tables.items():
                book.extend(name, table.rows(folder))
        spreadsheet.save([sheet for parts in book.parts.values() for sheet in parts], file)


class _Book:
    def __init__(self, drafts: ExitStack) -> None:
        self._drafts = drafts
        self.parts: dict[str, list[Sheet]] = {}  # a table goes on in "messages 2", and so on

    def begin(self, table: str, headings: Iterable[str]) -> None:
        parts = self.parts.setdefault(table, [])
        name = f"{table} {len(parts) + 1}" if parts else table
        draft = self._drafts.enter_context(TemporaryFile())  # noqa: SIM115
        parts.append(Sheet(name, {it: _width(it) for it in headings}, draft))

    def extend(self, table: str, rows: Iterable[Row]) -> None:
        parts = self.parts[table]
        for row in rows:
            if parts[-1].rows == spreadsheet.MOST_ROWS:
                self.begin(table, parts[-1].columns)
            parts[-1].add(self._fitted(row, parts[-1]))

    def _fitted(self, row: Row, sheet: Sheet) -> Sequence[Value]:
        cells = [_AS_CELL[type(it)](it) if type(it) in _AS_CELL else it for it in row]
        for place, value in enumerate(cells):
            if type(value) is str and len(value) > _PIECE:
                cell = f"{sheet.letters[place]}{sheet.rows + 1}"
                cells[place] = self._shortened(value, sheet.name, cell)
        return cells

    def _shortened(self, text: str, sheet: str, cell: str) -> str:
        """Keep the whole of a text that a cell may not hold, and return what stands in for it."""
        if _LONG_CELLS not in self.parts:
            self.begin(_LONG_CELLS, ["sheet", "cell", "part", "text"])
        pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
        self.extend(_LONG_CELLS, ((sheet, cell, *part) for part in enumerate(pieces, 1)))
        return f"{text[:200]}… [All of this is in the sheet “{_LONG_CELLS}”, beside {cell}.]"


def _width(heading: str) -> int:
    is_time = heading.rpartition("_")[2] in ("at", "until")
    # A heading also needs room for its filter's button.
    return max(_TIME_WIDTH if is_time else _WIDTHS.get(heading, 0), len(heading) + 4)
