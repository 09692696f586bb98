"""The numbers in a data table, as spreadsheets and people write them."""

import re
from decimal import Decimal
from functools import lru_cache

from dialogue.lessons.faults import shown

MISSING = frozenset(["", "na", "n/a", "#n/a", "nan", "null", "none", "missing", "?", "-", "–", "."])

# Twelve digits on each side of the point keep sums and midpoints exact, and floats in range.
_SMALLEST, _LARGEST, _PLACES = Decimal("1e-9"), Decimal("1e12"), 12
PLAIN = r"-?[0-9]{1,12}(?:\.[0-9]{1,9})?"
_SIGNS = str.maketrans(
    "−－＋．，０１２３４５６７８９", "--+.,0123456789"
)  # the rest are full-width
_NUMBER = re.compile(r"[-+]?(?:\d{1,40}(?:[.,]\d{0,40})?|[.,]\d{1,40})(?:e[-+]?\d{1,3})?")
_MAYBE_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([ ,.'’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")


def has_decimal_comma(cell: str) -> bool:
    """Whether this is a number whose comma can mean nothing else."""
    return "," in cell and bool(_NUMBER.fullmatch(cell)) and not _MAYBE_THOUSANDS.fullmatch(cell)


@lru_cache(maxsize=16_384)
def read_measurement(cell: str, decimal_mark: str) -> str:
    """The number written plainly, or "" if it is missing. A `ValueError` says what is wrong."""
    text = " ".join(cell.casefold().translate(_SIGNS).split())
    if text in MISSING:
        return ""
    if _MAYBE_THOUSANDS.fullmatch(text):
        if decimal_mark not in text:
            whole, part = re.split("[.,]", text)
            raise ValueError(
                f"{shown(cell)} could be a decimal or a number of thousands. "
                f"Write {whole}{decimal_mark}{part} or {whole}{part}."
            )
    elif grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    if not _NUMBER.fullmatch(text):
        raise ValueError(f"{shown(cell)} is not a number. Give digits alone, or leave it empty.")
    value = Decimal(text.replace(",", "."))
    if value and not _SMALLEST <= abs(value) < _LARGEST:
        size = "large" if abs(value) > 1 else "small"
        raise ValueError(f"{shown(cell)} is too {size}. Give this column in another unit.")
    return f"{round(value, _PLACES).normalize():f}"
