"""Numbers as people type them."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from dialogue.answers.words import negated, plain, words

_NAMES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen "
    "fourteen fifteen sixteen seventeen eighteen nineteen twenty"
).split()
_NAME = re.compile(rf"\b({'|'.join(_NAMES)})\b")
_DECIMAL = r"[-+]?(?:\d{1,12}(?:[.,]\d{1,12})?|\.\d{1,12})"
# One number or fraction, with nothing around it but a few words such as "t =" or "cm".
_ANSWER = re.compile(
    rf"(?P<before>(?:[^\d<>-]*[\s=:(≈~])?)(?:(?P<whole>\d{{1,12}}) (?=\d+/))?(?P<top>{_DECIMAL})"
    rf"(?:\s*(?P<over>/|out of|of|over)\s*(?P<bottom>{_DECIMAL}))?(?P<after>[^\d%]*)"
)
_HEDGES = {"or", "than", "above", "below", "under", "between", "half", "third", "thirds", "hundred"}


@dataclass(frozen=True, slots=True)
class Typed:
    value: Fraction
    places: int = 0  # decimal places, which show how far it was rounded
    counted: Fraction | None = None  # the 3 of "3 out of 4"

    def equals(self, exact: Fraction) -> bool:
        """Exactly right, or right to two or more decimal places."""
        unit = Fraction(1, 10**self.places)
        shortened = (round(exact / unit) * unit, int(exact / unit) * unit)
        return exact in (self.value, self.counted) or (self.places >= 2 and self.value in shortened)

    def is_near(self, exact: Fraction) -> bool:
        return self.places > 0 and abs(self.value - exact) < Fraction(1, 10**self.places)


def tidy(text: str) -> str:
    """Lower case, with digits for the names of numbers and a plain minus sign."""
    text = plain(text).replace("⁄", "/")
    text = _NAME.sub(lambda name: str(_NAMES.index(name[0])), text)
    return re.sub(r"[−–]|\bminus (?=\d)", "-", text)


def read_decimal(word: str) -> Decimal | None:
    return Decimal(word.replace(",", ".")) if re.fullmatch(_DECIMAL, word) else None


def read_number(text: str) -> Typed | None:
    result = tidy(text[:100]).rpartition("=")[2].strip()  # any working comes before it
    found = _ANSWER.fullmatch(re.sub(r"^none\b", "0", result))
    if not found or len(text) > 100 or re.search("[<>!]=|≠", text):
        return None
    around = words(f"{found['before']} {found['after']}")
    if len(around) > 5 or negated(around) or _HEDGES.intersection(around):
        return None
    top, bottom = (Fraction((found[part] or "1").replace(",", ".")) for part in ("top", "bottom"))
    if bottom == 0:
        return None
    if found["over"]:
        counted = top if found["over"].endswith("of") else None
        return Typed(int(found["whole"] or 0) + top / bottom, counted=counted)
    return Typed(top, places=len(found["top"].replace(",", ".").partition(".")[2]))
