"""A lab's latest changes, kept so that each can be taken back.

They are stored at every turn, so a change holds only the edits that it replaced.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile

from core.evaluation import Shift
from core.examples import Dataset, Example
from core.lab import LabState
from core.training import EmptyLabels, Setup

MOST_CHANGES = 20
_MOST_EDITS = 400  # in all of them together


@dataclass(frozen=True, slots=True)
class LabChange:
    """How the lab stood before one command."""

    command: str
    setup: Setup = Setup()  # without the edits at each end that the command left alone
    same_at_start: int = 0
    same_at_end: int = 0
    shift: Shift | None = None
    checked: tuple[str, ...] = ()

    def undo(self, dataset: Dataset, lab: LabState) -> LabState:
        """The lab without this change, which must be its latest. What was seen stays seen."""
        now = lab.setup.edits
        edits = now[: self.same_at_start] + self.setup.edits + now[len(now) - self.same_at_end :]
        setup = replace(self.setup, edits=edits)
        earlier = replace(lab, setup=setup, shift=self.shift, checked=self.checked)
        if setup.threshold not in (None, lab.setup.threshold):  # training would not bring it back
            with suppress(EmptyLabels):
                return earlier.train(dataset, setup.threshold)
        return earlier


def remember(
    changes: tuple[LabChange, ...], command: str, before: LabState, after: LabState
) -> tuple[LabChange, ...]:
    """The changes, with this command's if it made one, and without any that no longer fit."""
    if (before.setup, before.shift, before.checked) == (after.setup, after.shift, after.checked):
        return changes
    old, new = before.setup.edits, after.setup.edits
    start = _count_same(old, new)
    end = _count_same(reversed(old[start:]), reversed(new[start:]))
    setup = replace(before.setup, edits=old[start : len(old) - end])
    changes += (LabChange(command, setup, start, end, before.shift, before.checked),)
    while sum(len(change.setup.edits) for change in changes) > _MOST_EDITS:
        changes = changes[1:]
    return changes[-MOST_CHANGES:]


def _count_same(one: Iterable[Example], other: Iterable[Example]) -> int:
    """How many examples the two begin with in common."""
    return sum(takewhile(bool, (a == b for a, b in zip(one, other, strict=False))))
