"""Our classifiers against independent calculations."""

from decimal import Decimal
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.neighbors import NearestCentroid
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from core.evaluation import evaluate
from core.lab import LabState
from core.models.centre import NearestCentre
from core.models.classifier import Settings
from core.models.threshold import Threshold
from core.training import Setup
from tests.core.conftest import dataset_of


def assert_agrees_with_scikit_learn(dataset, setup):
    ours = evaluate(dataset, LabState(setup).train(dataset).trial("test"))

    def table(examples):
        return [[float(x) for x in ours.model.point(it.values)] for it in examples]

    theirs = make_pipeline(*[StandardScaler()] * setup.standardised, NearestCentroid())
    training = [it for it in dataset.examples if it.split == "training"]
    theirs.fit(table(training), [it.label for it in training])
    assert list(ours.predictions.values()) == list(theirs.predict(table(ours.examples)))


@pytest.mark.parametrize("standardised", [False, True])
@pytest.mark.parametrize("seed", range(15))
def test_nearest_centre_on_random_data(seed, standardised):
    random = Random(seed)
    scales = [10 ** random.randint(0, 3) for _ in range(random.randint(1, 20))]
    labels = random.randint(2, 20)
    rows = [
        ([f"{random.gauss(0, it):.4f}" for it in scales], f"L{n % labels}", split)
        for split in ("training", "test")
        for n in range(3 * labels)
    ]
    dataset = dataset_of("nearest-centre", rows)
    assert_agrees_with_scikit_learn(dataset, Setup(standardised=standardised))


@pytest.mark.parametrize("standardised", [False, True])
@pytest.mark.parametrize("features", list(combinations(range(4), 2)))
def test_nearest_centre_on_the_penguins(penguins, features, standardised):
    assert_agrees_with_scikit_learn(penguins, Setup(features=features, standardised=standardised))


small = st.integers(-6, 6).map(lambda tenths: Decimal(tenths) / 10)


@given(
    st.lists(st.tuples(st.tuples(small, small), st.sampled_from("ABC")), min_size=1, max_size=7),
    st.tuples(small, small),
    st.sampled_from([0, 10**9]),
    st.booleans(),
)
def test_the_float_shortlist_never_changes_an_answer(rows, point, offset, standardised):
    def moved(values):
        return tuple(x + offset for x in values)

    model = NearestCentre.fit(
        [(moved(it), label) for it, label in rows], (), Settings(standardised)
    )
    exact = {label: model.squared_distance(moved(point), label) for label in model.centres}
    nearest = [label for label in exact if exact[label] == min(exact.values())]
    assert model.predict(moved(point)) == (nearest[0] if len(nearest) == 1 else None)


@given(st.lists(st.tuples(small, st.sampled_from("NW")), min_size=1, max_size=25))
def test_the_threshold_fit_agrees_with_brute_force(rows):
    widths = sorted({width for width, _ in rows})
    half = Decimal("0.5")
    candidates = [widths[0] - half, *((a + b) / 2 for a, b in pairwise(widths)), widths[-1] + half]

    def errors(t):
        return sum(("N" if width < t else "W") != label for width, label in rows)

    fitted = Threshold.fit([((width,), label) for width, label in rows], "NW", Settings())
    assert fitted.value == min(candidates, key=lambda t: (errors(t), t))
