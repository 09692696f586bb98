"""Finding room on a plot for words, so that they cover no mark and no other words."""

import math
from collections.abc import Iterable, Iterator

from bot.pictures.canvas import XY, Box, along, step

_TURNS = (2, 6, 0, 4, 1, 3, 7, 5)  # eighths clockwise from the right: below first, then above


class Space:
    def __init__(self, within: Box) -> None:
        self._within = within
        self._taken: list[Box] = []
        self._busy: list[XY] = []

    def take(self, box: Box) -> None:
        self._taken.append(box)

    def avoid(self, places: Iterable[XY]) -> None:
        """Note places that words keep off if they can."""
        self._busy += places

    def cross(self, start: XY, end: XY) -> None:
        self.avoid(along(start, end, 5))

    def claim(self, choices: Iterable[Box], insist: bool = False) -> Box | None:
        """Take the first choice that is clear. To insist is to settle for a busy one."""
        found = None
        for box in choices:
            if all(map(self._within.holds, box.corners)) and not any(map(box.meets, self._taken)):
                if not any(map(box.grown(1.5).holds, self._busy)):
                    found = box
                    break
                if insist and not found:
                    found = box
        if found:
            self.take(found)
        return found


def beside(at: XY, gap: float, width: float, height: float) -> Iterator[Box]:
    """Yield places for words round a point, from the best to the worst."""
    for turn in _TURNS:
        x, y = step((0, 0), turn * math.tau / 8, 1)
        middle = at[0] + x * gap + round(x) * width / 2, at[1] + y * gap + round(y) * height / 2
        yield Box.around(middle, width, height)
