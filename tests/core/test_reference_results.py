"""The numbers that the three lessons rest on."""

from dataclasses import replace
from decimal import Decimal as D
from fractions import Fraction

import pytest

from core.evaluation import Shift, evaluate
from core.gate import decide
from core.lab import LabState
from core.models.threshold import candidate_errors
from core.training import EmptyLabels, Setup, train


def relabelled(dataset, **labels):
    edits = (replace(dataset.by_id[id], label=label) for id, label in labels.items())
    return LabState().edit(dataset, *edits)


def results(dataset, lab, split="test"):
    return evaluate(dataset, lab.trial(split))


def score(dataset, lab, split="test"):
    it = results(dataset, lab, split)
    return it.correct, it.total


@pytest.mark.parametrize(
    ("labels", "centres", "predictions", "correct", "distances"),
    [
        ({}, {"A": (0, 3), "B": (6, 3)}, "ABAB", 4, (5, 17)),
        ({"A2": "B"}, {"A": (0, 2), "B": (4, Fraction(10, 3))}, "ABBB", 3, (8, Fraction(40, 9))),
    ],
)
def test_leaves(leaves, labels, centres, predictions, correct, distances):
    run = results(leaves, relabelled(leaves, **labels).train(leaves))
    model = run.model.classifier
    assert model.centres == centres
    assert run.predictions == dict(zip(["T1", "T2", "T3", "T4"], predictions, strict=True))
    assert (run.correct, run.total) == (correct, 4)
    assert tuple(model.squared_distance(leaves.by_id["T3"].values, it) for it in "AB") == distances


@pytest.mark.parametrize("length", ["0", "3", "0.1", "99999.7"])
def test_a_leaf_with_three_teeth_is_a_tie(leaves, length):
    model = train(leaves, Setup())
    assert model.predict((D(3), D(length))) is None
    assert model.predict((D("2.999999999999"), D(length))) == "A"


def test_a_tie_is_not_correct_and_is_counted_apart(leaves):
    on_the_line = replace(leaves.by_id["T1"], values=(D(3), D(3)))
    run = results(leaves, LabState().edit(leaves, on_the_line).train(leaves))
    assert (run.correct, run.ties, run.total) == (3, 1, 4)


def test_training_is_refused_while_a_label_has_no_examples(leaves):
    with pytest.raises(EmptyLabels) as refused:
        relabelled(leaves, A1="B", A2="B").train(leaves)
    assert refused.value.labels == ["A"]


@pytest.mark.parametrize(
    ("labels", "errors", "threshold", "validation"),
    [
        ({}, [3, 2, 1, 0, 1, 2, 3], "5", 2),
        ({"C": "W"}, [2, 1, 0, 1, 2, 3, 4], "3.5", 1),
        ({"B": "W"}, [2, 1, 2, 1, 2, 3, 4], "2.5", 1),
        ({"C": None}, [2, 1, 0, 1, 2, 3], "4.5", 1),
    ],
)
def test_sorter_fits(sorter, labels, errors, threshold, validation):
    run = results(sorter, relabelled(sorter, **labels).train(sorter), "validation")
    assert list(candidate_errors(run.model.rows(), "N").values()) == errors
    assert run.model.classifier.value == D(threshold)
    assert (run.correct, run.total) == (validation, 2)


def test_sorter_at_its_fitted_threshold(sorter):
    lab = LabState().train(sorter)
    model = train(sorter, lab.trained)
    assert list(candidate_errors(model.rows(), "N")) == [1.5, 2.5, 3.5, 5, 6.5, 7.5, 8.5]
    assert score(sorter, lab, "training") == (6, 6)
    assert score(sorter, lab) == (2, 2)
    assert model.predict((D(5),)) == "W"
    assert model.commonest == "W"
    assert [results(sorter, lab, it).baseline for it in ("training", "test")] == [3, 1]


def test_sorter_at_a_threshold_set_by_hand(sorter):
    run = results(sorter, LabState().train(sorter, D("3.5")), "training")
    assert [(it.id, run.predictions[it.id]) for it in run.wrong] == [("C", "W")]


def test_sorter_with_a_shifted_sensor(sorter):
    lab = LabState().train(sorter).shifted(Shift(0, D(3)))
    run = results(sorter, lab)
    assert [lab.trial("test").reading(it) for it in run.examples] == [(6.5,), (9.5,)]
    assert run.confusion == {("N", "W"): 1, ("W", "W"): 1}


@pytest.mark.parametrize(
    ("checked", "unchecked"),
    [((), ("sensor", "route")), (("route",), ("sensor",)), (("route", "sensor"), ())],
)
def test_the_gate_holds_until_every_check_is_made(checked, unchecked):
    decision = decide("W", ["sensor", "route"], checked)
    assert (decision.allowed, decision.unchecked) == (not unchecked, unchecked)
    assert not decide(None, ["sensor", "route"], checked).allowed


@pytest.mark.parametrize(
    ("features", "scores"),
    [
        ((0, 3), [73, 104, 76, 113]),
        ((0, 2), [96, 107, 100, 110]),
        ((0, 1), [102, 108, 93, 107]),
        ((1, 3), [72, 74, 76, 70]),
    ],
)
def test_penguins(penguins, features, scores):
    labs = [
        LabState(Setup(features=features, standardised=it)).train(penguins) for it in (False, True)
    ]
    runs = [results(penguins, lab, split) for split in ("validation", "test") for lab in labs]
    assert [run.correct for run in runs] == scores
    assert [(run.baseline, run.total) for run in runs[::2]] == [(50, 114), (52, 119)]
    assert len(runs[0].model.examples) == 109


def test_penguins_with_a_long_ruler_and_on_an_unseen_island(penguins):
    setup = Setup(features=(0, 3), standardised=True)
    assert score(penguins, LabState(setup).train(penguins).shifted(Shift(0, D(5)))) == (91, 119)
    assert score(penguins, LabState(replace(setup, held_out="Dream")).train(penguins)) == (55, 124)
