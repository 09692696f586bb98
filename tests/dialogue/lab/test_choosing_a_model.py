"""Choosing another kind of model in a lab."""

import pytest

from bot.pictures.draw import draw, measure
from core.models.neighbours import NearestNeighbours
from data.storage.formats import STATE
from tests.bot.pictures.lessons import opened
from tests.dialogue.conftest import Student
from tests.dialogue.lab.test_every_model import LESSON
from tests.dialogue.lessons.authoring.drafts import checked, edited, read

NEW_KINDS = ["neighbours 3", "tree 3", "neurons"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (["/model centre"], "nearest centre"),
        (["/model threshold"], "threshold"),
        (["/model neighbours 1"], "1 nearest neighbour"),
        (["/model tree 3"], "decision tree of depth 3"),
        (["/model neurons"], "one layer of neurons"),
        (["use 3 nearest neighbors"], "3 nearest neighbours"),
        (["try a decision tree with depth 2"], "decision tree of depth 2"),
        (["switch to a neural network"], "one layer of neurons"),
        (["use a tree", "two"], "decision tree of depth 2"),
        (["All the tools", "Choose the model", "Nearest neighbours", "3"], "3 nearest neighbours"),
    ],
)
def test_a_run_names_the_model_that_was_chosen(student, typed, name):
    assert f"Model: {name}." in student.says("/lab leaves", *typed)
    assert f"({name})" in student.says("train", "test")
    assert student.runs[-1].conditions == f"test set, {name}"
    assert STATE.load(STATE.dump(student.attempt.state) + " ") == student.attempt.state


@pytest.mark.parametrize(
    ("lab", "typed", "reason"),
    [
        ("penguins", ["/model threshold"], "only tell two labels apart"),
        ("leaves", ["features all", "/model threshold"], "just one feature"),
        ("leaves", ["/model neighbours 5"], "only 4 leaves"),
        ("penguins", ["/model neighbours 26"], "from 1 to 25"),
        ("leaves", ["/model tree 0"], "from 1 to 10"),
        ("leaves", ["/model tree 2.5"], "whole number"),
    ],
)
def test_a_model_that_does_not_suit_is_refused_with_the_reason(student, lab, typed, reason):
    assert reason in student.says(f"/lab {lab}", *typed)
    assert student.attempt.state.lab.setup.model is None


def test_too_many_examples_for_neighbours_are_refused_in_a_lab_and_a_lesson(student, monkeypatch):
    monkeypatch.setattr(NearestNeighbours, "most_examples", 5)
    assert "takes up to 5 penguins" in student.says("/lab penguins", "/model neighbours 2")
    assert "up to 5 rows" in str(checked(LESSON.replace("KIND", "nearest-neighbours")))


def test_the_tools_follow_the_kind(student):
    student.says("/lab leaves", "/model threshold", "/tools")
    assert "Set the threshold" in student.labels
    assert "Standardise" not in student.labels
    assert "The threshold is 2." in student.says("threshold 2")
    assert "does not apply" in student.says("/model tree 2", "/threshold 2")
    assert "(decision tree of depth 2)" in student.says("train", "test")
    assert "The threshold is 2." in student.says("undo")


def test_undo_and_restore_bring_back_the_earlier_kind(student):
    assert "Train it again" in student.says("/lab leaves", "train", "/model tree 2")
    assert "now: decision tree of depth 2" in student.says("/model neurons", "undo")
    assert "Model: nearest centre" in student.says("train", "restore")
    assert "Type A centre" in student.says("train")


def test_choosing_the_same_model_again_does_not_make_it_stale(student):
    assert "Train it again" not in student.says("/lab leaves", "train", "/model centre")


def test_runs_of_different_kinds_compare_under_their_names(student, lessons):
    student.says("/lab leaves", "train", "test", "/model neighbours 3", "train", "test")
    said = student.says("/compare")
    assert "Run 1: 4/4 (test set, nearest centre)" in said
    assert "Run 2: 2/4 (test set, 3 nearest neighbours)" in said
    assert "T1 went from Type A to Needs review" in said
    assert draw(lessons["leaves"], student.reply.picture)


def test_a_what_if_tries_another_kind_on_a_copy(student):
    said = student.says("/lab leaves", "train", "test", "/whatif I used 3 neighbours")
    assert "from 4/4 to 2/4" in said
    assert "If edge teeth is below 3" in student.says("/whatif we tried a tree")
    assert student.attempt.state.lab.setup.model is None


@pytest.mark.parametrize(
    ("model", "reason"),
    [
        ("neighbours 3", "A2, A1 and B2. They voted 2 for Type A and 1 for Type B"),
        ("tree 3", "edge teeth is below 3, so the model said Type A"),
        ("neurons", "0.67 for Type A and −0.67 for Type B"),
    ],
)
def test_each_kind_gives_its_reason_and_says_needs_review_on_a_tie(student, model, reason):
    assert reason in student.says("/lab leaves", f"/model {model}", "train", "/why T3")
    if model.startswith("tree"):
        student.says("add 6 2 A", "add 6 4 A", "train")
    assert "Needs review. It is a tie" in student.says("try 3 3")


@pytest.mark.parametrize("model", [*NEW_KINDS, "neighbours 25", "tree 10"])
@pytest.mark.parametrize("features", ["all", "bill length", "bill length and bill depth"])
def test_every_answer_fits_a_screen_and_its_picture_is_as_measured(
    student, lessons, model, features
):
    student.says("/lab penguins", f"/model {model}", f"features {features}")
    for asked in ["train", "/howtrained", "validate", "/why", "/howsure", "/whatif 40 mm"]:
        said, picture = student.says(asked), student.reply.picture
        if picture:
            size = opened(draw(lessons["penguins"], picture)).size
            assert size == measure(lessons["penguins"], picture)
        for text in (said, student.says("details")):
            assert 0 < len(text) < 950
            assert not any(word in text for word in ("probab", "%", "chance"))


@pytest.mark.parametrize("model", NEW_KINDS)
def test_a_prediction_has_its_kinds_own_diagram_beneath_the_plot(student, lessons, model):
    def beneath(*typed):
        student.says(*typed)
        image = opened(draw(lessons["leaves"], student.reply.picture))
        return image.crop((0, plot_height, *image.size)).tobytes()

    student.says("/lab leaves", "train")
    plot_height = measure(lessons["leaves"], student.reply.picture)[1]
    assert beneath(f"/model {model}", "train", "try 1 2") != beneath("try 5 2")


def test_turns_ask_for_time_once_a_slower_kind_may_be_used(student, monkeypatch):
    asked = []
    student.says("/lab leaves")
    monkeypatch.setattr(Student, "need_time", lambda self: asked.append(True))
    student.says("/train", "/test", "/model tree 3")
    assert not asked
    for typed in ("/train", "/test", "/restore", "/compare"):
        asked.clear()
        student.says(typed)
        assert asked


def test_a_lesson_can_choose_a_kind_and_use_its_commands():
    text = edited(
        ("actions: train}", "actions: threshold 8}"),
        (
            "steps:\n",
            "steps:\n  - {id: pick, kind: do, question: Pick., actions: model threshold}\n",
        ),
        text=LESSON.replace("KIND", "nearest-centre"),
    )
    assert checked(text) == []
    assert read(text).lesson.is_slow
