"""The units that a number may be typed in, and changing between those of one kind."""

import re
from collections.abc import Iterable
from fractions import Fraction

# What each measures, its size, and its names with its symbol first.
_TABLE = (
    ("length", "0.001", "mm,millimetre,millimeter"),
    ("length", "0.01", "cm,centimetre,centimeter"),
    ("length", "1", "m,metre,meter"),
    ("length", "1000", "km,kilometre,kilometer"),
    ("length", "0.0254", "inch,inches,in"),
    ("length", "0.3048", "ft,foot,feet"),
    ("mass", "0.001", "mg,milligram"),
    ("mass", "1", "g,gram,gramme"),
    ("mass", "1000", "kg,kilogram,kilo"),
    ("mass", "28.349523125", "oz,ounce"),
    ("mass", "453.59237", "lb,pound"),
    ("volume", "0.001", "ml,millilitre,milliliter"),
    ("volume", "1", "l,litre,liter"),
    ("time", "1", "s,sec,second"),
    ("time", "60", "min,minute"),
    ("time", "3600", "h,hr,hour"),
    ("share", "0.01", "%,percent,per cent,percentage"),
)
_SIZES = {names.split(",")[0]: (kind, Fraction(size)) for kind, size, names in _TABLE}
_SYMBOLS = {
    spelling: names.split(",")[0]
    for *_, names in _TABLE
    for name in names.split(",")
    for spelling in (name, f"{name}s" if len(name) > 1 and name != "in" else name)
}
_ANY = "|".join(sorted(_SYMBOLS, key=len, reverse=True))
# "In" before another word is no unit, as in "4 in total".
UNIT = re.compile(rf" ?(?!in [^\W\d])({_ANY})(?![^\W_]|[/^])")
# Words that change a number's size, so that it must not be read without them.
MULTIPLIERS = frozenset(
    "k hundred hundreds thousand thousands million millions billion dozen squared cubed".split()
)


def symbol(unit: str) -> str:
    """The same for every name of one unit: "grams" gives "g"."""
    return _SYMBOLS.get(unit, unit)


def converted(value: Fraction, unit: str, to: str) -> Fraction | None:
    """The value in another unit, or None if the two do not measure the same thing."""
    if unit == to:
        return value
    if unit in _SIZES and to in _SIZES and _SIZES[unit][0] == _SIZES[to][0]:
        return value * _SIZES[unit][1] / _SIZES[to][1]
    return None


def units_in(wordings: Iterable[str]) -> set[str]:
    """The symbols of the units that tidy wordings name. A short name counts only after a number."""
    found = set()
    for wording in wordings:
        for place in re.finditer(r"(?<=\d)|(?<=\bin )|(?<![\w'])(?=%|\w{4}|[mck][mgl])", wording):
            if (unit := UNIT.match(wording, place.start())) and unit[1] not in ("in", "second"):
                found.add(symbol(unit[1]))
    return found
