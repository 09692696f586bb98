"""From the bytes of a text or CSV file, however it was saved, to rows of cells."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from statistics import mode
from unicodedata import normalize

from charset_normalizer import from_bytes

from dialogue.authoring.faults import Unreadable

Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SEPARATORS = "\t;,"  # commas last, since they also stand inside numbers and names
_END = "\0"  # a last line, which only an open quote draws into the cell above
_FENCE = re.compile(r"(?m)^```\w*")
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


def decode(content: bytes) -> str:
    # Any amount of "mess" is allowed, because emoji and columns of figures count as that.
    found = from_bytes(content, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    if (best := found.best()) is None or "\0" in str(best):
        raise Unreadable("This is not a text file. Save it as plain text or CSV, in UTF-8.")
    text = normalize("NFC", str(best))
    # The lines of a code fence are left empty, so that the others keep their numbers.
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text


def read_rows(text: str) -> Iterator[Row]:
    """The rows that hold anything, with no spaces round their cells."""
    lines = chain(_lines(text), [_END])
    reader = csv.reader(lines, delimiter=_separator(text), skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            if any(cells := list(map(str.strip, cells))):
                yield number, cells
    except csv.Error:
        raise Unreadable("A cell is far too long. Is a quote left open?", number + 1) from None
    raise Unreadable("A quote opens in this row and is not closed.", number)


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in _LINE.finditer(text))


def _separator(text: str) -> str:
    """Lines are sniffed one by one and vote, so that a title or a short row has no great say."""
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    votes = []
    for line in islice(filter(str.strip, _lines(text)), 30):
        with suppress(csv.Error):
            votes.append(sniffer.sniff(line[:500].rstrip("\r\n"), _SEPARATORS).delimiter)
    return mode(votes or ",")
