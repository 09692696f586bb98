"""Typed text as words, with some patience for spelling."""

import re
import unicodedata
from collections.abc import Collection
from functools import cached_property
from typing import Literal

from rapidfuzz.distance import OSA

from core.caches import erasable_cache
from dialogue.language.accents import APOSTROPHES, without_accents, without_apostrophes
from dialogue.language.language import Pattern, Words, WordSet, WordTable, languages
from dialogue.language.sentences import cached_by_language, current_language

_SHORT = 300  # characters
_WORD = re.compile(r"\d+(?:\.\d+)?(?![^\W_])|[^\W_]+")
_NO_APOSTROPHES = str.maketrans("", "", APOSTROPHES)
# Ids such as A1 are often typed with the Cyrillic letter that looks the same.
_LOOK_ALIKES = dict(zip("авсенкмортх", "abcehkmoptx", strict=True))
_IN_AN_ID = re.compile(rf"\b[{''.join(_LOOK_ALIKES)}](?=-?\d)")


class CommonWords(Words):
    topic = "words"
    yes: WordSet
    no: WordSet
    idioms: WordTable[Literal["yes", "no"]]
    thanks: WordSet
    onward: WordSet
    unsure: Pattern
    negations: WordSet
    noise: WordSet
    padding: WordSet
    plural_ending: str
    inflection: Pattern
    letters: dict[str, str]

    @cached_property
    def fillers(self) -> frozenset[str]:
        return self.noise | self.padding

    @cached_property
    def assent(self) -> frozenset[str]:
        return self.yes | self.thanks | self.onward

    @cached_property
    def often_stretched(self) -> frozenset[str]:
        return self.noise | self.assent | self.no


def common_words() -> CommonWords:
    return current_language().words(CommonWords)


def plain(text: str) -> str:
    """Lower case, with ordinary characters for wide, raised or joined ones.

    Only as much as a short answer is converted: one sign can become eighteen letters, and a pile
    of accents takes quadratic time.
    """
    if text.isascii():
        return text.lower()
    start = unicodedata.normalize("NFKC", text[:_SHORT].replace("´", "'"))[: 2 * _SHORT]
    lower = without_apostrophes((start + text[_SHORT:]).casefold())
    return _IN_AN_ID.sub(lambda letter: _LOOK_ALIKES[letter[0]], lower)


def words(text: str, keep_accents: bool = False) -> list[str]:
    """Lower-case words, without punctuation or accents. "Don't" gives "dont", and "Sí" "si"."""
    return [*_words(text, keep_accents)]


@erasable_cache(maxsize=16)  # a turn asks many things about its message
def _words(text: str, keep_accents: bool) -> list[str]:
    lower = plain(text) if keep_accents else without_accents(plain(text))
    return _WORD.findall(lower.translate(_NO_APOSTROPHES))


@cached_by_language(maxsize=4096)
def root(word: str) -> str:
    """Return what a word's forms share, such as "anch" for "ancho" and "anchas".

    A letter that names something is given as the Latin one: "б" is "b", and "б1" is "b1".
    """
    known = common_words()
    if word[:1] in known.letters and not word[1:2].isalpha():
        return known.letters[word[0]] + word[1:]
    return known.inflection.sub("", without_accents(word))


def respell(word: str, vocabulary: Collection[str]) -> str:
    """The one known word that this is a slip for, or else the word itself."""
    if word in vocabulary or word in common_words().negations or not word.isalpha():
        return word
    # The same first letter keeps "unsupervised" from being taken for "supervised".
    near = [
        known
        for known in vocabulary
        if len(known) >= 4
        and known[0] == word[0]
        and OSA.distance(word, known, score_cutoff=2) <= (1 if len(known) < 8 else 2)
    ]
    return near[0] if len(near) == 1 else word


def negated(said: Collection[str]) -> bool:
    return not common_words().negations.isdisjoint(said)


def gist(text: str) -> list[str]:
    """The words, without those that are only manner: "okayyy lol" gives "okay"."""
    return [word for word in map(_unstretched, words(text)) if word not in common_words().noise]


def is_unsure(text: str) -> bool:
    """Whether this says "I don't know", in any language."""
    said, known = " ".join(gist(text)), (current_language(), *languages().values())
    is_said = any(language.words(CommonWords).unsure.fullmatch(said) for language in known)
    return is_said or set(text.strip().replace("¿", "?")) == {"?"}


def is_onward(text: str) -> bool:
    """Whether this only says "go on". So does an emoji, or an empty line."""
    return "?" not in text and common_words().assent.issuperset(gist(text))


def yes_or_no(text: str) -> Literal["yes", "no"] | None:
    known, meant = common_words(), gist(text)
    if idiom := known.idioms.get(" ".join(meant)):
        return idiom
    said = set(meant) - known.thanks
    return None if not said else "yes" if said <= known.yes else "no" if said <= known.no else None


def without_yes(text: str) -> str:
    """The text after an opening yes, as in "yeah, train it". A lone letter may be a name."""
    first, _space, rest = text.strip().partition(" ")
    return rest if rest and len(first) > 1 and yes_or_no(first) == "yes" else text


def _unstretched(word: str) -> str:
    short = word.rstrip(word[-1]) + word[-1]
    return short if short in common_words().often_stretched else word
