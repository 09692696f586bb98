"""The XLSX format, as far as plain tables need it. Text is always text, and never a formula.

Rows are written here, and the other parts are templates. With XlsxWriter, the workbook of five
classes took more than twice as long.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, time, timedelta
from functools import lru_cache
from html import escape
from string import ascii_uppercase
from typing import IO, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from markupsafe import Markup

from data.exports.rendering import NOT_IN_XML, templates

MOST_ROWS = 1_048_576
MOST_UNITS = 32_767  # of UTF-16, in a cell

Value = str | bool | int | datetime | time | None  # times have no zone

_LETTERS = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]
_EPOCH = datetime.fromisoformat("1899-12-30")
_DAY = timedelta(days=1)
# What XML cannot hold is spelt as in _x001B_, so text that looks like that must be spelt too.
_TO_SPELL = re.compile(f"{NOT_IN_XML.pattern}|_(?=x[0-9A-Fa-f]{{4}})")
_ROW = "\0"  # stands for the row's number, and is in no text once that is spelt
_LINE, _TALLEST = 15, 409  # points
_LARGE = 2**30  # bytes, past which a sheet may need the larger kind of zip entry
_PARTS = {
    "[Content_Types].xml": "types.xml",
    "_rels/.rels": "package.xml",
    "xl/_rels/workbook.xml.rels": "links.xml",
    "xl/workbook.xml": "workbook.xml",
    "xl/styles.xml": "styles.xml",
}


class Sheet:
    """Its rows wait in the draft, since what goes before them depends on how many there are."""

    def __init__(self, name: str, columns: Mapping[str, int], draft: IO[bytes]) -> None:
        self.name, self.columns, self.draft = name, columns, draft  # columns: heading to width
        self.letters = _LETTERS[: len(columns)]
        self.rows = 1

    def add(self, values: Sequence[Value]) -> None:
        self.rows += 1
        cells, lines = zip(*map(_cell, self.letters, self.columns.values(), values), strict=True)
        # Left to itself, LibreOffice shows only the first line of each row.
        height = min(_LINE * max(lines), _TALLEST)
        row = f'<row r="{_ROW}" ht="{height}">{"".join(cells)}</row>\n'
        self.draft.write(row.replace(_ROW, str(self.rows)).encode())

    def body(self) -> Iterator[Markup]:
        self.draft.seek(0)
        while lines := self.draft.readlines(2**18):
            yield Markup(b"".join(lines).decode())


def save(sheets: Sequence[Sheet], file: BinaryIO) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=2) as package:
        for part, name in _PARTS.items():
            package.writestr(part, templates.get_template(f"excel/{name}").render(sheets=sheets))
        for number, sheet in enumerate(sheets, 1):
            pieces = templates.get_template("excel/sheet.xml").generate(sheet=sheet)
            part, is_large = f"xl/worksheets/sheet{number}.xml", sheet.draft.tell() > _LARGE
            with package.open(part, "w", force_zip64=is_large) as entry:
                entry.writelines(map(str.encode, pieces))


@lru_cache(maxsize=4096, typed=True)  # most cells repeat one a little above them
def _cell(letter: str, width: int, value: Value) -> tuple[str, int]:
    """Its XML, and about how many lines it takes once wrapped."""
    lines = 1
    match value:
        case None | "":
            return "", lines
        case datetime():
            content = f's="4"><v>{(value - _EPOCH) / _DAY}</v>'
        case bool():
            content = f's="5" t="b"><v>{value:d}</v>'
        case int():
            content = f's="3"><v>{value}</v>'
        case _:
            text = str(value)
            lines = sum(1 + len(line) // (width - 2) for line in text.split("\n"))
            text = _TO_SPELL.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
            text = escape(text, quote=False).replace("\r", "&#13;")
            content = f's="2" t="inlineStr"><is><t xml:space="preserve">{text}</t></is>'
    return f'<c r="{letter}{_ROW}" {content}</c>', lines
