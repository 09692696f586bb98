import pytest

from core.lab import LabState
from dialogue.lab.actions import MAX_EDITS
from dialogue.lab.grammar import VERBS
from tests.dialogue.conftest import Student


def test_the_lab_never_disturbs_a_lesson(student):
    before = student.go_to("leaves", "retrain").attempt
    student.says("/lab leaves", "relabel b1 a", "train", "test", "restore", "/back")
    assert student.attempt == before


def test_the_lab_is_as_it_was_left(student):
    student.says("/lab leaves", "relabel a2 b", "/lesson sorter")
    assert "A2 as Type B" in student.says("/lab leaves")


@pytest.mark.parametrize(
    ("lesson", "commands", "said"),
    [
        ("leaves", ["relabel A1 A"], "already labelled Type A"),
        ("leaves", ["/relabel Z9 B"], "don't recognise “z9”"),
        ("leaves", ["/relabel A2 Q"], "Which label?"),
        ("leaves", ["/train hard"], "don't know what “hard” means"),
        ("leaves", ["/threshold 3"], "does not apply"),
        ("leaves", ["/validate"], "no model yet"),
        ("leaves", ["train", "/validate"], "has no labelled leaves"),
        ("leaves", ["train", "/try 3 3"], "Needs review"),
        ("leaves", ["train", "try (2,4)"], "length 4 cm, the model says Type A"),
        ("leaves", ["train", "try 3,5 4"], "teeth 3.5, length 4 cm, the model says Type B"),
        ("leaves", ["train", "try 2 4", "details"], "5 to Type A and 17 to Type B"),
        ("leaves", ["train", "details"], "Type A, edge teeth: (0 + 0) ÷ 2 = 0"),
        ("sorter", ["train", "details"], "• 5: 0 errors"),
        ("leaves", ["add 3 3 b", "train"], "Type B centre: edge teeth 5, length 3 cm"),
        ("leaves", ["add 3 3 a to the test set", "train", "test"], "1 tie, counted as not right"),
        ("leaves", ["add 3 3 b", "restore new1", "train"], "Trained on 4 leaves"),
        ("leaves", ["remove label from a1", "train"], "Left out, with no label: A1"),
        ("leaves", ["use length", "train", "test"], "0/4"),
        ("sorter", ["t = 3,5", "test training"], "✗ C: said Wide"),
        ("sorter", ["train", "shift sensor by -2", "test"], "J (6.5 reads 4.5): said Narrow"),
        ("sorter", ["train", "check route", "dispatch I"], "HOLD. Not checked: sensor."),
        ("sorter", ["train", "check route", "check sensor", "dispatch i"], "Dispatch allowed"),
        ("sorter", ["shift 3", "check sensor"], "The sensor check fails"),
        ("penguins", ["use bill length and body mass", "scale", "train", "test"], "113/119"),
        ("penguins", ["use body mass", "shift bill length 5"], "does not use that feature"),
        ("penguins", ["train", "test", "confusion table"], "Really Gentoo"),
        ("penguins", ["hold out dream", "move p1 test"], "it decides the sets"),
    ],
)
def test_commands_as_people_type_them(student, lesson, commands, said):
    assert said in student.says(f"/lab {lesson}", *commands)


@pytest.mark.parametrize(
    ("lesson", "commands", "caution", "said"),
    [
        ("leaves", ["train", "relabel a2 b"], "stale", "old model"),
        ("sorter", ["move a2 to test", "train"], "leak", "Keep each package in one set"),
        ("sorter", ["train", "test", "threshold 6"], "reused", "no longer independent"),
        ("sorter", ["threshold 1"], "baseline", "always saying Wide gets 1/2"),
        ("penguins", ["hold out Dream", "scale", "train"], "unseen-label", "had no Chinstrap"),
    ],
)
def test_an_unfair_test_is_caught_and_stored_as_such(student, lesson, commands, caution, said):
    assert said in student.says(f"/lab {lesson}", *commands, "test")
    assert caution in student.runs[-1].cautions


def test_a_fair_test_gets_no_warning(student):
    assert "⚠" not in student.says("/lab sorter", "threshold 4", "validate", "train", "test")
    assert student.runs[-1].cautions == ()


def test_a_label_with_no_examples_is_caught_with_a_way_out(student):
    assert "No training leaf is labelled Type A" in student.says(
        "/lab leaves", "relabel a1 b", "relabel a2 b"
    )
    assert "can't train" in student.says("train")
    student.tap()
    assert student.attempt.state.lab == LabState()


def test_any_two_runs_can_be_compared(student):
    assert "takes two runs" in student.says("/lab leaves", "train", "test", "compare")
    student.says("test", "relabel a2 b", "train", "test", "restore", "train", "test")
    assert "Every prediction is the same" in student.says("compare 1 and 4")
    assert "T3 went from Type B to Type A" in student.says("compare")
    assert student.reply.picture.focus == "T3"
    assert "There is no run “9”" in student.says("compare 9 1")
    student.tap("Run 2")
    assert "T3 went from Type A to Type B" in student.tap("Run 3").text


@pytest.mark.parametrize("verb", VERBS, ids=lambda verb: verb.name)
def test_every_command_works_by_buttons_alone(lessons, verb):
    lesson = next(
        it for it in reversed(lessons.values()) if verb.applies(it.data, it.data.classifier)
    )
    student = Student(lessons)
    student.says(f"/lab {lesson.id}", "train", "test")
    student.tap("All the tools")
    student.tap(verb.label)
    for _ in range(6):
        if student.chat_state.pending:
            student.tap()
    assert not student.chat_state.pending
    assert "All the tools" in student.labels
    assert "don't" not in student.reply.text


def test_only_a_plot_of_the_current_model_can_be_tapped(student):
    assert not student.type("/lab penguins").picture.tappable
    assert not student.type("train").picture.tappable
    student.says("use bill length and bill depth")
    assert student.type("train").picture.tappable
    assert student.type("validate").picture.tappable
    assert not student.type("confusion").picture.tappable


def test_a_lab_refuses_more_changes_than_it_can_hold(student):
    assert f"up to {MAX_EDITS}" in student.says("/lab penguins", "duplicate", "duplicate")
    assert len(student.attempt.state.lab.setup.edits) == 109


def test_training_is_not_suggested_while_it_would_be_refused(student):
    said = student.says("/lab leaves", "train", "relabel a1 b", "relabel a2 b")
    assert "No training leaf is labelled Type A" in said
    assert "Train it again" not in said
