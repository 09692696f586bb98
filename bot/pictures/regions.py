"""Where on the axes a model gives each answer."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import assert_never

from bot.pictures.axes import Axes
from bot.pictures.canvas import XY, Box, between
from core.models.centre import NearestCentre
from core.models.threshold import Threshold
from core.training import Model

Region = tuple[str | None, list[XY]]  # an answer, and its outline on the canvas


def regions(model: Model, axes: Axes) -> list[Region]:
    """Empty for a model of three features or more, whose answer no flat picture can show."""
    if len(model.features) > 2:
        return []
    whole = Box(axes.across.low, axes.up.low, axes.across.high, axes.up.high).corners
    match model.classifier:
        case Threshold(value, low, high):
            found: list[Region] = [
                (low, _clip(whole, lambda at: at[0] - float(value))),
                (high, _clip(whole, lambda at: float(value) - at[0])),
            ]
        case NearestCentre() as classifier:
            found = _cells(classifier, whole)
        case other:
            assert_never(other)
    return [(label, [axes.place(*at) for at in outline]) for label, outline in found if outline]


def _cells(classifier: NearestCentre, whole: list[XY]) -> list[Region]:
    owners: dict[tuple[float, ...], str | None] = {}
    for label, exact in classifier.centres.items():
        centre = tuple(map(float, exact))
        owners[centre] = None if centre in owners else label  # equal centres tie everywhere
    variances = tuple(map(float, classifier.variances))

    def further(own: tuple[float, ...], rival: tuple[float, ...], at: XY) -> float:
        """The squared distance to one centre less that to another, which is linear in `at`."""
        parts = zip(at, own, rival, variances, strict=False)
        return sum((b - a) * (2 * x - a - b) / variance for x, a, b, variance in parts)

    cells = []
    for own, owner in owners.items():
        outline = whole
        for rival in owners:
            outline = _clip(outline, partial(further, own, rival))
        cells.append((owner, outline))
    return cells


def _clip(outline: list[XY], excess: Callable[[XY], float]) -> list[XY]:
    """The part of a convex outline where a linear function is not above zero."""
    kept = []
    for (start, a), (end, b) in pairwise((at, excess(at)) for at in outline + outline[:1]):
        if a <= 0:
            kept.append(start)
        if min(a, b) < 0 < max(a, b):
            kept.append(between(start, end, a / (a - b)))
    return kept
