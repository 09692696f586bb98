"""The lab does what it says, and says which model an answer comes from."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.storage.formats import STATE
from tests.dialogue.conftest import Student

CHANGES = (
    "relabel a w,relabel a n,relabel d n,unlabel b,move a2 test,move g training,add 5 w,"
    "add 1 n test,duplicate,shift 3,shift 0,shift -1,threshold 4,threshold 6,check route,"
    "restore,restore a,restore new1,train,test,try 4"
).split(",")


def changes(student):
    lab = student.attempt.state.lab
    return lab.setup, lab.shift, lab.checked


def test_undo_takes_back_only_the_last_change(student):
    student.says("/lab leaves", "relabel a2 b", "add 3 3 a", "train", "unlabel b1")
    said = student.says("undo")
    assert "“unlabel b1”" in said
    assert "A2 as Type B and New1 added" in said
    assert "has not seen this change" in student.says("undo")
    assert "as it was given" in student.says("undo")
    assert "no change to undo" in student.says("undo")


def test_undo_brings_back_an_earlier_threshold(student):
    student.says("/lab sorter", "threshold 4", "threshold 6")
    assert "The threshold is 4." in student.says("undo")
    assert "says Wide" in student.says("try 5")


def test_undo_does_not_make_a_final_test_unseen(student):
    student.says("/lab sorter", "threshold 4", "test", "threshold 6", "undo")
    assert "no longer independent" in student.says("test")


def test_undo_keeps_changes_that_it_has_no_memory_of(student):
    student.says("/lab leaves", "relabel a2 b", *["shift length 1", "shift length 2"] * 15)
    assert "no change to undo" in student.says(*["undo"] * 21)
    assert "Restore the data" in student.labels
    assert len(student.attempt.state.lab.setup.edits) == 1


@given(st.lists(st.sampled_from([*CHANGES, *["undo"] * 5]), max_size=15))
def test_undo_retraces_any_changes(lessons, commands):
    student = Student(lessons)
    student.says("/lab sorter")
    trail = [changes(student)]
    for command in [*commands, *["undo"] * len(commands)]:
        student.says(f"/{command}")
        if command == "undo":
            trail = trail[:-1] or trail
            assert changes(student) == trail[-1]
        elif changes(student) != trail[-1]:
            trail.append(changes(student))
        # The space keeps it from being remembered, so that it is really read back.
        assert STATE.load(STATE.dump(student.attempt.state) + " ") == student.attempt.state


@pytest.mark.parametrize(
    ("lesson", "change", "typed"),
    [
        ("leaves", "relabel a2 b", ["try 2 4"]),
        ("leaves", "relabel a2 b", ["try 2 4", "details"]),
        ("leaves", "relabel a2 b", ["try 2 4", "why"]),
        ("leaves", "relabel a2 b", ["details"]),
        ("leaves", "add 3 3 a", ["confusion"]),
        ("leaves", "use length", ["what are the centres"]),
        ("leaves", "use length", ["what is the centre of type b"]),
        ("leaves", "standardise", ["why is t3 type a"]),
        ("leaves", "relabel a2 b", ["/lesson sorter", "/lab leaves"]),
        ("sorter", "relabel c w", ["dispatch i"]),
        ("sorter", "relabel c w", ["why is the threshold 5"]),
    ],
)
def test_an_answer_from_a_stale_model_says_so(student, lesson, change, typed):
    assert "stale" not in student.says(f"/lab {lesson}", "train", "test", *typed)
    assert "stale" in student.says(change, *typed)
    assert "stale" not in student.says("train", "test", *typed)


@pytest.mark.parametrize("typed", ["confusion", "why is t3 type a", "/detail run"])
def test_an_answer_from_an_older_models_run_says_so(student, typed):
    assert "stale" in student.says("/lab leaves", "train", "test", "relabel a2 b", "train", typed)


@pytest.mark.parametrize(("to", "trained", "tested"), [("test", 218, 125), ("training", 219, 124)])
def test_an_example_goes_where_it_is_said_to_while_a_group_is_held_out(
    student, to, trained, tested
):
    student.says("/lab penguins", "hold out Dream")
    assert f"to the {to} set" in student.says(f"add 40 18 190 3800 adelie {to}")
    assert f"Trained on {trained} " in student.says("train")
    assert f"/{tested} right" in student.says("test")


def test_there_is_no_validation_set_to_add_to_while_a_group_is_held_out(student):
    student.says("/lab penguins", "hold out Dream")
    assert "no validation set" in student.says("add 40 18 190 3800 adelie validation")
    assert student.attempt.state.lab.setup.edits == ()


def test_a_relabel_moves_nothing_while_a_group_is_held_out(student):
    student.says("/lab penguins", "hold out Torgersen", "relabel p1 gentoo", "unlabel p2")
    assert [edit.split for edit in student.attempt.state.lab.setup.edits] == ["training"] * 2


@pytest.mark.parametrize("question", ["why is the threshold 3.5", "what is the threshold"])
def test_a_question_about_a_copy_is_answered_from_the_copy(student, question):
    student.go_to("sorter", "bad-labels").says("relabel c w")
    said = student.says(question)
    assert "C as Wide" in said
    assert "The threshold is 3.5." in said
    assert "The threshold is 5." in student.says("why is the threshold 5")
    student.go_to("sorter", "apply-shift")
    assert "In your model:\nThe threshold is 5." in student.says("what is the threshold")


@pytest.mark.parametrize("step", ["islands", "why-dream"])
def test_questions_after_the_dream_test_are_answered_from_it(student, step):
    student.go_to("penguins", step)
    said = student.says("what are the centres?")
    assert "Dream held out" in said
    assert "Adelie centre" in said
    assert "Chinstrap centre" not in said
    assert "Dream held out" in student.says("/confusion")
    assert "/124" in student.says("/detail")
    assert "your own model" in student.says("/try 40 3800")


def test_a_threshold_set_by_hand_is_not_put_down_to_training(student):
    assert "by hand" in student.says("/lab sorter", "threshold 6", "why is the threshold 6")


def test_questions_after_a_comparison_are_answered_from_it(student):
    student.says("/lab leaves", "train", "test", "relabel a2 b", "train", "test")
    student.says("restore", "train", "test", "compare 1 2")
    assert "length 10/3 cm" in student.says("what are the centres")
    assert "so the model said Type B" in student.says("why did it pick that for t3")


def test_a_pictures_text_gives_both_runs_and_leaves_the_comparing_to_the_student(student):
    before, after = student.go_to("leaves", "which-changed").reply.picture.alt.split("After:")[:2]
    assert "T3: said Type A" in before
    assert "T3: said Type B" in after
    assert "went from" not in before + after
