"""Class codes and personal codes, as they are shown and as they are typed."""

import re
import unicodedata
from collections.abc import Iterator

from dialogue.language.language import Pattern, Words
from dialogue.language.sentences import _, current_language

ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # nothing that looks like another character
CLASS_LENGTH = 8
PERSONAL_LENGTH = 12

_GAP = r"[\s\-–—._]"
_GROUP = f"[{ALPHABET}{ALPHABET.lower()}]{{4}}"
# A look-ahead, so that a four-letter word before a code does not use up the code's first group.
_IN_TEXT = {
    length: re.compile(
        rf"(?<![A-Za-z0-9])(?=({_GROUP}(?:{_GAP}{{0,3}}{_GROUP}){{{more}}})(?![A-Za-z0-9]))"
    )
    for length, more in ((CLASS_LENGTH, 1), (PERSONAL_LENGTH, 2))
}


class CodeWords(Words):
    topic = "codes"
    lead_in: Pattern
    ordinary: Pattern


def tidy(typed: str) -> str:
    return re.sub(_GAP, "", unicodedata.normalize("NFKC", typed[:100])).upper()


def looks_like_code(typed: str) -> bool:
    """Whether it has a code's form. Every code holds a digit, so no word is taken for one."""
    code = tidy(typed)
    has_shape = len(code) in (CLASS_LENGTH, PERSONAL_LENGTH) and set(code) <= set(ALPHABET)
    return has_shape and not code.isalpha()


def could_be_mistyped(typed: str) -> bool:
    """Whether it is written as a code is, give or take one character."""
    groups, code = _groups(typed), tidy(typed)
    lengths = {1: (CLASS_LENGTH, PERSONAL_LENGTH), 2: (CLASS_LENGTH,), 3: (PERSONAL_LENGTH,)}
    return (
        any(abs(len(code) - length) <= 1 for length in lengths.get(len(groups), ()))
        and (len(groups) == 1 or all(3 <= len(group) <= 5 for group in groups))
        and code.isalnum()
        and not code.isalpha()
        and sum(character not in ALPHABET for character in code) <= 1
    )


def is_jumbled(typed: str) -> bool:
    """Whether it mixes letters and digits as most codes do, and no word or measurement does."""
    return not all(map(current_language().words(CodeWords).ordinary.fullmatch, _groups(typed)))


def possible_codes(text: str, length: int) -> Iterator[str]:
    """Yield each stretch of the text that has the form of a code of that length, as typed."""
    return (found[1] for found in _IN_TEXT[length].finditer(text) if looks_like_code(found[1]))


def stand_in(typed: str) -> str:
    """Return what a transcript shows in place of a code."""
    return _("[personal code]") if len(tidy(typed)) > CLASS_LENGTH + 1 else _("[class code]")


def shown(personal_code: str) -> str:
    return "-".join(re.findall(".{4}", personal_code))


def _groups(typed: str) -> list[str]:
    return re.sub(_GAP, " ", typed[:100]).upper().split()
