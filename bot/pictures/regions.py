"""Where on the axes a model gives each answer, found by asking it for predictions.

The plot is a coarse grid of cells. A cell with one answer, or with straight boundaries, is done.
Any other is cut in four. So the work goes with the boundary's bends, and not with the area.
Regions with a great many bends are drawn as small tiles instead.
"""

import math
from collections import defaultdict
from decimal import Decimal
from functools import partial
from itertools import pairwise, product

from bot.pictures.axes import Axes
from bot.pictures.canvas import XY, Box, along, between, step
from core.models.classifier import Classifier

Answer = str | None  # None is a tie

_PROBES = 200  # the most examples that are asked about, in case one has a region to itself
_OFF_GRID = 0.0031, 0.0017  # or a boundary at a round number would be found as a strip of ties
_PRECISION = 0.2  # of a boundary's place, in the canvas's units
_SMALLEST_CELL = 1.5
_MOST_ANSWERS = 6000  # past this many predictions, tiles stand in for traced regions
_TILES = 64  # each way


class _TooIntricate(Exception):
    """Tracing these regions would take too long."""


class Regions:
    def __init__(self, classifier: Classifier, axes: Axes, dimensions: int, dots: list[XY]) -> None:
        self.patches: dict[Answer, list[list[XY]]] = defaultdict(list)  # outlines, by answer
        self.boundaries: list[tuple[XY, XY]] = []
        self._classifier, self._axes, self._dimensions = classifier, axes, dimensions
        self._answers: dict[XY, Answer] = {}
        self._sides: dict[XY, set[Answer]] = {}  # the two answers at each crossing
        self._unasked: list[XY] = []  # places on sides that were taken to have one answer
        # The finished cells, each with its probes and its unasked places.
        self._cells: dict[Box, tuple[list[XY], list[XY]]] = {}
        if classifier.has_convex_regions:  # then nothing can hide between corners that agree
            self._trace(axes.box, [])
            return
        if dimensions == 1:
            self._trace_bands(axes.box)
            return
        try:
            self._trace_cells(axes.box, dots[:: len(dots) // _PROBES + 1])
        except _TooIntricate:
            self._tile(axes.box)

    def answer(self, at: XY) -> Answer:
        if at not in self._answers:
            values = self._axes.value_at((at[0] + _OFF_GRID[0], at[1] + _OFF_GRID[1]))
            point = tuple(map(Decimal, values[: self._dimensions]))
            self._answers[at] = self._classifier.predict(point)
        return self._answers[at]

    def _trace_cells(self, box: Box, probes: list[XY]) -> None:
        due = dict.fromkeys(_grid(box, 8), probes)
        # Cutting a cell can reveal the tip of a region that reaches into a finished neighbour.
        while due:
            for cell, within in due.items():
                self._trace(cell, within)
            due = {
                cell: within
                for cell, (within, unasked) in self._cells.items()
                if not self._answers.keys().isdisjoint(unasked)
            }
        self.patches.clear()
        self.boundaries.clear()
        for cell, (within, _unasked) in list(self._cells.items()):
            self._trace(cell, within)

    def _tile(self, box: Box) -> None:
        """Colour each of many small tiles by the answer at its middle, with no boundaries."""
        self.patches.clear()
        self.boundaries.clear()
        for tile in _grid(box, _TILES):
            self.patches[self.answer(tile.middle)].append(tile.corners)

    def _trace_bands(self, box: Box) -> None:
        """Add the upright bands of a model of one feature, by asking along a single line."""
        stops = along((box.left, box.top), (box.right, box.top), _SMALLEST_CELL / 2)
        cuts = [x for start, end in pairwise(stops) for x, _y in self._crossings(start, end)]
        self.boundaries += [((x, box.top), (x, box.bottom)) for x in cuts]
        for left, right in pairwise([box.left, *cuts, box.right]):
            band = Box(left, box.top, right, box.bottom)
            self.patches[self.answer(band.middle)].append(band.corners)

    def _trace(self, cell: Box, probes: list[XY]) -> None:
        """Add the cell's patches and boundaries, or else those of its quarters."""
        if len(self._answers) > _MOST_ANSWERS and not self._classifier.has_convex_regions:
            raise _TooIntricate
        corners, self._unasked = cell.corners, []
        answers = set(map(self.answer, corners))
        ring: list[XY] = []  # its corners, and the places between them where the answer changes
        for start, end in pairwise(corners + corners[:1]):
            ring += [start, *self._crossings(start, end)]
        crossings = [at for at in ring if at not in corners]
        probes = list(filter(cell.holds, probes))
        self._cells[cell] = probes, self._unasked
        is_simple = answers.issuperset(map(self.answer, probes))
        if cell.width < _SMALLEST_CELL or (is_simple and not crossings):
            self.patches[self.answer(corners[0])].append(corners)
            self.boundaries += [(at, cell.middle) for at in crossings]
        elif is_simple and (meeting := self._meeting(cell, crossings, answers)):
            places = [ring.index(at) for at in crossings]
            for first, last in pairwise([*places, places[0] + len(ring)]):
                side = (ring + ring)[first : last + 1]
                self.patches[self.answer(side[1])].append([*side, meeting])
                self.boundaries.append((side[0], meeting))
        else:
            del self._cells[cell]
            for quarter in _grid(cell, 2):
                self._trace(quarter, probes)

    def _meeting(self, cell: Box, crossings: list[XY], answers: set[Answer]) -> XY | None:
        """Return a place in the cell to which a straight boundary runs from each crossing."""
        if not len(crossings) == len(answers) <= 3:
            return None
        if len(crossings) == 2:
            return _middle(*crossings) if self._is_straight(*crossings) else None
        # Three boundaries: guess that two go on as they were heading, and then check.
        lines = []
        for at in crossings:
            same = [other for other, sides in self._sides.items() if sides == self._sides[at]]
            lines.append((at, max(same, key=partial(math.dist, at))))
        meeting = _intersection(*sorted(lines, key=lambda line: math.dist(*line))[1:])
        if meeting and cell.holds(meeting) and self.answer(meeting) in answers:
            return meeting if all(self._is_straight(at, meeting) for at in crossings) else None
        return None

    def _crossings(self, start: XY, end: XY) -> list[XY]:
        """Return the places along a cell's side where the answer is known to change, in order."""
        middle = _middle(start, end)
        if self.answer(start) == self.answer(end) and middle not in self._answers:
            self._unasked.append(middle)
            return []
        if math.dist(start, end) < _PRECISION:
            self._sides[middle] = {self.answer(start), self.answer(end)}
            return [middle]
        return self._crossings(start, middle) + self._crossings(middle, end)

    def _is_straight(self, start: XY, end: XY) -> bool:
        """Return whether the answer changes at the middle of this line too."""
        across = math.atan2(end[1] - start[1], end[0] - start[0]) + math.pi / 2
        one, other = (step(_middle(start, end), across, gap) for gap in (_PRECISION, -_PRECISION))
        return self.answer(one) != self.answer(other)


def _grid(box: Box, across: int) -> list[Box]:
    """Return the box cut into this many cells each way, which is a power of two."""
    if across == 1:
        return [box]
    x, y = box.middle
    spans = product([(box.left, x), (x, box.right)], [(box.top, y), (y, box.bottom)])
    quarters = (Box(left, top, right, bottom) for (left, right), (top, bottom) in spans)
    return [cell for quarter in quarters for cell in _grid(quarter, across // 2)]


def _intersection(one: tuple[XY, XY], other: tuple[XY, XY]) -> XY | None:
    """Return where two endless lines cross, or None if they do not."""
    (x0, y0), (x1, y1) = other
    start, end = ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in one)
    return between(*one, start / (start - end)) if start != end else None


def _middle(one: XY, other: XY) -> XY:
    """Return exactly the same place whichever comes first, so that neighbours share answers."""
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
