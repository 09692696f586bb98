"""The logic of a clause, which resemblance cannot see: negation, opposites, direction, names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import snowballstemmer  # type: ignore[import-untyped]

from dialogue.language.reader.english import (
    EARLIER,
    EITHER_OR,
    GLUE,
    IRREGULAR,
    MUTUAL,
    NEGATIONS,
    OPPOSITES,
    PEOPLE,
    SOURCES,
    TARGETS,
)

Words = Sequence[str]

_UNDONE = re.compile(r"un(?!der|i[^mn]|til|less|cle$)(\w{4,})")  # "unseen" is "not seen"


@lru_cache(maxsize=10_000)
def _stem(word: str) -> str:
    if undone := _UNDONE.fullmatch(word):
        word = undone[1]
    # A stemmer keeps state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(IRREGULAR.get(word, word)))


POLES = [({*map(_stem, one)}, {*map(_stem, other)}) for one, other in OPPOSITES]
_POLAR = {stem for pair in POLES for pole in pair for stem in pole}
_MUTUAL = {*map(_stem, MUTUAL)}


@lru_cache(maxsize=10_000)
def name_kind(word: str) -> str | None:
    """Names must match exactly, and another of the same kind is a rival: T1 for T3, B for A."""
    if word[0].isdigit():
        return "number"
    if word[-1].isdigit():
        return "code"
    return "letter" if len(word) == 1 and word not in GLUE else None


@dataclass(frozen=True, slots=True)
class Clause:
    words: tuple[str, ...]
    terms: dict[int, str]  # the stems of the words that carry meaning, by position
    actors: tuple[str, ...]  # its terms and the people that it speaks of, in order
    names: dict[str, set[str]]  # by kind
    poles: dict[int, bool]  # the side that it takes in each pair of opposites
    sources: set[str]  # what something goes from, or is compared with
    targets: set[str]
    negated: bool
    denied: list[int]  # the positions of the terms that a negation bears on
    listed: bool  # a heap of words, not a statement

    @classmethod
    def of(cls, words: Words, listed: bool = False) -> "Clause":
        terms = {at: _stem(w) for at, w in enumerate(words) if w not in GLUE and w not in NEGATIONS}
        # "More slowly" takes the side of "slowly".
        stems = {t for at, t in terms.items() if t != "more" or terms.get(at + 1) not in _POLAR}
        names: dict[str, set[str]] = {}
        for word in words:
            if kind := name_kind(word):
                names.setdefault(kind, set()).add(word)
        negations = [at for at in range(len(words)) if _negates(words, at)]
        sources, targets = _ends(words, terms)
        actors = (terms.get(at) or PEOPLE.get(word) for at, word in enumerate(words))
        return cls(
            words=tuple(words),
            terms=terms or {len(words) - 1: words[-1]},  # as in a plain "no"
            actors=tuple(dict.fromkeys(filter(None, actors))),
            names=names,
            poles={
                pair: not stems.isdisjoint(one)
                for pair, (one, other) in enumerate(POLES)
                if stems.isdisjoint(one) != stems.isdisjoint(other)
            },
            sources=sources,
            targets=targets,
            negated=bool(negations),
            denied=[at for start in negations for at in [n for n in terms if n >= start][:3]],
            listed=listed,
        )

    @property
    def codes(self) -> set[str]:
        return self.names.get("code", set())

    @property
    def passive(self) -> bool:
        return "by" in self.words

    @property
    def past(self) -> bool:
        """It tells how things began, and not how they ended."""
        return "originally" in self.words

    def clashes(self, other: "Clause") -> bool:
        """Whether the two would disagree, if they were about the same thing."""
        return self._denies(other) or self._misnames(other) or self._reverses(other)

    def _denies(self, other: "Clause") -> bool:
        opposed = [pair for pair, side in self.poles.items() if other.poles.get(pair, side) != side]
        if self.negated == other.negated:
            return bool(opposed)
        # "Did not change" agrees with "stayed the same", but "did not rise" is not "fell".
        denied = {clause.terms[at] for clause in (self, other) for at in clause.denied}
        return not any(
            denied & pole for pair in opposed if pair < EITHER_OR for pole in POLES[pair]
        )

    def _misnames(self, other: "Clause") -> bool:
        return any(
            mine - theirs and theirs - mine
            for kind, mine in self.names.items()
            if (theirs := other.names.get(kind))
        )

    def _reverses(self, other: "Clause") -> bool:
        if self.sources & other.targets or self.targets & other.sources:
            return True
        letters = self.names.get("letter", set()) & other.names.get("letter", set())
        if letters & (self.sources ^ other.sources):
            return True
        # "Man bites dog": what comes before some shared term in one comes after it in the other.
        mine = [actor for actor in self.actors if actor in other.actors]
        if len(mine) < 3 or _MUTUAL.intersection(mine) or self.passive != other.passive:
            return False
        theirs = [actor for actor in other.actors if actor in mine]
        return (mine[0], mine[-1]) == (theirs[-1], theirs[0]) or any(
            theirs == [*mine[at + 1 :], mine[at], *mine[:at]] for at in range(1, len(mine) - 1)
        )


def _negates(words: Words, at: int) -> bool:
    if _contrasts(words, at):
        return False
    return words[at] in NEGATIONS or bool(_UNDONE.fullmatch(words[at]))


def _contrasts(words: Words, at: int) -> bool:
    """As in "B not A", which denies nothing about B."""
    if words[at] != "not" or not 0 < at < len(words) - 1:
        return False
    return bool(name_kind(words[at - 1]) and name_kind(words[-1]))


def _ends(words: Words, terms: dict[int, str]) -> tuple[set[str], set[str]]:
    """The terms that something goes from, and those that it goes to."""
    sources: set[str] = set()
    targets: set[str] = set()
    filling = None
    for at, word in enumerate(words):
        if word in SOURCES or _contrasts(words, at):
            filling = sources
        elif word in TARGETS and filling is None:
            filling = targets
        elif filling is not None and at in terms:
            filling.add(terms[at])
            if name_kind(word) or not any(map(name_kind, words[at + 1 : at + 2])):  # "centre B"
                filling = None
    # "A to B" and "it was A before" both begin at A.
    letters = [word for word in words if name_kind(word) == "letter"]
    if letters and not sources and (targets.intersection(letters[1:2]) or EARLIER & {*words}):
        sources.add(letters[0])
    if "into" in words and terms and not sources:  # "ice turns into water"
        sources.add(terms[min(terms)])
    return sources - targets, targets - sources
