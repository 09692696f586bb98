"""Where one way of taking a student's words gives way to another."""

import pytest

from dialogue.lessons.schema.lesson import Lesson
from dialogue.lessons.schema.steps import Number
from dialogue.turn.replies import MAX_TEXT, Text
from tests.dialogue.conftest import Student


def test_an_answer_of_the_greatest_length_is_kept(student):
    student.go_to("leaves", "why-t3").says("x" * MAX_TEXT)
    assert [len(it.answer) for it in student.answers("why-t3")] == [MAX_TEXT]


@pytest.mark.parametrize(
    ("text", "seconds", "is_joined"),
    [("read more", 5, True), ("read more", 6, False), ("/progress", 1, False), ("menu", 1, False)],
)
def test_what_counts_as_the_rest_of_a_paste(student, text, seconds, is_joined):
    student.go_to("leaves", "confidence").says("3")
    student.send(Text("a" * 4096, sent_at=100))
    student.send(Text(text, sent_at=100 + seconds))
    assert len(student.answers("own-example")) == 1 + is_joined


def test_words_of_danger_are_met_with_care_and_are_no_answer(student):
    assert "help from a person" in student.go_to("leaves", "why-t3").says("I don't feel safe")
    assert student.answers("why-t3") == []


def test_practice_has_no_data_to_show(student):
    assert "go to one first" in student.says("/practice", "/data")


def test_asking_for_help_keeps_an_unfinished_command(student):
    assert "my last question" in student.says("/lab leaves", "relabel a2", "/hint")
    student.says("b")
    assert [(it.id, it.label) for it in student.attempt.state.lab.setup.edits] == [("A2", "B")]


def test_at_a_question_half_a_command_is_an_unreadable_answer(student):
    assert "didn't catch that" in student.go_to("sorter", "count-errors").says("relabel")


def test_a_long_answer_may_begin_like_a_question(student):
    answer = "what is a label " + "and so it goes on " * 6 + "?"
    student.go_to("leaves", "why-t3").says(answer)
    assert [it.answer for it in student.answers("why-t3")] == [answer]


def test_own_words_need_a_question_mark_to_be_handed_on(student):
    answer = "what is different is where it ended up"
    student.go_to("leaves", "why-t3").says(answer)
    assert [it.answer for it in student.answers("why-t3")] == [answer]


def test_two_misses_at_an_action_bring_an_offer_to_show_how(student):
    student.go_to("sorter", "counterexample").says("B +1")
    assert "Show me" not in student.labels
    student.says("B +1")
    assert student.labels[0] == "Show me"


@pytest.mark.parametrize(("typed", "verdicts"), [("0.3", []), ("0.5", ["incorrect"])])
def test_a_number_rounded_too_far_costs_no_try(lessons, typed, verdicts):
    third = Number(kind="number", id="third", question="1 ÷ 3?", answer="1/3", explain="A third.")
    fields = {name: getattr(lessons["leaves"], name) for name in Lesson.model_fields}
    student = Student({"leaves": Lesson.model_construct(**fields | {"steps": (third,)})})
    student.says("/lesson leaves", typed)
    assert student.verdicts("third") == verdicts
