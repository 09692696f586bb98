"""Comparing names and headings, in any script."""

import re
from unicodedata import category, normalize

from dialogue.language.wording import folded

_SILENT = re.compile("['’ʼ\u200c\u200d]")
_GERESH = "׳"  # filed as punctuation, though it makes another Hebrew letter
_ACCENT = re.compile("(?<=[a-zα-ω])[\u0300-\u036f]+")


def name_key(name: str) -> str:
    """The name without its case and punctuation. Vowel signs and other marks stay."""
    letters = (
        letter if category(letter)[0] in "LMN" or letter == _GERESH else " "
        for letter in _SILENT.sub("", folded(name[:300]))
    )
    return " ".join("".join(letters).split())


def unaccented(name: str) -> str:
    """`name_key` without the accents of Latin and Greek letters, which people leave off."""
    return normalize("NFC", _ACCENT.sub("", normalize("NFD", name_key(name))))
