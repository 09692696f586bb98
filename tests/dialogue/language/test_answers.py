from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.language.answers.numbers import read_number
from dialogue.language.answers.options import markers, pick
from dialogue.language.answers.words import is_onward, is_unsure
from dialogue.language.wording import number

WARM_UP = ["Toothed edge", "Type B"]
TYPES = ["Type A", "Type B", "Needs review"]
ERRORS = ["No, quality and variety count", "Yes, always", "Only if their labels are hidden"]


@pytest.mark.parametrize(
    ("typed", "options", "meant"),
    [
        (" TOOTHED  edge.", WARM_UP, "Toothed edge"),
        ("tothed edge", WARM_UP, "Toothed edge"),
        ("I think it's the toothed edge", WARM_UP, "Toothed edge"),
        ("edge", WARM_UP, "Toothed edge"),
        ("2", WARM_UP, "Type B"),
        ("a", WARM_UP, None),
        ("Type B", TYPES, "Type B"),
        ("type a", TYPES, "Type A"),
        ("typ a", TYPES, "Type A"),
        ("not type a", TYPES, None),
        ("type a or type b", TYPES, None),
        ("type", TYPES, None),
        ("type c", TYPES, None),
        ("b", ["Type A", "Type B"], "Type B"),
        ("b", ["Type B", "Type A"], "Type B"),
        ("a", ["Type B", "Type A"], "Type A"),
        ("B)", ERRORS, "Yes, always"),
        ("option 3", ERRORS, "Only if their labels are hidden"),
        ("4", ERRORS, None),
        ("no", ERRORS, "No, quality and variety count"),
        ("yes", ERRORS, "Yes, always"),
        ("not always", ERRORS, None),
        ("labels", ERRORS, "Only if their labels are hidden"),
        ("nah", ERRORS, "No, quality and variety count"),
        ("the second one", ERRORS, "Yes, always"),
        ("type a because it has no teeth", TYPES, "Type A"),
        ("a i guess", TYPES, "Type A"),
        ("3", ["5", "3", "7"], "3"),
        ("three", ["5", "3", "7"], "3"),
        ("1", ["5", "3", "7"], None),
        ("c", ["5", "3", "7"], "7"),
        ("i", ["Neither", "Only I", "Only J"], "Only I"),
        ("unsupervised", ["Supervised", "Random"], None),
        ("", TYPES, None),
        ("the third one", WARM_UP, None),
        ("first", ["The last run", "The first run"], "The first run"),
        ("fair", ["Not fair", "Too small"], None),
        ("2", ["Run 2", "Run 3"], "Run 2"),
        ("trail", ["Train", "Trial"], None),
        ("none", ["Nine", "Ten"], None),
    ],
)
def test_picking_an_option(typed, options, meant):
    index = pick(typed, options)
    assert (None if index is None else options[index]) == meant


def test_a_label_is_not_taken_for_the_questions_article():
    assert pick("type a", WARM_UP, "Which is a label?") is None


def test_spaces_between_digits_count():
    assert pick("(11, 2)", ["(1, 12)", "(11, 2)"]) == 1


def test_markers_never_look_like_the_options():
    assert markers(["Type B", "Type A"]) == ["1", "2"]
    assert markers(["3 errors", "1 error"]) == ["a", "b"]


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("6,5", F(13, 2)),
        ("−3", -3),
        ("minus 3", -3),
        ("t = 5", 5),
        ("t=5.5", F(11, 2)),
        ("five", 5),
        ("none", 0),
        ("3 out of 4", F(3, 4)),
        ("3 1/3", F(10, 3)),
        ("½", F(1, 2)),
        ("5cm", 5),
        ("(4+7)/2=5.5", F(11, 2)),
        (".5", F(1, 2)),
        ("I think it's 2.", 2),
    ],
)
def test_reading_a_number(typed, value):
    assert read_number(typed).value == value


@pytest.mark.parametrize(
    "typed",
    [
        "3/0",
        "1e999",
        "9" * 5000,
        "",
        "not 5",
        "4 or 5",
        "more than 5",
        "< 5",
        "A2",
        "5 and a bit more than that",
    ],
)
def test_what_is_not_one_number_is_unreadable(typed):
    assert read_number(typed) is None


@pytest.mark.parametrize("typed", ["t >= 5", "t != 5", "my brother had his lunch at 1 today"])
def test_a_number_in_another_statement_is_no_answer(typed):
    assert read_number(typed) is None


@pytest.mark.parametrize("typed", ["0.66", "0.67"])
def test_two_thirds_may_be_rounded_or_cut_short(typed):
    assert read_number(typed).equals(F(2, 3))


@pytest.mark.parametrize(
    ("typed", "passes"),
    [
        ("10/3", True),
        ("3.33", True),
        ("3.333", True),
        ("3", False),
        ("3.3", False),
        ("3.34", False),
    ],
)
def test_a_third_may_be_rounded_to_two_places(typed, passes):
    assert read_number(typed).equals(F(10, 3)) == passes


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (F(10, 3), "10/3"),
        (F(-9, 2), "−4.5"),
        (F(3000), "3000"),
        (F(184822, 49), "3771.88"),
        (0, "0"),
    ],
)
def test_showing_a_number(value, shown):
    assert number(value) == shown


@given(st.fractions(-(10**6), 10**6, max_denominator=1000))
def test_a_number_as_the_tutor_shows_it_is_accepted(value):
    assert read_number(number(value)).equals(value)


@given(st.text(), st.lists(st.text(min_size=1), min_size=1, max_size=4))
def test_any_text_can_be_read(typed, options):
    assert pick(typed, options) in (None, *range(len(options)))


def test_a_question_does_not_mean_go_on():
    assert is_onward("right")
    assert not is_onward("right?")


def test_not_knowing():
    assert all(map(is_unsure, ["idk", "I don’t know", "IDK!!", "no idea", "??", "I'm not sure"]))
    assert not any(map(is_unsure, ["I don't know if the centre moved", "no", ""]))
