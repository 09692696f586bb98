"""The formats that hold one table as text. Each gives its file a line at a time."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import BinaryIO

from data.exports.export import Export
from data.exports.tables import TABLES, Row

# A spreadsheet may run a cell that starts with one of these. The last four are full-width.
_FORMULA_STARTS = tuple("=+-@\t\r\n＝＋－＠")
# JSON allows these raw, but some readers of lines take them for line ends.
_LINE_SEPARATORS = re.compile("[\x85\u2028\u2029]")


def _time(value: datetime) -> str:
    return value.isoformat(timespec="milliseconds")


as_json = json.JSONEncoder(ensure_ascii=False, default=_time).encode


def write_jsonl(export: Export, file: BinaryIO) -> None:
    file.writelines(map(str.encode, json_lines(*_table(export))))


def write_csv(export: Export, file: BinaryIO) -> None:
    file.writelines(map(str.encode, csv_lines(*_table(export))))


def _table(export: Export) -> tuple[Sequence[str], Iterable[Row]]:
    table = TABLES[export.request.table]
    return table.headings, (
        row for records in export.student_records() for row in table.rows(records)
    )


def json_lines(headings: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    for row in rows:
        line = as_json(dict(zip(headings, row, strict=True)))
        yield _LINE_SEPARATORS.sub(lambda found: f"\\u{ord(found[0]):04x}", line) + "\n"


class _Echo:
    """A file that hands back what is written to it, so that `csv` returns each line."""

    def write(self, line: str) -> str:
        return line


def csv_lines(headings: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    # All text is quoted, since some spreadsheets also split cells at a semicolon or a tab.
    writer = csv.writer(_Echo(), quoting=csv.QUOTE_NONNUMERIC)
    # Excel needs the mark to read UTF-8. A reader that does not know it would refuse a quote next.
    first, *rest = headings
    yield f"\N{BYTE ORDER MARK}{first}," + writer.writerow(map(_cell, rest))
    for row in rows:
        yield writer.writerow(map(_cell, row))


def _cell(value: object) -> object:
    match value:
        case str() if value.startswith(_FORMULA_STARTS):
            return "'" + value
        case bool() | dict() | tuple():
            return as_json(value)
        case datetime():
            return _time(value)
        case _:
            return value
