"""The formats that hold one table as text. Each gives its file a line at a time."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import chain

from data.exports import FormatName
from data.exports.tables import Row

# A spreadsheet may run a cell that starts with one of these. The last four are full-width.
_FORMULA_STARTS = tuple("=+-@\t\r\n＝＋－＠")
# JSON allows these raw, but some readers of lines take them for line ends.
_LINE_SEPARATORS = re.compile("[\x85\u2028\u2029]")


def _time(value: datetime) -> str:
    return value.isoformat(timespec="milliseconds")


_json = json.JSONEncoder(ensure_ascii=False, default=_time).encode


def json_lines(headings: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    for row in rows:
        line = _json(dict(zip(headings, row, strict=True)))
        yield _LINE_SEPARATORS.sub(lambda found: f"\\u{ord(found[0]):04x}", line) + "\n"


class _Echo:
    """A file that hands back what is written to it, so that `csv` returns each line."""

    def write(self, line: str) -> str:
        return line


def csv_lines(headings: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    yield "\N{BYTE ORDER MARK}"  # without it, Excel does not read the file as UTF-8
    # All text is quoted, since some spreadsheets also split cells at a semicolon or a tab.
    writer = csv.writer(_Echo(), quoting=csv.QUOTE_NONNUMERIC)
    for row in chain([headings], rows):
        yield writer.writerow(map(_cell, row))


def _cell(value: object) -> object:
    match value:
        case str() if value.startswith(_FORMULA_STARTS):
            return "'" + value
        case bool() | dict() | tuple():
            return _json(value)
        case datetime():
            return _time(value)
        case _:
            return value


FORMATS: Mapping[FormatName, Callable[[Sequence[str], Iterable[Row]], Iterator[str]]] = {
    "jsonl": json_lines,
    "csv": csv_lines,
}
