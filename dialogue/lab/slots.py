"""The parts of a lab command: how each is read, and how it is asked for when it is missing."""

import re
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import combinations
from typing import Any

from core.examples import Dataset, Split
from core.training import features_in_use
from dialogue.answers.numbers import read_decimal, tidy
from dialogue.answers.words import respell
from dialogue.lab.bench import Bench
from dialogue.wording import capital, number, signed

Tokens = tuple[str, ...]
Found = tuple[Any, int] | None  # a value, and how many tokens it took

_TOKEN = re.compile(r"(?:[-+]|(?<![^\W_]))(?:\d+(?:[.,]\d+)?|\.\d+)(?![^\W_])|[^\W_]+")
_MOST_BUTTONS = 12


@dataclass(frozen=True, slots=True)
class Slot:
    question: str
    read: Callable[[Tokens], Found]  # from the start of the tokens
    choices: Callable[[], Mapping[str, str]]  # buttons: a label, and the words that it stands for
    optional: bool = False


@lru_cache(maxsize=1024)
def tokens(text: str) -> Tokens:
    return tuple(_TOKEN.findall(tidy(text)))


def example(bench: Bench, optional: bool = False) -> Slot:
    def choices() -> dict[str, str]:
        return {it.id: it.id for it in bench.examples[:_MOST_BUTTONS]}

    def read(said: Tokens) -> Found:
        added = {tokens(edit.id): edit.id for edit in bench.lab.setup.edits}
        found = _longest(said, ChainMap(added, _ids_by_name(bench.dataset)))
        return found and (next(it for it in bench.examples if it.id == found[0]), found[1])

    more = " Tap one, or type any other's name." if len(bench.examples) > _MOST_BUTTONS else ""
    return Slot(f"Which {bench.data.noun}?{more}", read, choices, optional)


def label(bench: Bench) -> Slot:
    labels = bench.dataset.labels
    return _named("Which label?", {id: (bench.label(id), id) for id in labels})


def split(bench: Bench, *splits: Split, optional: bool = False) -> Slot:
    others = {"training": "train", "validation": "validate", "test": "final", "spare": "none"}
    names = {it: (capital(bench.set_name(it)), it, others[it]) for it in splits}
    return _named("Which set?", names, optional)


def group(bench: Bench) -> Slot:
    return _named("Hold out which?", {it: (it,) for it in bench.dataset.groups})


def check(bench: Bench) -> Slot:
    return _named("Check what?", {it: (capital(it),) for it in bench.data.checks})


def switch() -> Slot:
    return _named("On or off?", {True: ("On", "yes"), False: ("Off", "no", "raw")}, optional=True)


def feature(bench: Bench) -> Slot:
    names = {i: (capital(it.name), it.id) for i, it in enumerate(bench.data.features)}
    return _named("Which measurement?", names)


def features(bench: Bench) -> Slot:
    every = tuple(range(len(bench.data.features)))
    one = feature(bench)

    def read(said: Tokens) -> Found:
        if said == ("all",):
            return every, 1
        chosen, used = set(), 0
        while found := one.read(said[used:]):
            chosen.add(found[0])
            used += found[1]
            used += said[used : used + 1] == ("and",)
        return (tuple(sorted(chosen)), used) if chosen else None

    def choices() -> dict[str, str]:
        def named(chosen: Iterable[int], between: str) -> str:
            return between.join(bench.data.features[index].name for index in chosen)

        if bench.dataset.takes_one_feature:
            return dict(one.choices())
        if len(every) <= 4:
            sets = combinations(every, 2 if len(every) > 2 else 1)
            return {capital(named(it, " + ")): named(it, " ") for it in sets} | {"All": "all"}
        now = set(features_in_use(bench.dataset, bench.lab.setup))
        return {
            f"{'Drop' if index in now else 'Use'} {named([index], '')}": named(now ^ {index}, " ")
            for index in every
            if now != {index}
        }

    return Slot("Which features should the model use?", read, choices)


def measurement(bench: Bench, column: int, question: str = "") -> Slot:
    def choices() -> dict[str, str]:
        low, high, step = _scale(bench.dataset, column)
        values = [(low // step + n) * step for n in range(int((high - low) / step) + 1)]
        return {number(value): number(value) for value in values}

    name, unit = bench.data.features[column].name, bench.data.features[column].unit
    question = question or f"{capital(name)}{f', in {unit}' if unit else ''}?"
    return Slot(f"{question} Tap a number, or type your own.", _read_number, choices)


def offset(bench: Bench, column: int) -> Slot:
    def choices() -> dict[str, str]:
        step = _scale(bench.dataset, column)[2]
        steps = (1, 2, 3, -1, -2, -3, *([0] if bench.lab.shift else []))
        return {signed(step * n): signed(step * n) for n in steps}

    question = "How much is added to the reading? Tap a number, or type your own."
    return Slot(question, _read_number, choices)


def _named(question: str, names: Mapping[Any, Sequence[str]], optional: bool = False) -> Slot:
    """A value out of a few, each known by several names. The first name is its button."""

    def read(said: Tokens) -> Found:
        known = {tokens(name): value for value, its in names.items() for name in its}
        vocabulary = {word for name in known for word in name}
        return _longest(tuple(respell(word, vocabulary) for word in said[:8]), known)

    return Slot(question, read, lambda: {its[0]: its[0] for its in names.values()}, optional)


def _longest(said: Tokens, known: Mapping[Tokens, Any]) -> Found:
    for length in range(min(len(said), 8), 0, -1):
        if said[:length] in known:
            return known[said[:length]], length
    return None


def _read_number(said: Tokens) -> Found:
    value = read_decimal(said[0]) if said else None
    return None if value is None else (value, 1)


@lru_cache(maxsize=16)
def _ids_by_name(dataset: Dataset) -> dict[Tokens, str]:
    return {tokens(id): id for id in dataset.by_id}


@lru_cache(maxsize=256)
def _scale(dataset: Dataset, column: int) -> tuple[Decimal, Decimal, Decimal]:
    """A feature's lowest and highest values, and a round step that gives at most eight between."""
    values = [example.values[column] for example in dataset.examples]
    low, high = min(values), max(values)
    least = (high - low) / 7 or Decimal(1)
    steps = (Decimal(digit).scaleb(least.adjusted()) + 0 for digit in (1, 2, 5, 10))
    return low, high, next(step for step in steps if step >= least)
