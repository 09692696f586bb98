"""Scales from measurements to places on the canvas, and the frame that shows them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Self

from bot.pictures.canvas import MARGIN, WIDTH, XY, Box, Canvas
from bot.pictures.colours import GREY, INK
from bot.pictures.lettering import BODY, SMALL, TITLE, number
from dialogue.lessons.schema.data import Feature

HEADING = 24  # the height of a heading
_LONG_TITLE = replace(TITLE, size=12)
_ROOM = WIDTH - 2 * MARGIN


@dataclass(frozen=True, slots=True)
class Span:
    low: float
    high: float
    finest: int = 0  # the least gap between ticks: 1 for a count

    @classmethod
    def over(cls, values: Iterable[float]) -> Self:
        """Return a span that holds the values with room to spare, even if they are all the same."""
        low, high = min(found := list(values)), max(found)
        spare = max((high - low) / 10, abs(high) * 1e-9) if high > low else max(1, abs(high) / 10)
        return cls(low - spare, high + spare)

    @property
    def length(self) -> float:
        return self.high - self.low

    def including(self, values: Iterable[float]) -> Self:
        """Return it grown for any values beyond it. A tap on the plot never moves the axes."""
        beyond = [value for value in values if not -0.02 <= self.share(value) <= 1.02]
        if not beyond:
            return self
        low, high = min(self.low, *beyond), max(self.high, *beyond)
        spare = (high - low - self.length) / 12  # or the old ends would be squeezed to the edge
        below, above = (self.length / 12 * grown for grown in (low < self.low, high > self.high))
        return replace(self, low=low - spare - below, high=high + spare + above)

    def stretched(self, factor: float) -> Self:
        extra = self.length * (factor - 1) / 2
        low = self.low - extra
        if low < 0 <= self.low:  # a length, say, should not seem to go below nothing
            low = 0
        return replace(self, low=low, high=low + self.length * factor)

    def share(self, value: float) -> float:
        return (value - self.low) / self.length

    def rounded(self, value: float) -> Decimal:
        """Return the value about as exactly as a finger can point."""
        places = -math.floor(math.log10(self.length / 40))
        return Decimal(f"{round(Decimal(value), places) + 0:f}")

    def ticks(self, most: float) -> list[Decimal]:
        rough = Decimal(max(self.length / max(most, 2), self.finest))
        gaps = (Decimal(digit).scaleb(rough.adjusted()) for digit in (1, 2, 5, 10))
        gap = next(gap for gap in gaps if gap >= rough)
        first, last = math.ceil(Decimal(self.low) / gap), math.floor(Decimal(self.high) / gap)
        return [gap * n for n in range(first, last + 1)]


@dataclass(frozen=True, slots=True)
class Axes:
    box: Box
    across: Span
    up: Span = Span(0, 1)

    @property
    def _ticks_up(self) -> list[Decimal]:
        return self.up.ticks(self.box.height / 24)

    def indented(self) -> Self:
        """Return the axes with room on the left for the numbers."""
        return replace(self, box=self.box._replace(left=MARGIN + 6 + _widest(self._ticks_up)))

    def place(self, x: float, y: float) -> XY:
        box = self.box
        return (
            box.left + self.across.share(x) * box.width,
            box.bottom - self.up.share(y) * box.height,
        )

    def value_at(self, at: XY) -> XY:
        """Return the measurements at a place on the canvas: the inverse of `place`."""
        box, across, up = self.box, self.across, self.up
        return (
            across.low + (at[0] - box.left) / box.width * across.length,
            up.low + (box.bottom - at[1]) / box.height * up.length,
        )

    def true_to_scale(self) -> Self:
        """Return one scale both ways, so nearer looks nearer, unless that squashes the data."""
        ratio = (self.across.length / self.box.width) / (self.up.length / self.box.height)
        if 1 <= ratio < 3:
            return replace(self, up=self.up.stretched(ratio))
        if 1 / 2 < ratio < 1:
            return replace(self, across=self.across.stretched(1 / ratio))
        return self

    def draw_across(self, canvas: Canvas, title: str) -> None:
        box = self.box
        canvas.line((box.left, box.bottom), (box.right, box.bottom), GREY, 1)
        at = box.right, box.bottom + 26
        canvas.text(at, f"{BODY.fit(title, box.width - 20)} →", BODY, INK, "right")

    def number_across(self, canvas: Canvas) -> None:
        box = self.box
        for tick in self.across.ticks(min(12, box.width / (_widest(self.across.ticks(10)) + 12))):
            x, _ = self.place(float(tick), 0)
            canvas.line((x, box.bottom), (x, box.bottom + 3), GREY, 1)
            if SMALL.width(number(tick)) / 2 < min(x, WIDTH - x):
                canvas.text((x, box.bottom + 11), number(tick), SMALL, GREY)

    def draw_up(self, canvas: Canvas, title: str) -> None:
        box = self.box
        canvas.line((box.left, box.top), (box.left, box.bottom), GREY, 1)
        for tick in self._ticks_up:
            _, y = self.place(0, float(tick))
            canvas.line((box.left - 3, y), (box.left, y), GREY, 1)
            canvas.text((box.left - 6, y), number(tick), SMALL, GREY, "right")
        canvas.text((MARGIN, box.top - 12), f"↑ {BODY.fit(title, _ROOM - 20)}", BODY, INK, "left")


def axis_title(feature: Feature) -> str:
    return f"{feature.name} ({feature.unit})" if feature.unit else feature.name


def heading(canvas: Canvas, top: float, title: str, aside: str = "", width: float = WIDTH) -> None:
    room = width - 2 * MARGIN - (BODY.width(aside) + 10 if aside else 0)
    if TITLE.width(title) <= room:
        canvas.text((MARGIN, top + 10), title, TITLE, INK, "left")
    else:
        canvas.lines((MARGIN, top + 9), _LONG_TITLE.wrap(title, room, 2), _LONG_TITLE, "left")
    canvas.text((width - MARGIN, top + 10), aside, BODY, INK, "right")


def _widest(ticks: list[Decimal]) -> float:
    return max((SMALL.width(number(tick)) for tick in ticks), default=0)
