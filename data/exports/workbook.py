"""Every table in one workbook, with nothing lost to a spreadsheet's limits."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_rowcol_to_cell

from data.exports.export import Export
from data.exports.sheets import FURTHER, PERSONAL
from data.exports.tables import TABLES, Row
from data.exports.text import as_json

MOST_ROWS = 1_048_576
_PIECE = 32_767 // 2  # characters, which fit a cell even as emoji
_LONG_CELLS = "long cells"
_LINE, _TALLEST = 15, 409  # points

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
    with TemporaryDirectory() as drafts:
        book = Book(file, drafts)
        for name, table in tables.items():
            book.begin(name, table.headings)
        for folder in export.folders():
            for name, table in tables.items():
                book.extend(name, table.rows(folder))
        book.close()


class Book:
    def __init__(self, file: BinaryIO, drafts: str) -> None:
        options = {"constant_memory": True, "tmpdir": drafts, "use_zip64": True}
        self._book = Workbook(
            file, options | {"remove_timezone": True}
        )  # as the class's clock read
        style = self._book.add_format
        self.heading = style({"bold": True, "font_color": "white", "bg_color": "#09664F"})
        self.plain = style({"align": "left", "valign": "top", "text_wrap": True})
        self.time = style({"align": "left", "valign": "top", "num_format": "yyyy-mm-dd hh:mm:ss"})
        self._parts: dict[str, list[_Sheet]] = {}  # a table goes on in "messages 2", and so on

    def begin(self, table: str, headings: Iterable[str]) -> None:
        parts = self._parts.setdefault(table, [])
        name = f"{table} {len(parts) + 1}" if parts else table
        parts.append(_Sheet(self, self._book.add_worksheet(name), list(headings)))

    def extend(self, table: str, rows: Iterable[Row]) -> None:
        parts = self._parts[table]
        for row in rows:
            if parts[-1].rows == MOST_ROWS:
                self.begin(table, parts[-1].headings)
            parts[-1].add(row)

    def keep_apart(self, text: str, sheet: str, cell: str) -> str:
        """Keep the whole of a text that a cell may not hold, and return what stands in for it."""
        if _LONG_CELLS not in self._parts:
            self.begin(_LONG_CELLS, ["sheet", "cell", "part", "text"])
        pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
        self.extend(_LONG_CELLS, ((sheet, cell, *part) for part in enumerate(pieces, 1)))
        return f"{text[:200]}… [All of this is in the sheet “{_LONG_CELLS}”, beside {cell}.]"

    def close(self) -> None:
        for parts in self._parts.values():
            for sheet in parts:
                sheet.finish()
        self._book.close()


class _Sheet:
    def __init__(self, book: Book, sheet: Any, headings: Sequence[str]) -> None:
        self._book, self._sheet, self.headings = book, sheet, headings
        self._widths = [_width(heading) for heading in headings]
        self.rows = 1
        for column, heading in enumerate(headings):
            sheet.set_column(column, column, self._widths[column])
            sheet.write_string(0, column, heading, book.heading)
        sheet.freeze_panes(1, 2)
        sheet.repeat_rows(0)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)

    def add(self, values: Row) -> None:
        sheet, row, plain, lines = self._sheet, self.rows, self._book.plain, 1
        for column, value in enumerate(values):
            match value:
                case None | "":
                    pass
                case str():
                    lines = max(lines, self._add_text(column, value))
                case bool():
                    sheet.write_boolean(row, column, value, plain)
                case int():
                    sheet.write_number(row, column, value, plain)
                case datetime():
                    sheet.write_datetime(row, column, value, self._book.time)
                case dict():
                    lines = max(lines, self._add_text(column, as_json(value)))
                case tuple():
                    lines = max(lines, self._add_text(column, ", ".join(value)))
                case _:
                    self._add_text(column, str(value))
        if lines > 1:  # left to itself, LibreOffice shows only the first line of each row
            sheet.set_row(row, min(_LINE * lines, _TALLEST))
        self.rows += 1

    def finish(self) -> None:
        self._sheet.autofilter(0, 0, self.rows - 1, len(self.headings) - 1)
        self._sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})

    def _add_text(self, column: int, text: str) -> int:
        """As text, and never as a formula. Returns about how many lines it takes."""
        sheet, plain, width = self._sheet, self._book.plain, self._widths[column] - 2
        if len(text) > _PIECE:
            text = self._book.keep_apart(text, sheet.name, xl_rowcol_to_cell(self.rows, column))
        if text.startswith("<r>"):  # XlsxWriter would take it for its own markup
            sheet.write_rich_string(self.rows, column, text[:1], text[1:2], text[2:], plain)
        elif text:
            sheet.write_string(self.rows, column, text, plain)
        return 1 if len(text) < 8 else 1 + text.count("\n") + len(text) // width


def _width(heading: str) -> int:
    is_time = heading.rpartition("_")[2] in ("at", "until")
    # A heading also needs room for its filter's button.
    return max(_TIME_WIDTH if is_time else _WIDTHS.get(heading, 0), len(heading) + 4)
