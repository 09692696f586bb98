"""Putting a message and the bank's phrasings into the same words, so that they can be compared."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from dialogue.language.accents import without_accents
from dialogue.language.answers.words import gist
from dialogue.language.language import Pattern, Words, WordSet, WordTable
from dialogue.language.sentences import cached_by_language, current_language

_DIGITS = re.compile(r"[\d.]+")


class MatchingWords(Words):
    topic = "matching"
    short_forms: WordTable[str]
    opener: Pattern
    slight: WordSet
    ending: Pattern


@cached_by_language(maxsize=8)  # a turn asks many things about its message
def as_line(text: str) -> str:
    """Return the words, without manner or short forms: "um y is it" gives "why is it"."""
    known = current_language().words(MatchingWords)
    line = without_accents(" ".join(known.short_forms.get(word, word) for word in gist(text)))
    return known.opener.sub("", line) or line


def spelt_out(text: str) -> list[str]:
    return as_line(text).split()


@cached_by_language(maxsize=20_000)
def stem_of(word: str) -> str:
    """Return the same for each form of a word, and for each number."""
    return _DIGITS.sub("0", current_language().words(MatchingWords).ending.sub("", word))


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        """A slip is mended to the commonest of the words that it is nearest to."""
        uses = Counter(words)
        self._stems = set(map(stem_of, uses))
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in sorted(uses, key=lambda word: (-uses[word], word)):
            self._by_initial[word[0]].append(word)

    def mend(self, word: str) -> str:
        """Return the known word that this is a slip for, or else the word itself."""
        if len(word) < 5 or stem_of(word) in self._stems or not word.isalpha():
            return word
        known, slips = self._by_initial.get(word[0], ()), 1 if len(word) < 8 else 2
        near = process.extractOne(word, known, scorer=OSA.distance, score_cutoff=slips)
        return near[0] if near else word
