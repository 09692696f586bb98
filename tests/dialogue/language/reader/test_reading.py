"""The reader with its real model, and a rubric of the size that a teacher writes."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialogue.language.reader import Reader, Reading
from dialogue.lessons.schema.rubric import Idea, Misconception

QUESTION = "Why does the sun dry the washing? Say what happens to the water."
IDEAS = (
    Idea(
        id="heat",
        says="The sun heats the water.",
        examples=["the sun warms the washing", "the water gets hot", "sunlight gives it energy"],
    ),
    Idea(
        id="evaporates",
        says="The water evaporates into the air.",
        examples=["it evaporates", "it changes from a liquid to a gas", "it becomes water vapour"],
    ),
    Idea(
        id="time",
        says="Shirt S1 dried in 20 minutes.",
        examples=["S1 took 20 minutes", "S1 was dry after 20 minutes"],
    ),
)
MISCONCEPTIONS = (
    Misconception(
        id="destroyed",
        says="The water stops existing.",
        examples=["the sun destroys the water", "the water is gone for ever"],
    ),
)


@pytest.fixture(scope="module")
def read(reader):
    return lambda answer: reader.read(QUESTION, IDEAS, MISCONCEPTIONS, answer)


@pytest.mark.parametrize(
    ("answer", "ideas"),
    [
        ("The sun heats the water, so it evaporates.", ("heat", "evaporates")),
        ("the sun heets the warter and it evaperates", ("heat", "evaporates")),
        ("THE WATER EVAPORATES", ("evaporates",)),
        ("It turns from a liquid into a gas", ("evaporates",)),
        ("the water is heated by the sun", ("heat",)),
        ("it became a vapour and went into the air", ("evaporates",)),
        ("S1 dried in 20 minutes", ("time",)),
        ("ok so my dad hung it out and the water evaporates and then we had tea", ("evaporates",)),
        ("I'm not sure but the water evaporates", ("evaporates",)),
        (f"{QUESTION} The water evaporates.", ("evaporates",)),
        ("why does the sun dry the washing the water evaporates", ("evaporates",)),
        ("The sun heats the water but it doesn't evaporate.", ("heat",)),
    ],
)
def test_stated_ideas_are_confirmed(read, answer, ideas):
    assert read(answer).confirmed == ideas


@pytest.mark.parametrize(
    "answer",
    [
        "The water does not evaporate into the air.",
        "the water dosent evaporate",
        "It is false that the sun heats the water.",
        "I don't think the sun heats the water.",
        "The water gets cold.",
        "It changes from a gas to a liquid.",
        "The water heats the sun.",
        "The gas turns into a liquid.",
        "S2 dried in 20 minutes.",
        "S1 dried in 90 minutes.",
        "sun heats water evaporates air gas",
        "sun heats, water evaporates, liquid gas, water vapour",
        "I don't know if the water evaporates",
        "The water evaporates?",
        "does the sun heat the water",
        QUESTION,
        "",
        "🙂",
    ],
)
def test_it_is_not_fooled(read, answer):
    assert read(answer).confirmed == ()


def test_a_misconception_is_noticed_unless_it_is_denied(read):
    assert read("the sun just destroys the water").misconceptions == ("destroyed",)
    assert read("the sun doesn't destroy the water").misconceptions == ()


def test_an_idea_told_backwards_is_left_to_a_closed_question(read):
    assert read("It changes from a gas to a liquid.").unsure == ("evaporates",)


def test_a_counterexample_rules_out_its_like(reader):
    answer = "the water evaporates into the sky"
    guarded = IDEAS[1].model_copy(
        update={"counterexamples": ("the water evaporates up into the sky",)}
    )
    assert reader.read(QUESTION, IDEAS, [], answer).confirmed == ("evaporates",)
    assert reader.read(QUESTION, [IDEAS[0], guarded, IDEAS[2]], [], answer).confirmed == ()


@pytest.mark.parametrize(
    ("example", "alike", "unlike"),
    [
        ("no", "No.", "no I don't understand"),
        ("the leaves grew", "a leaf grows", "the leaves never grew"),
        ("Lady Macbeth persuades him", "lady macbeth persuaded him", "he persuades Lady Macbeth"),
        (
            "the rain runs off more quickly",
            "the rain ran off more quickly",
            "the rain runs off more slowly",
        ),
    ],
)
def test_an_example_is_known_in_another_form_but_not_with_another_meaning(
    reader, example, alike, unlike
):
    ideas = [Idea(id="idea", says=example, examples=[example])]
    assert reader.read("What happens?", ideas, [], alike).confirmed == ("idea",)
    assert reader.read("What happens?", ideas, [], unlike).confirmed == ()


def test_an_idea_is_found_at_the_end_of_a_very_long_answer(read):
    ramble = "".join(f"On day {day} we took the washing out after lunch. " for day in range(210))
    assert read(f"{ramble}The water evaporates into the air.").confirmed == ("evaporates",)


def test_a_rubric_is_prepared_once_and_only_new_words_on_the_subject_reach_the_model(reader_model):
    embedded = []

    class Watched:
        knows = reader_model.knows

        def word_vector(self, word):
            embedded.append(word)
            return reader_model.word_vector(word)

    reader = Reader(Watched(), lambda _answer, _claim: None)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: reader.read(QUESTION, IDEAS, MISCONCEPTIONS, ""), range(4)))
    assert embedded.count("water") == 1
    embedded.clear()
    for answer in ("idk", "pizza please", QUESTION, *["It evaporates fast."] * 2):
        reader.read(QUESTION, list(IDEAS), list(MISCONCEPTIONS), answer)
    assert embedded == ["fast"]


def test_threads_read_alike(read):
    answers = [text for idea in IDEAS for text in idea.examples] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read, answers)) == list(map(read, answers))


def test_a_question_without_a_rubric_reads_as_nothing(reader):
    assert reader.read(QUESTION, [], [], "It evaporates.") == Reading()


WORDS = "the water sun not no evaporates heats and because from to A a S1 20 , . ? 's by than"
texts = st.text(max_size=60) | st.lists(st.sampled_from(WORDS.split()), max_size=40).map(" ".join)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(question=texts, says=texts.filter(str.strip), answer=texts)
def test_any_rubric_and_answer_give_a_consistent_reading(reader, question, says, answer):
    reading = reader.read(question, [Idea(id="idea", says=says)], [], answer)
    assert reading in (Reading(), Reading(confirmed=("idea",)), Reading(unsure=("idea",)))
