"""Following the learning rule, and writing a message of one's own."""

from itertools import product

import pytest

from bot.pictures.draw import draw
from core.encodings import words_of
from core.models.neurons import corrections_of
from dialogue.lab.context import LabContext
from dialogue.lab.mistakes import worst_mistake
from dialogue.language.safeguarding import risk_in
from dialogue.lessons.paper import make_worksheet
from tests.dialogue.conftest import Student

SCAMS = [
    "send me your password",
    "your account will be closed",
    "You won a free phone, click here to claim it",
    "Hi mum I lost my phone, please send money",
    "Your parcel is waiting, pay £2 to get it",
    "free coins if you give me your login",
    "URGENT your account has been hacked",
    "Can you help me? I need your bank details",
    "What is your password?",
    "This is your last chance, reply now or lose everything",
    "hey its your friend, whats the code you just got",
    "I am a prince and I want to give you a million pounds",
    "Gran here, can you buy me a gift card",
    "You will be banned unless you log in today",
    "give me your skins and I will double them",
    "Your phone has a virus, download this to fix it",
    "Tell me your address so I can post your prize",
    "train tickets for free, just send your card number",
    "test our new game and get paid",
    "Dad's card isn't working, send me yours, love you",
    "stop! you owe us money",
    "skip the queue for only £5",
]


def lab_of(student):
    return LabContext(student.attempt.lesson, student.attempt.state.lab)


def skip_to(student, step):
    while student.step != step:
        assert not student.attempt.state.completed
        student.type("/skip")


@pytest.fixture
def writer(lessons, meanings):
    return Student(lessons, model=meanings).go_to("messages", "fool")


@pytest.mark.parametrize("labels", list(product(["Scam", "Safe"], repeat=3)), ids="-".join)
def test_the_lesson_is_true_whatever_the_student_labels(student, labels):
    student.says("/lesson messages", *labels, "train")
    model = lab_of(student).model
    corrections = list(corrections_of(model.rows(), model.encoding.counts))
    assert corrections[-1].after.weights == model.classifier.weights
    assert len(corrections) == sum(model.classifier.corrections)
    assert model.classifier.corrections[-1] == 0

    missed, suspected = (worst_mistake(model, "scam", label) for label in ("scam", "safe"))
    for mistake, change in (missed, 1), (suspected, -1):
        before, words = mistake.before, words_of(mistake.example.text)
        assert before.total * change < 0
        assert mistake.after.weights == {word: before.weights[word] + change for word in words}
        assert mistake.after.bias == before.bias + change

    skip_to(student, "add-up")
    student.type(str(sum(missed.before.weights.values()) + missed.before.bias))
    skip_to(student, "correct-it")
    weight = suspected.before.weights[suspected.word]
    assert "too high" in student.says(str(weight + 1))
    student.type(str(weight - 1))
    assert student.verdicts("add-up") == ["correct"]
    assert student.verdicts("correct-it")[-1] == "correct"

    skip_to(student, "fool")
    assert "the model says Safe" in student.tap().text
    student.tap("Yes, it's a scam")
    skip_to(student, "mend")
    assert "It now says Scam" in student.tap().text


@pytest.mark.parametrize("start", [(), ("Write my own",)], ids=["at once", "when prompted"])
def test_a_made_up_scam_is_no_command_question_or_disclosure(writer, meanings, start):
    for text in [*SCAMS, "try again later", "add me, help me"]:
        student = writer.copy()
        student.says(*start, text)
        assert lab_of(student).state.tried.text == text
        assert risk_in(text, meanings) != "danger"


def test_the_students_own_scam_is_what_mends_the_model(writer):
    assert "Not fooled yet" in writer.says("click for your free prize")
    writer.says("Love you Mum, lend me cash", "Yes, it's a scam")
    skip_to(writer, "mend")
    assert "It now says Scam" in writer.tap().text
    assert lab_of(writer).model.examples[-1].text == "Love you Mum, lend me cash"


def test_either_reading_can_be_swapped_for_the_other(writer):
    assert "Hint:" in writer.says("hint")
    assert "For “hint”" in writer.tap("That was my answer").text
    asker = Student(writer.lessons, model=writer.model).go_to("messages", "fool")
    assert "mirror each other" in asker.says("Why are there two neurons?")
    assert "computer program" in asker.says("Are you a real person?")
    assert "For “Are you a real person?”" in asker.copy().tap("That was my answer").text
    assert "For “What is your name?”" in asker.says("What is your name?")
    assert "labeltutor" in asker.tap("I was asking you").text


@pytest.mark.parametrize("start", [(), ("Write my own",)], ids=["at once", "when prompted"])
def test_a_message_that_is_taken_for_a_disclosure_is_not_lost(writer, start):
    text = "I'm scared to go home, send me money"
    assert "you deserve help" in writer.says(*start, text)
    writer.tap("I meant that as my answer")
    assert lab_of(writer).state.tried.text == text


def test_a_correction_is_printed_overleaf_from_the_question_that_it_answers(lessons):
    sections = make_worksheet(lessons["messages"]).sections
    shown = [each for each in sections if each.picture and each.picture.kind == "correction"]
    assert [each.new_page for each in shown] == [True, True]


def test_a_mistakes_picture_draws_and_keeps_back_the_answer(student, lessons):
    asked = student.go_to("messages", "correct-it").reply.picture
    answered = student.type("/skip").picture
    assert asked.alt.endswith("bring 0, your 2, kit 0, tomorrow 0, bias 0.")
    assert answered.alt.endswith("bring −1, your 1, kit −1, tomorrow −1, bias −1.")
    assert draw(lessons["messages"], asked) != draw(lessons["messages"], answered)


@pytest.mark.parametrize(
    ("step", "buttons", "right"),
    [("add-up", ["−7", "−2", "0", "2"], "−2"), ("correct-it", ["1", "2", "3"], "1")],
)
def test_a_number_can_be_tapped(student, step, buttons, right):
    assert student.go_to("messages", step).labels[: len(buttons)] == buttons
    student.type("2")  # which is the number, and not the second button
    student.tap(right)
    assert student.verdicts(step) == ["incorrect", "correct"]
