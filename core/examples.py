"""Labelled examples and the sets they belong to.

Measurements are decimals, exactly as written, and whatever is learned from them is a fraction.
So a third is a third, and a tie is a tie.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Literal

Point = tuple[Decimal, ...]
Split = Literal["training", "validation", "test", "spare"]


@dataclass(frozen=True, slots=True)
class Example:
    id: str
    values: Point
    label: str | None
    split: Split
    object: str  # the real thing that was measured: two camera frames of it share this
    group: str = ""  # where or when it was measured, such as a site or a day


@dataclass(frozen=True, eq=False)  # hashed by identity, so that caches need not read every row
class Dataset:
    model: str  # its kind, in `core.models`
    features: tuple[str, ...]
    labels: tuple[str, ...]
    examples: tuple[Example, ...]

    @cached_property
    def by_id(self) -> dict[str, Example]:
        return {example.id: example for example in self.examples}

    @cached_property
    def has_whole_numbers(self) -> bool:
        """Whether every measurement is a whole number."""
        return all(value == int(value) for example in self.examples for value in example.values)

    @cached_property
    def groups(self) -> tuple[str, ...]:
        return tuple(sorted({example.group for example in self.examples} - {""}))


def leaks(examples: Iterable[Example]) -> dict[str, list[Split]]:
    """The objects that are in more than one set, each with its sets."""
    found: dict[str, list[Split]] = defaultdict(list)
    for example in examples:
        if example.split != "spare" and example.split not in found[example.object]:
            found[example.object].append(example.split)
    return {name: splits for name, splits in found.items() if len(splits) > 1}
