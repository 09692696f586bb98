from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.evaluation import Shift, evaluate
from core.examples import leaks
from core.lab import LabState, Untrained
from core.models.centre import NearestCentre
from core.models.classifier import Settings
from core.training import EmptyLabels, Setup, arrange, train


def change(lab, dataset, id, **changes):
    return lab.edit(dataset, replace(dataset.by_id[id], **changes))


def test_there_is_nothing_to_test_before_training():
    with pytest.raises(Untrained):
        LabState().test("test")


def test_a_relabel_leaves_the_model_stale_until_it_is_retrained(leaves):
    tested = LabState().train(leaves).test("test")
    assert not tested.results_are_stale(leaves)

    relabelled = change(tested, leaves, "A2", label="B")
    old = evaluate(leaves, relabelled.trial("test"))
    assert (old.stale, old.correct) == (True, 4)
    assert relabelled.model_is_stale(leaves)
    assert relabelled.results_are_stale(leaves)

    retrained = relabelled.train(leaves)
    assert not retrained.model_is_stale(leaves)
    assert retrained.results_are_stale(leaves)
    assert not retrained.test("test").results_are_stale(leaves)


@pytest.mark.parametrize("choice", [{"features": (0,)}, {"standardised": True}])
def test_a_new_choice_makes_the_model_stale(leaves, choice):
    assert LabState().train(leaves).choose(Setup(**choice)).model_is_stale(leaves)


def test_changes_outside_training_leave_the_model_current(leaves):
    lab = change(LabState().train(leaves), leaves, "T1", label="B")
    assert not lab.model_is_stale(leaves)
    assert evaluate(leaves, lab.trial("test")).correct == 3


def test_undoing_a_change_by_hand_leaves_no_trace(leaves):
    assert (
        change(change(LabState(), leaves, "A2", label="B"), leaves, "A2", label="A") == LabState()
    )


def test_restoring_keeps_the_model(leaves):
    lab = change(LabState(), leaves, "A2", label="B").train(leaves).shifted(Shift(0, Decimal(1)))
    assert lab.restore() == LabState(trained=lab.trained)


def test_the_final_test_is_spent_only_by_a_change_after_seeing_it(sorter):
    validated = LabState().train(sorter).test("validation").train(sorter, Decimal(6))
    assert not validated.trial("test").reused

    seen = LabState().train(sorter).test("test")
    assert not seen.train(sorter).trial("test").reused
    changed = seen.train(sorter, Decimal(6))
    assert changed.trial("test").reused
    assert not changed.trial("validation").reused
    assert changed.restore().train(sorter).trial("test").reused


def test_a_held_out_group_is_not_the_final_test(penguins):
    lab = LabState(Setup(held_out="Dream")).train(penguins).test("test")
    assert not lab.restore().train(penguins).trial("test").reused


def test_two_frames_of_one_object_in_two_sets_are_a_leak(sorter):
    assert leaks(sorter.examples) == {}
    lab = change(LabState(), sorter, "A2", split="test").train(sorter)
    assert leaks(arrange(sorter, lab.setup)) == {"A": ["training", "test"]}
    assert evaluate(sorter, lab.trial("test")).leaked == ("A",)
    assert evaluate(sorter, lab.trial("training")).leaked == ()


def test_moving_an_example_to_the_test_leaks_until_retraining(leaves):
    lab = change(LabState().train(leaves), leaves, "A1", split="test")
    assert evaluate(leaves, lab.trial("test")).leaked == ("A1",)
    assert evaluate(leaves, lab.train(leaves).trial("test")).leaked == ()


def test_a_new_instrument_needs_checking_again():
    assert LabState(checked=("sensor",)).shifted(Shift(0, Decimal(3))).checked == ()
    assert LabState().shifted(Shift(0, Decimal(0))) == LabState()


@given(st.lists(st.tuples(st.sampled_from(["training", "validation", "test"]), st.integers(-9, 9))))
def test_testing_never_changes_a_model(lessons, tests):
    dataset = lessons["sorter"].data.dataset
    lab = LabState().train(dataset)
    for split, amount in tests:
        lab = lab.shifted(Shift(0, Decimal(amount))).test(split)
        assert evaluate(dataset, lab.latest).model == train.__wrapped__(dataset, Setup())


def test_a_shift_touches_only_its_own_feature():
    assert Shift(1, Decimal(3)).apply((Decimal(1), Decimal(2))) == (1, 5)


def test_an_example_in_only_one_of_two_tests_has_not_changed(leaves):
    lab = LabState().train(leaves)
    test, training = (evaluate(leaves, lab.trial(it)) for it in ("test", "training"))
    assert test.changed_from(training) == []


def test_examples_with_no_group_make_no_group(leaves):
    assert leaves.groups == ()


def test_a_spent_final_test_stays_spent_when_the_same_model_is_trained_again(sorter):
    changed = LabState().train(sorter).test("test").train(sorter, Decimal(6))
    assert changed.train(sorter, Decimal(6)).trial("test").reused


def test_holding_a_group_out_leaves_spare_examples_spare(penguins):
    spare = replace(penguins.examples[0], split="spare")
    assert spare in arrange(penguins, Setup(edits=(spare,), held_out="Dream"))


def test_holding_a_group_out_must_leave_two_labels(leaves):
    grouped = tuple(replace(it, group=it.label) for it in leaves.examples)
    with pytest.raises(EmptyLabels):
        train(replace(leaves, examples=grouped), Setup(held_out="B"))


def test_a_tie_that_floats_would_miss_is_a_tie():
    model = NearestCentre.fit(
        [((Decimal("0.1"),), "A"), ((Decimal("0.3"),), "B")], "AB", Settings()
    )
    assert model.predict((Decimal("0.2"),)) is None
