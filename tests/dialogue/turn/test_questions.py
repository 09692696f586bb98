"""A student's own questions in mid-lesson."""

import pytest


@pytest.mark.parametrize("step", ["spot-label", "retest", "name-labels", "why-t3", "next-step"])
@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what's a feature", "Feature: something we measure"),
        ("wait what does lable mean?", "Label: the known answer"),
        ("what are centres", "Centre: the average leaf"),
        ("what is the difference between a feature and a label", "Label: the known answer"),
        ("what is a threshold?", "A threshold is a cut-off"),
        ("what is the capital of Peru?", "I can't answer that"),
    ],
)
def test_a_question_is_answered_at_no_cost(student, step, question, answer):
    student.go_to("leaves", step)
    records, first_button = len(student.records(1)), student.labels[0]
    assert answer in student.says(question)
    assert (student.step, student.attempt.state.tries) == (step, 0)
    assert (len(student.records(1)), student.labels[0]) == (records, first_button)


def test_why_it_said_so_comes_from_the_students_own_run(student):
    assert "haven't trained a model" in student.go_to("leaves", "train").says("why did it say B?")
    student.go_to("leaves", "restore")
    because = student.says("why did it say B?")
    assert "T3 has edge teeth 2, length 4 cm" in because
    assert "Type B's (edge teeth 4, length 10/3 cm)" in because
    assert "T1 has edge teeth 1" in student.says("why is t1 type a")
    assert student.step == "restore"


def test_why_in_the_lab(student):
    student.says("/lab sorter", "train", "shift 3", "test")
    assert "I has width 6.5. That is not below 5" in student.says("why did it get one wrong?")
    assert "Your point has width 4. That is below 5" in student.says("try 4", "why narrow")


@pytest.mark.parametrize(
    "answer",
    [
        "what changed was the label so the centre moved",
        "because the centre moved?",
        "how many leaves there are matters",
        "Using both runs, how did changing A2's label affect T3?",
    ],
)
def test_an_answer_is_not_taken_for_a_question(student, answer):
    student.go_to("leaves", "why-t3").says(answer)
    assert [it.answer for it in student.answers("why-t3")] == [answer]


@pytest.mark.parametrize("step", ["which-changed", "why-t3"])
@pytest.mark.parametrize(
    "text", ["what were my two scores again", "can i see the first test again"]
)
def test_both_scores_can_be_asked_for_again(student, meanings, step, text):
    student.model = meanings
    reply = student.go_to("leaves", step).says(text)
    assert "4/4 right" in reply
    assert "3/4 right" in reply
    assert "give the answer away" not in reply


def test_a_less_certain_answer_comes_with_the_next_nearest(student, meanings):
    student.model = meanings
    student.go_to("leaves", "train").says("how does face unlock work")
    assert not any(offer.action.startswith("/meant") for offer in student.chat_state.offers)
    assert "speech model" in student.says("why does alexa get my words wrong")
    assert "How do Siri and Alexa work?" in student.labels
