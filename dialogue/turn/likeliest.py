"""The chance that each entry is the one that a student wants, from their words and their place."""

from collections.abc import Mapping, Sequence
from math import exp, log1p
from typing import NamedTuple

from dialogue.language.bank.entries import Entry
from dialogue.language.bank.matching import Bank, Match
from dialogue.language.meaning import Meanings
from dialogue.turn.place import Place

# Two logistic regressions. benchmarks/fit_questions.py fits them.
_WITH_THE_MODEL = {
    "words": 2.69,
    "pairs": 6.13,
    "answer's words": 2.64,
    "length": 0.71,
    "meaning": 5.12,
    "nearest meaning": 6.01,
    "asked here": 0.75,
    "asked in the lesson": -0.0,
    "others asked here": -1.16,
    "of this step": -0.01,
    "on screen": 0.67,
    "of this work": 0.23,
    "of a picture on show": 1.29,
    "of some picture": -0.86,
    "base": -9.27,
}
_BY_WORDS = {
    "words": 2.1,
    "pairs": 7.28,
    "answer's words": 2.65,
    "length": 1.39,
    "nearest words": 6.23,
    "asked here": 0.8,
    "asked in the lesson": -0.19,
    "others asked here": -0.62,
    "of this step": -0.33,
    "on screen": 1.28,
    "of this work": 0.46,
    "of a picture on show": 1.2,
    "of some picture": -0.88,
    "base": -8.9,
}

_RIVALS = 4  # the likeliest entries, beyond which the odds are slight


class Guess(NamedTuple):
    entry: Entry
    score: float  # as in `Match`
    chance: float  # that it answers the message

    @property
    def is_exact_request(self) -> bool:
        """Whether it is a command in one of its own phrasings, which mean the same everywhere."""
        return self.score == 1 and bool(self.entry.command) and "{text}" not in self.entry.command


def likeliest(
    bank: Bank, place: Place, text: str, meanings: Meanings, added: Sequence[Entry]
) -> list[Guess]:
    """Return the near entries, with the likeliest first."""
    matches = matches_at(bank, place, text, meanings, added)
    ranked = sorted(((exp(_weigh(m.measures)), m) for m in matches), key=lambda pair: -pair[0])
    total = 1 + sum(odds for odds, _match in ranked)  # the 1 is for no entry at all

    def chance(entry: Entry) -> float:
        """Entries that say much the same share their odds."""
        return sum(odds * bank.overlap(entry, m.entry) for odds, m in ranked[:_RIVALS]) / total

    guesses = (Guess(match.entry, match.score, chance(match.entry)) for _odds, match in ranked)
    return sorted(guesses, key=lambda guess: not guess.is_exact_request)


def matches_at(
    bank: Bank, place: Place, text: str, meanings: Meanings, added: Sequence[Entry] = ()
) -> list[Match]:
    """Return the near entries, with measures of how far each belongs to the place."""
    matches = bank.matches(text, meanings, added, place.admits, place.name)
    here, in_lesson = bank.asked_at(place.name), bank.asked_at(place.name.partition("/")[0])
    for entry, _score, measures in matches:
        measures |= {
            "asked here": log1p(2 * here[entry.id]),
            "asked in the lesson": log1p(in_lesson[entry.id]),
            "others asked here": bool(here),
            "of this step": place.name in entry.where,
            "on screen": place.is_on_screen(entry),
            "of this work": not place.general.isdisjoint(entry.where),
            "of a picture on show": place.picture in entry.pictures,
            "of some picture": bool(entry.pictures),
            "base": 1,
        }
    return matches


def _weigh(measures: Mapping[str, float]) -> float:
    weights = _WITH_THE_MODEL if "meaning" in measures else _BY_WORDS
    return sum([weight * measures[name] for name, weight in weights.items()])
