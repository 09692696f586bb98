"""Words for the tutor that have no question's form, and work that has."""

import pytest

from benchmarks.places import arrivals
from dialogue.turn.replies import Text
from tests.dialogue.projects.conftest import examples_of


@pytest.fixture
def student(student, meanings):
    student.model = meanings
    return student


@pytest.fixture
def leaves_at(lessons, meanings):
    return lambda step: arrivals(lessons, meanings)("leaves", step)


@pytest.mark.parametrize(
    "text",
    [
        "im stuck on t3",
        "explain it differently",
        "i not understand what i must write here",
        "I don't really understand what it's asking me because it's two questions at once",
        "gimme the first few words of it",
    ],
)
def test_an_aside_is_no_explanation_until_the_student_says_so(student, text):
    student.go_to("leaves", "why-t3").says(text)
    assert student.answers("why-t3") == []
    student.tap("That was my answer")
    assert [answer.answer for answer in student.answers("why-t3")] == [text]


@pytest.mark.parametrize(
    ("step", "text"),
    [
        ("why-t3", "did the B centre move closer to it maybe"),
        ("own-example", "could it be socks sorted by colour and length"),
        ("next-step", "find out how my phone sorts photos"),
    ],
)
def test_work_that_is_put_as_a_question_is_kept(leaves_at, step, text):
    assert [answer.answer for answer in leaves_at(step).send(Text(text)).records] == [text]


def test_an_option_that_is_named_in_passing_costs_no_try(student):
    student.go_to("leaves", "name-feature").says(
        "would colour count or has it got to be one we did"
    )
    assert student.answers("name-feature") == []


def test_an_aside_is_no_example_but_an_everyday_question_is(student):
    student.says("/project new words Texts", "kind, unkind", "how meny do i need to rite")
    assert examples_of(student) == []
    student.says("do you want to sit with us")
    assert [text for text, *_ in examples_of(student)] == ["do you want to sit with us"]


def test_a_question_about_labels_does_not_start_another_project(student):
    student.says("/project new drawings Shapes")
    assert "teach a model of your own" not in student.says("can i do among us and pikachu")


def test_a_hint_for_their_own_example_gives_an_example(leaves_at, lessons):
    said = leaves_at("own-example").type("hint").text
    assert lessons["leaves"].ending.worked[:20] in said


@pytest.mark.parametrize(
    ("lesson", "step", "text", "wrong"),
    [
        ("messages", "fool", "can i just tap one", "Tap: to press"),
        ("messages", "train", "are you a neural network", "Neural network: a model"),
        ("fairness", "badge", "whats cc0", "looks like a code"),
    ],
)
def test_a_word_is_not_mistaken_for_what_is_asked(student, lesson, step, text, wrong):
    assert wrong not in student.go_to(lesson, step).says(text)


def test_a_question_that_only_names_an_example_is_offered_both_ways(student):
    assert "not sure" in student.go_to("sorter", "calculate").says(
        "why would losing D shift it at all"
    )
    assert "/meant own-why" in " ".join(offer.action for offer in student.chat_state.offers)


def test_the_button_keeps_the_newest_words_that_were_set_aside(student):
    student.go_to("messages", "fool").says("Write my own", "how meny do i need to rite")
    student.says("Are you a real person?")
    assert "For “Are you a real person?”" in student.tap("That was my answer").text


def test_an_example_with_its_label_is_no_aside(student):
    student.says("/project new words Texts", "question, statement")
    student.says("statement: i dont know what to do next")
    assert examples_of(student) == [("i dont know what to do next", "statement", "training")]


def test_undo_is_no_example_after_its_button_has_gone(student):
    student.says("/project new words Pets", "cats, dogs", "it purrs", "what is a label", "undo")
    assert [text for text, *_ in examples_of(student)] == ["it purrs"]


def test_a_polite_yes_still_restarts(student):
    student.go_to("leaves", "why-t3").says("/restart", "yes please")
    assert student.step != "why-t3"
