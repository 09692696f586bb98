"""Regions are traced from `predict` alone, whatever their shape."""

import math
from itertools import pairwise

import pytest

from bot.pictures.axes import Axes, Span
from bot.pictures.canvas import Box
from bot.pictures.regions import Regions
from core.models.classifier import Classifier

AXES = Axes(Box(0, 0, 300, 200), Span(0, 300), Span(0, 200))


def traced(is_inside, dots=(), dimensions=2):
    class Shape(Classifier):
        fit = None

        def predict(self, point):
            return "in" if is_inside(*map(float, point)) else "out"

    return Regions(Shape(), AXES, dimensions, list(dots))


def area(outline):
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise(outline + outline[:1]))) / 2


@pytest.mark.parametrize(("radius", "dots"), [(70, []), (6, [(130, 110)])])
def test_a_round_region_is_round_even_if_it_is_smaller_than_a_cell(radius, dots):
    regions = traced(lambda x, y: math.dist((x, y), (130, 90)) < radius, dots)
    ends = [math.dist(at, (130, 110)) for line in regions.boundaries for at in line]
    assert ends == pytest.approx([radius] * len(ends), abs=1)
    length = sum(math.dist(*line) for line in regions.boundaries)
    assert length == pytest.approx(math.tau * radius, rel=0.05)


@pytest.mark.parametrize(
    ("is_inside", "expected"),
    [(lambda x, y: x > 100 and y > 60, 200 * 140), (lambda x, y: abs(y - 90) < 20 - x / 14, 5600)],
    ids=["a corner", "a thin wedge"],
)
def test_patches_cover_the_plot_and_each_answer_has_its_share(is_inside, expected):
    areas = {said: sum(map(area, parts)) for said, parts in traced(is_inside).patches.items()}
    assert areas["in"] == pytest.approx(expected, rel=0.01)
    assert sum(areas.values()) == pytest.approx(300 * 200)


def test_one_features_regions_are_whole_bands():
    regions = traced(lambda x: x // 4 % 2, dimensions=1)
    edges = [start[0] for start, end in regions.boundaries if start[0] < 299]
    assert edges == pytest.approx(range(4, 300, 4), abs=0.2)


def test_intricate_regions_cover_the_plot_with_a_bounded_number_of_predictions():
    asked = []

    def is_inside(x, y):
        asked.append((x, y))
        return (x // 7 + y // 7) % 2

    areas = {said: sum(map(area, parts)) for said, parts in traced(is_inside).patches.items()}
    assert areas == pytest.approx({"in": 30_000, "out": 30_000}, rel=0.05)
    assert len(asked) < 11_000
