"""Sharing a command's words out among its slots.

Words can often be shared out in several ways: "3,800" is one number or two, and "2 length 6" names
either. The likeliest ways are all tried. The one that uses all the words and fits the data is
taken, and if several do, the student is asked.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from dialogue.lab.context import Refusal
from dialogue.lab.slots import Found, Slot, first_word
from dialogue.language.answers.numbers import has_number
from dialogue.language.answers.units import MULTIPLIERS, UNIT
from dialogue.language.wording import quote

Values = tuple[Any, ...]  # in the order of the slots, with None for one that is not yet given

_MOST_WAYS = 12  # followed at once: twenty numbers could otherwise be read in a million
# What may stand between two parts. A sign or a point that begins a number is left for it.
_PUNCTUATION = re.compile(r"(?:(?![-+] ?\.?\d|\.\d|[-+](?:an? |half)|[<>√±])[\W_])*")
_LOOSE_DASH = re.compile(r"-| - ")  # after a number, it may be a minus or only keep two apart


@dataclass(frozen=True, slots=True)
class Parsed:
    values: Values
    words: tuple[str, ...]  # that give those values, and can be read in no other way
    missing: Slot | None = None
    unread: str = ""  # the word where reading stopped
    doubt: str = ""  # what to say of a number that could not be settled


@dataclass(frozen=True, slots=True)
class _Way:
    """One way to read the start of the text."""

    rest: str
    parts: tuple[tuple[int, Found], ...] = ()  # each with its slot's place, in the order typed

    @property
    def values(self) -> Values:
        given = {place: found.value for place, found in self.parts}
        return tuple(map(given.get, range(max(given, default=-1) + 1)))

    @property
    def misfits(self) -> int:
        return sum(not found.fits for _, found in self.parts)


class Parser:
    def __init__(self, slots: Callable[[Values], Sequence[Slot]], glue: Collection[str]) -> None:
        """`glue` is the words that may be passed over."""
        self._slots, self._glue = cache(slots), glue
        self._readings: dict[tuple[int, str], list[Found]] = {}

    def parse(self, text: str) -> Parsed:
        """As much as a tidy text gives."""
        ways = list(self._ways(text))
        if not (whole := [way for way in ways if not self._unread(way.rest)]):
            furthest = min(ways, key=lambda way: (len(self._unread(way.rest)), way.misfits))
            return self._stopped(furthest, text)
        best = min(map(self._rank, whole))
        rivals = list({way.values: way for way in whole if self._rank(way) == best}.values())
        return self._parsed(rivals[0]) if len(rivals) == 1 else self._undecided(rivals)

    def _ways(self, text: str) -> Iterator[_Way]:
        """Each likely way to read the text, as far as that way goes."""
        # A comma between digits parts two numbers only in a plain list, such as "3,4".
        is_plain_list = not re.search(r";|\d \d", text)
        ways = [_Way(text)]
        while ways:
            longer = []
            for way in ways:
                onward = [
                    _Way(found.rest, (*way.parts, (place, found)))
                    for place, found in self._next_parts(way)
                    if (is_plain_list and not found.is_named) or not re.match(r",\d", found.rest)
                ]
                longer += onward
                if not onward:
                    yield way
            ways = sorted(longer, key=lambda way: (way.misfits, -len(way.rest)))[:_MOST_WAYS]

    def _next_parts(self, way: _Way) -> Iterator[tuple[int, Found]]:
        starts = [way.rest]
        if self._ends_in_a_number(way) and (dash := _LOOSE_DASH.match(way.rest)):
            starts.append(way.rest[dash.end() :])
        for start in starts:
            for text in self._past_glue(start):
                if parts := self._parts_at(way, text):
                    yield from parts
                    break

    def _parts_at(self, way: _Way, text: str) -> list[tuple[int, Found]]:
        """What the first empty slot reads, and any later one that the text names."""
        if not (empty := self._empty(way)):
            return []
        for place, slot in empty:
            if (place, text) not in self._readings:
                self._readings[place, text] = slot.read(text)
        readings = [(place, found) for place, _ in empty for found in self._readings[place, text]]
        parts = [
            (place, found) for place, found in readings if place == empty[0][0] or found.is_named
        ]
        if parts or not text[:1].isalpha() or not self._slots(())[0].is_number:
            return parts
        # A label or a set may come before the measurements, unless it is only a word like "a".
        return [(place, found) for place, found in readings if found.words not in self._glue]

    def _empty(self, way: _Way) -> list[tuple[int, Slot]]:
        filled = {place for place, _ in way.parts}
        return [pair for pair in enumerate(self._slots(way.values)) if pair[0] not in filled]

    def _past_glue(self, text: str) -> Iterator[str]:
        """The text, and then what is left after each word of glue that it starts with."""
        while True:
            yield (text := _PUNCTUATION.sub("", text, count=1))
            word, rest = first_word(text)
            if word not in self._glue:
                return
            text = rest

    def _unread(self, text: str) -> str:
        *_, rest = self._past_glue(text)
        return rest

    def _ends_in_a_number(self, way: _Way) -> bool:
        return bool(way.parts) and self._slots(way.values)[way.parts[-1][0]].is_number

    def _missing(self, way: _Way) -> Slot | None:
        return next((slot for _, slot in self._empty(way) if not slot.optional), None)

    def _rank(self, way: _Way) -> tuple[bool, int, int]:
        """Lowest for the best: all of it fits the data, and then least is missing."""
        return way.misfits > 0, sum(not slot.optional for _, slot in self._empty(way)), way.misfits

    def _parsed(self, way: _Way) -> Parsed:
        return Parsed(way.values, tuple(found.words for _, found in way.parts), self._missing(way))

    def _stopped(self, way: _Way, text: str) -> Parsed:
        """What was read before an unknown word, without a number that the word may belong to."""
        unread, missing = self._unread(way.rest), self._missing(way)
        word = first_word(unread)[0] or unread
        wants_a_number = missing is not None and missing.is_number
        if self._ends_in_a_number(way) and re.match(r" [^\W\d]", way.rest):
            is_its_own = wants_a_number and way.rest.strip() == unread
            if is_its_own or UNIT.match(way.rest) or word in MULTIPLIERS:
                earlier = way.parts[:-1]
                way = _Way(earlier[-1][1].rest if earlier else text, earlier)
                typed = self._unread(way.rest).removesuffix(unread) + word
                return replace(self._parsed(way), doubt=_cannot_read(typed))
        if wants_a_number and has_number(unread):
            return replace(self._parsed(way), doubt=_cannot_read(unread))
        if not missing and self._ends_in_a_number(way) and has_number(unread):
            raise Refusal(
                f"I have all the numbers that I need, and {quote(unread, 40)} is left over."
            )
        return replace(self._parsed(way), unread=word)

    def _undecided(self, rivals: list[_Way]) -> Parsed:
        """Ask about the first part in which they differ. Each choice keeps the words after it."""
        meanings = ([(place, found.value) for place, found in way.parts] for way in rivals)
        columns = list(zip(*meanings, strict=False))
        agreed = next(
            (
                index
                for index, column in enumerate(columns)
                if column.count(column[0]) < len(column)
            ),
            len(columns) - 1,
        )
        parts = [way.parts[agreed] for way in rivals]
        choices = {found.shown or found.words: found.words + found.rest for _, found in parts}
        slot = self._slots(rivals[0].values)[parts[0][0]]
        asking = replace(slot, question="Which do you mean?", choices=lambda: choices)
        parsed = self._parsed(_Way("", rivals[0].parts[:agreed]))
        return replace(parsed, missing=asking, doubt="I can read that in more than one way.")


def _cannot_read(text: str) -> str:
    return f"I can't read {quote(text, 40)} as this measurement."
