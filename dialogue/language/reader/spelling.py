"""Turns what a child typed into words, spelt as the lesson spells them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from dialogue.language.reader.english import (
    AUXILIARIES,
    GLUE,
    JOINS,
    NEGATIONS,
    PHRASES,
    PRONOUNS,
    REWRITES,
)

_TOKEN = re.compile(r"\d+(?:[./]\d+)*%?(?!\w)|\w+(?:'\w+)?|->|[<>]=?|[→=&.,;:!?\n]")
_STRETCH = re.compile(r".{1,200}")  # normalised at once, as a pile of accents takes quadratic time
_PHRASES = [(re.compile(rf"(?i)\b(?:{phrase})\b"), plain) for phrase, plain in PHRASES.items()]
_NAME_WITH_S = re.compile(r"[B-HJ-TV-Z]s|[a-zA-Z]\d+s")  # "the Bs", "T3s label"
_NEGATIVE = re.compile(f"({'|'.join(AUXILIARIES)}|need)e?nt")
_ENDINGS = {"ll": "will", "d": "would", "ve": "have", "re": "are", "m": "am", "s": "is"}
_SOUNDS = [
    (re.compile(letters), sound)
    for letters, sound in [
        (r"^wr", "r"),
        (r"^kn", "n"),
        (r"ph", "f"),
        (r"[tc]i(?=[aeou])", "s"),
        (r"c(?=[eiy])|z", "s"),
        (r"[cq]", "k"),
        (r"(?<=.)(gh|[aeiouyhw])", ""),
        (r"(.)\1+", r"\1"),
    ]
]
_NEVER_AFTER_AN_ARTICLE = (GLUE | JOINS | {"not", "instead", "before", "now"}) - {"very", "type"}
_LONGEST_WORD = 30


def tokens(text: str) -> list[str]:
    """Words and punctuation, with contractions written out. Only the label A keeps its capital."""
    text = _STRETCH.sub(lambda it: unicodedata.normalize("NFKC", it[0]), text).replace("’", "'")
    shouted = text.isupper()
    for phrase, plainer in _PHRASES:
        text = phrase.sub(plainer, text)
    found = [part for token in _TOKEN.findall(text) for part in _expand(token[:_LONGEST_WORD])]
    for at, word in enumerate(found):
        if word in ("a", "A"):
            before = found[at - 1] if at else "."
            after = found[at + 1] if at + 1 < len(found) else "."
            found[at] = "A" if _is_label(before, word, after, shouted) else "a"
    return found


def _expand(token: str) -> list[str]:
    word = token.lower()
    plain = word.replace("'", "")
    if plain in REWRITES:
        return REWRITES[plain].split()
    if negative := _NEGATIVE.fullmatch(plain):
        return [negative[1], "not"]
    if _NAME_WITH_S.fullmatch(token):
        word = f"{word[:-1]}'s"
    head, _, ending = word.partition("'")
    head = "A" if head == "a" and token[0] == "A" else head
    if ending == "s" and head not in PRONOUNS:
        return [head, "'s"]
    return [head, _ENDINGS[ending]] if ending in _ENDINGS else [head + ending]


def _is_label(before: str, word: str, after: str, shouted: bool) -> bool:
    no_noun_follows = not after[0].isalnum() or after in _NEVER_AFTER_AN_ARTICLE
    capital = word == "A" and before.isalnum() and not shouted
    return no_noun_follows or capital or before in ("type", "an", "the")


@lru_cache(maxsize=10_000)
def _sound(word: str) -> str:
    for letters, sound in _SOUNDS:
        word = letters.sub(sound, word)
    return word


class Speller:
    """Mends an unknown word only if it looks or sounds like a word that matters here."""

    def __init__(self, expected: Iterable[str], knows: Callable[[str], bool]) -> None:
        self._words = sorted({*filter(str.isalpha, expected), *JOINS, *NEGATIONS})
        self._sounds = {word: _sound(word) for word in self._words}
        self._knows = knows

    def mend(self, word: str) -> str:
        if len(word) < 3 or not word.isalpha() or word in self._sounds or self._knows(word):
            return word
        sound = _sound(word)
        for other, slips, _ in process.extract(
            word, self._words, scorer=OSA.distance, score_cutoff=3
        ):
            looks_alike = other[0] == word[0] and slips <= (1 if len(word) < 8 else 2)
            if looks_alike or (self._sounds[other] == sound and other not in GLUE):
                return other
        return word
