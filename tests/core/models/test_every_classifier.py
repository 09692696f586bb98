"""What every classifier in the table must do."""

from decimal import Decimal
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.models import CLASSIFIERS, ModelKind
from core.models.classifier import Settings
from core.training import EmptyLabels, Setup, train
from tests.core.conftest import dataset_of

every_kind = pytest.mark.parametrize("kind", CLASSIFIERS.values(), ids=CLASSIFIERS)
CHOICES = Settings(standardised=True, threshold=Decimal(7), size=1)


def points(kind):
    return st.tuples(*[st.integers(-9, 9).map(Decimal)] * (1 if kind.takes_one_feature else 2))


def draw_rows(data, kind):
    labels = "AB" if kind.needs_two_labels else "ABC"
    known = [*labels, *data.draw(st.lists(st.sampled_from(labels), max_size=8))]
    return [(data.draw(points(kind)), label) for label in known], labels


def test_lessons_can_name_exactly_the_kinds_in_the_table():
    assert get_args(ModelKind) == tuple(CLASSIFIERS)


@pytest.mark.parametrize("name", CLASSIFIERS)
def test_it_learns_two_clusters_and_refuses_a_label_with_no_examples(name):
    rows = [((x, x), "A" if x < 10 else "B", "training") for x in (1, 2, 3, 21, 22, 23)]
    model = train(dataset_of(name, rows), Setup())
    assert [model.predict((Decimal(x),) * 2) for x in (0, 4, 20, 24)] == list("AABB")
    with pytest.raises(EmptyLabels):
        train(dataset_of(name, [*rows[:3], ((9, 9), "B", "test")]), Setup())


@every_kind
@settings(max_examples=40)
@given(data=st.data())
def test_neither_the_order_of_rows_nor_an_undeclared_setting_changes_an_answer(kind, data):
    rows, labels = draw_rows(data, kind)
    point = data.draw(points(kind))
    said = kind.fit(rows, labels, Settings()).predict(point)
    assert said in (*labels, None)
    assert kind.fit(data.draw(st.permutations(rows)), labels, Settings()).predict(point) == said
    undeclared = {
        key: value for key, value in CHOICES._asdict().items() if key not in kind.settings
    }
    assert kind.fit(rows, labels, Settings(**undeclared)).predict(point) == said


@every_kind
@settings(max_examples=40)
@given(data=st.data())
def test_moving_everything_by_a_tenth_changes_no_answer_and_no_tie(kind, data):
    def moved(point):
        return tuple(value + Decimal("1000000.1") for value in point)

    rows, labels = draw_rows(data, kind)
    point = data.draw(points(kind))
    far = kind.fit([(moved(values), label) for values, label in rows], labels, Settings())
    assert far.predict(moved(point)) == kind.fit(rows, labels, Settings()).predict(point)


@pytest.mark.parametrize("kind", [kind for kind in CLASSIFIERS.values() if kind.has_convex_regions])
@settings(max_examples=40)
@given(data=st.data())
def test_regions_that_are_said_to_be_convex_are(kind, data):
    predict = kind.fit(*draw_rows(data, kind), Settings()).predict
    found = data.draw(st.lists(points(kind), min_size=6, max_size=6))
    for one in filter(predict, found):
        for other in (point for point in found if predict(point) == predict(one)):
            middle = tuple((a + b) / 2 for a, b in zip(one, other, strict=True))
            assert predict(middle) == predict(one)
