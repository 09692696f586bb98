"""The phrases that are signs of danger, and the spelling that they are matched in."""

import re
from functools import cached_property
from itertools import groupby
from typing import Any, Literal

from pydantic import ValidationInfo, field_validator
from rapidfuzz import process
from rapidfuzz.distance import OSA

from dialogue.language.accents import without_accents
from dialogue.language.answers.words import words
from dialogue.language.language import Expression, WordList, Words, WordSet
from dialogue.language.sentences import cached_by_language, current_language

Risk = Literal["danger", "concern"]  # the graver first

WEIGHTS_FILE = "safeguarding.npz"  # the classifier's

_LONG_WORD = 7  # letters. One letter from a shorter word is too often another word.
_LONGEST_STEM = 15  # letters
_NEARBY = 40  # characters on each side of a phrase


class SafeguardingWords(Words):
    topic = "safeguarding"
    alike: dict[str, str]  # first, since the others are rewritten by it
    stem_letters: int
    group_weight: int
    danger: Expression
    concern: Expression
    make_believe: Expression
    new_subject: WordSet
    spellings: dict[str, str]
    key_words: WordList
    not_slips: WordSet
    groups: dict[str, WordSet]

    @field_validator("*")
    @classmethod
    def _as_matched(cls, value: Any, info: ValidationInfo) -> Any:
        return _levelled(value, info.data["alike"]) if "alike" in info.data else value

    @cached_property
    def patterns(self) -> tuple[re.Pattern[str], ...]:
        return tuple(map(re.compile, (self.danger, self.concern, self.make_believe)))

    @cached_property
    def group_of(self) -> dict[str, str]:
        return {word: name for name, group in self.groups.items() for word in sorted(group)}

    @cached_property
    def key_word_by_slip(self) -> dict[str, str]:
        """Each key word under its spellings with no double letters, and with two swapped."""
        slips: dict[str, str] = {}
        for word in self.key_words:
            swaps = [word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1)]
            slips |= dict.fromkeys(map(_undoubled, [word, *swaps[1:]]), word)
        return slips

    @cached_property
    def long_key_words(self) -> list[str]:
        return [word for word in self.key_words if len(word) >= _LONG_WORD]


def safeguarding_words() -> SafeguardingWords:
    return current_language().words(SafeguardingWords)


def respelt(text: str) -> list[str]:
    """Return the text's words, with slang written out and slips in key words put right."""
    return " ".join(map(_respelt_word, words(text))).split()


def risk_by_phrase(said: list[str], is_loose: bool = True) -> Risk | None:
    """Return what the phrases make of the words. The looser ones can be left out."""
    (danger, concern, make_believe), line = safeguarding_words().patterns, " ".join(said)
    signs = list(danger.finditer(line))
    for sign in signs:
        if not make_believe.search(line, sign.start() - _NEARBY, sign.end() + _NEARBY):
            return "danger"
    return "concern" if signs or (is_loose and concern.search(line)) else None


@cached_by_language(maxsize=5000)
def group_of(word: str) -> str | None:
    """Return the group that lists the word, or else the longest start of it, as "kill*"."""
    groups = safeguarding_words().group_of
    starts = (f"{word[:end]}*" for end in range(min(len(word), _LONGEST_STEM), 1, -1))
    return next((groups[listed] for listed in (word, *starts) if listed in groups), None)


@cached_by_language(maxsize=10_000)
def _respelt_word(word: str) -> str:
    known = safeguarding_words()
    word = str(_levelled(word, known.alike))
    if word in known.spellings:
        return known.spellings[word]
    if group_of(word) or word in known.key_words or word in known.not_slips:
        return word
    if meant := known.key_word_by_slip.get(_undoubled(word)):
        return meant
    near = process.extractOne(word, known.long_key_words, scorer=OSA.distance, score_cutoff=1)
    return near[0] if near and near[0][0] == word[0] else word


def _levelled(value: Any, alike: dict[str, str]) -> Any:
    """Return a text, or all those in a collection, with one spelling for letters that are alike."""
    if isinstance(value, str):
        value = without_accents(value)
        for letters, same in alike.items():
            value = value.replace(letters, same)
    elif isinstance(value, dict):
        return {_levelled(key, alike): _levelled(it, alike) for key, it in value.items()}
    elif isinstance(value, tuple | frozenset):
        return type(value)(_levelled(it, alike) for it in value)
    return value


def _undoubled(word: str) -> str:
    return "".join(letter for letter, _run in groupby(word))
