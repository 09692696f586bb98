"""The chance that each entry is the one that a student wants, from their words and their place."""

from collections.abc import Mapping, Sequence
from itertools import starmap
from math import exp, log1p
from typing import NamedTuple

from dialogue.language.bank.entries import Entry
from dialogue.language.bank.matching import Bank, Match
from dialogue.language.meaning import Meanings
from dialogue.turn.place import Place

# Two logistic regressions. benchmarks/fit_questions.py fits them.
_WITH_THE_MODEL = {
    "words": 1.89,
    "pairs": 6.17,
    "answer's words": 2.25,
    "length": 0.08,
    "meaning": 5.15,
    "nearest meaning": 6.37,
    "asked here": 0.71,
    "others asked here": -1.14,
    "on screen": 0.76,
    "of this work": 0.28,
    "of a picture on show": 1.24,
    "of some picture": -0.67,
    "base": -8.32,
}
_BY_WORDS = {
    "words": 0.88,
    "pairs": 7.1,
    "answer's words": 2.4,
    "length": 0.85,
    "nearest words": 7.01,
    "asked here": 0.62,
    "others asked here": -0.93,
    "on screen": 1.14,
    "of this work": 0.48,
    "of a picture on show": 1.27,
    "of some picture": -0.71,
    "base": -7.8,
}

_RIVALS = 4  # the likeliest entries, which lend their odds
_SLIGHT = 0.1  # an entry with less chance than this borrows none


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

    def guess(odds: float, match: Match) -> Guess:
        """Entries that say much the same share their odds."""
        shared = sum(
            theirs * bank.demand.overlap(match.entry.id, other.entry.id, place.name)
            for theirs, other in ranked[:_RIVALS]
            if other is not match and odds > _SLIGHT * total
        )
        return Guess(match.entry, match.score, (odds + shared) / total)

    return sorted(starmap(guess, ranked), key=lambda guess: not guess.is_exact_request)


def matches_at(
    bank: Bank, place: Place, text: str, meanings: Meanings, added: Sequence[Entry] = ()
) -> list[Match]:
    """Return the near entries, with measures of how far each belongs to the place."""
    matches = bank.matches(text, meanings, added, place.admits, place.name)
    here = bank.demand.at(place.name)
    for entry, _score, measures in matches:
        measures |= {
            "asked here": log1p(2 * here[entry.id]),
            "others asked here": bool(here),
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
