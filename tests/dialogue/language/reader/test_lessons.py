"""The built-in rubrics keep to the targets on the development answers."""

from collections import Counter
from itertools import islice

import pytest

from benchmarks.reader import DEVELOPMENT, TEACHERS, TUNING, lesson_questions, outcomes, trials

SCRAPS = ("=1+1", "3 4 5", "lol", "t3", "a2 lol", "b", "check", "same", "test 123", "t", "5")


@pytest.fixture(scope="module")
def questions():
    return lesson_questions()


@pytest.mark.parametrize(
    ("path", "least", "most_false", "least_noticed"),
    [(DEVELOPMENT, 0.7, 0.002, 0.8), (TEACHERS, 0.6, 0.002, 0.7)],
    ids=["the lessons", "teachers' own questions"],
)
def test_the_development_answers_are_read_well(reader, path, least, most_false, least_noticed):
    _, answers = next(trials(path))
    counts = Counter(
        outcome
        for answer in answers
        for outcome in outcomes(answer, reader.read(*answer.question, answer.text))
    )

    def share(measure):
        return counts[measure, True] / (counts[measure, True] + counts[measure, False])

    assert share("unstated ideas confirmed") <= most_false
    assert share("stated ideas confirmed") >= least
    assert share("stated misconceptions noticed") >= least_noticed
    assert share("right answers given a misconception") <= 0.01


@pytest.mark.parametrize(
    ("answer", "idea"),
    [
        ("it hasnt seen it before so you know its not just remembering", "unseen"),
        ("so its a fair test and i'd check nobody put the wrong name on a leaf", "check"),
    ],
)
def test_a_childs_own_words_are_understood(reader, questions, answer, idea):
    reading = reader.read(*questions["leaves", "why-new-test"], answer)
    assert (reading.confirmed, reading.misconceptions) == ((idea,), ())


def test_no_tuning_answer_is_praised_for_an_idea_that_it_does_not_state(reader):
    for _, answers in islice(trials(TUNING), 2):  # the lessons, whole and cut down
        for answer in answers:
            confirmed = reader.read(*answer.question, answer.text).confirmed
            assert answer.states.issuperset(confirmed), answer.text


@pytest.mark.parametrize("verdict", ["no", "nope", "not really", "i dont think so"])
def test_a_no_is_only_as_good_as_its_reason(reader, questions, verdict):
    def confirmed(answer):
        return reader.read(*questions["leaves", "all-plants"], answer).confirmed

    assert confirmed(verdict) == ("not-proved",)
    assert "not-proved" in confirmed(f"{verdict} because other species are missing")
    for reason in ("it got every leaf wrong", "the graph is upside down", "pizza"):
        assert confirmed(f"{verdict} because {reason}") == ()


def test_one_clause_can_state_two_ideas(reader, questions):
    reading = reader.read(*questions["sorter", "why-shift"], "the reading jumped over the line")
    assert reading.confirmed == ("input-changed", "crossed-threshold")


def test_ideas_that_run_on_with_no_mark_are_each_confirmed(reader, questions):
    answer = "the threshold is still 5 the reading got bigger it went over the line"
    reading = reader.read(*questions["sorter", "why-shift"], answer)
    assert reading.confirmed == ("input-changed", "model-fixed", "crossed-threshold")


def test_a_stray_scrap_never_confirms_a_second_idea(reader, questions):
    for question in questions.values():
        for idea in question.ideas:
            for example in idea.examples[:3]:
                alone = {*reader.read(*question, example).confirmed}
                for answer in (f"{example}\n{scrap}" for scrap in SCRAPS):
                    assert {*reader.read(*question, answer).confirmed} <= alone, answer


@pytest.mark.parametrize(
    ("lesson", "step", "answer", "idea"),
    [
        ("leaves", "why-new-test", "we have a big tree at my nans", "check"),
        ("leaves", "why-new-test", "a new leaf doesnt have any features yet", "unseen"),
        ("leaves", "why-t3", "b's centre came towards t3 so b won", "prediction-flipped"),
        ("digits", "why-fooled", "because we added to it", "add-variety"),
    ],
)
def test_an_ideas_words_alone_do_not_confirm_it(reader, questions, lesson, step, answer, idea):
    assert idea not in reader.read(*questions[lesson, step], answer).confirmed


@pytest.mark.parametrize(
    ("lesson", "step", "answer", "idea", "swapped"),
    [
        ("digits", "people-and-machines", "{} only compares pixels", "machine", ("it", "i")),
        ("digits", "people-and-machines", "{} can ask my teacher", "people", ("i", "the model")),
        ("fairness", "why-females", "{} gentoos are lighter", "lighter", ("female", "male")),
        ("fairness", "why-females", "{} are heavier", "lighter", ("males", "female gentoos")),
    ],
)
def test_swapped_roles_are_not_confirmed_even_with_no_counterexamples(
    reader, questions, lesson, step, answer, idea, swapped
):
    text, ideas, misconceptions = questions[lesson, step]
    ideas = [claim.model_copy(update={"counterexamples": ()}) for claim in ideas]
    right, wrong = (reader.read(text, ideas, misconceptions, answer.format(s)) for s in swapped)
    assert idea in right.confirmed + right.unsure
    assert idea not in wrong.confirmed
