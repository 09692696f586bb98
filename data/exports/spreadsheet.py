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

Value = str | bool | int | datetime | time | None

_LETTERS = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]
_EPOCH = datetime.fromisoformat("1899-12-30")
_DAY = timedelta(days=1)
# What XML cannot hold is spelt as in _x001B_, so text that looks like that must be spelt too.
_TO_SPELL = re.compile(f"{NOT_IN_XML.pattern}|_(?=x[0-9A-Fa-f]{{4}})")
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
        row = str(self.rows)
        cells = [
            f'<c r="{letter}{row}" {_content(value)}</c>'
            for letter, value in zip(self.letters, values, strict=True)
            if value is not None and value != ""
        ]
        # Left to itself, LibreOffice shows only the first line of each row.
        height = min(_LINE * max(map(_lines, values, self.columns.values())), _TALLEST)
        self.draft.write(f'<row r="{row}" ht="{height}">{"".join(cells)}</row>\n'.encode())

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


def _lines(value: Value, width: int) -> int:
    """About how many it takes, once wrapped between words."""
    if type(value) is not str or (len(value) < width and "\n" not in value):
        return 1
    return sum([1 + len(line) // (width - 3) for line in value.split("\n")])


def _content(value: Value) -> str:
    """A cell from its style onward."""
    if isinstance(value, datetime):  # as its own clock reads: a cell has no time zone
        return f's="4"><v>{(value.replace(tzinfo=None) - _EPOCH) / _DAY}</v>'
    return _timeless(value)


@lru_cache(maxsize=2048, typed=True)  # most cells repeat one a little above them
def _timeless(value: str | bool | int | time) -> str:
    if isinstance(value, bool):
        return f's="5" t="b"><v>{value:d}</v>'
    if isinstance(value, int):
        return f's="3"><v>{value}</v>'
    text = _TO_SPELL.sub(lambda found: f"_x{ord(found[0]):04X}_", str(value))
    text = escape(text, quote=False).replace("\r", "&#13;")
    return f's="2" t="inlineStr"><is><t xml:space="preserve">{text}</t></is>'
