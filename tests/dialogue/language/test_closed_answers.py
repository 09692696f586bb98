"""Answers to closed questions as children give them. None is ever taken for another."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.closed_answers import load_rows, outcomes
from dialogue.language.answers.asides import without_asides
from dialogue.language.answers.numbers import read_number
from dialogue.language.answers.options import Options, pick

BEFORE = ["", "i think ", "maybe ", "um, probably ", "Pretty sure ", "ok i'll go with ", "oh "]
AFTER = ["", " ig", " i guess", ", right?", " innit", " lol", " tbh 😅", " isn't it?", "??"]
DENIALS = ["not {}", "its not {}", "it isn't {}", "never {}", "i dont think {}"]
YES_OR_NO = ["No, quality and variety count", "Yes, always", "Only if their labels are hidden"]
ROLES = ["Width is the feature; Wide is the target.", "Wide is the feature; width is the target."]


@pytest.fixture(scope="module")
def questions(lessons):
    """The options of each built-in question whose wording is the same for every student."""
    steps = (step for lesson in lessons.values() for step in lesson.steps if step.listed_options)
    found = (
        Options([o.text for o in step.options], [o.also for o in step.options], step.question)
        for step in steps
    )
    return [options for options in found if "$" not in "".join(options.texts)]


def some_wording(data, options):
    index = data.draw(st.integers(0, len(options.texts) - 1))
    return index, data.draw(st.sampled_from([options.texts[index], *options.also[index]]))


def test_no_labelled_answer_is_misread_and_most_are_read(lessons):
    found = list(outcomes(lessons, load_rows()))
    assert [row for row, outcome in found if outcome == "misread"] == []
    answers = [outcome for row, outcome in found if row.meant]
    assert answers.count("read rightly") > 0.85 * len(answers)


def test_every_wording_is_read_as_its_own_option(questions):
    for options in questions:
        for index, text in enumerate(options.texts):
            for wording in (text, *options.also[index]):
                assert options.pick(wording) == index, wording


@given(data=st.data(), before=st.sampled_from(BEFORE), after=st.sampled_from(AFTER))
def test_hedges_and_tags_never_change_the_option(questions, data, before, after):
    options = data.draw(st.sampled_from(questions))
    index, wording = some_wording(data, options)
    assert options.pick(f"{before}{wording}{after}") == index


@given(data=st.data(), denial=st.sampled_from(DENIALS), after=st.sampled_from(AFTER))
def test_a_denied_option_is_never_read_as_that_option(questions, data, denial, after):
    options = data.draw(st.sampled_from(questions))
    index, wording = some_wording(data, options)
    assert options.pick(denial.format(wording) + after) != index


@given(data=st.data(), joint=st.sampled_from([" or maybe ", ", or is it "]))
def test_two_options_at_once_are_neither(questions, data, joint):
    options = data.draw(st.sampled_from(questions))
    first, second, *_rest = data.draw(st.permutations(options.texts))
    assert options.pick(f"{first}{joint}{second}") is None


@given(st.integers(0, 999), st.sampled_from(BEFORE), st.sampled_from([*AFTER, " cos 4 is less"]))
def test_hedges_and_reasons_never_change_a_number(value, before, after):
    assert read_number(without_asides(f"{before}{value}{after}")).value == value


@pytest.mark.parametrize(
    ("typed", "options", "meant"),
    [
        ("no not always", YES_OR_NO, 0),
        ("yes but not always", YES_OR_NO, None),
        ("yes it can still go wrong", YES_OR_NO, None),
        ("yes they can make mistakes", YES_OR_NO, None),
        ("no im bored", YES_OR_NO, None),
        ("no its fair", ["No, it is not fair", "Yes"], None),
        ("8,3", ["(8, 3)", "(3, 8)"], 0),
        ("a lol b", ["Type A", "Type B"], None),
        ("no mistakes", YES_OR_NO, None),
        ("no i dont know", YES_OR_NO, None),
        ("yeah no", YES_OR_NO, None),
        ("yes i mean no", YES_OR_NO, 0),
        ("wide no wait narrow", ["Narrow", "Wide"], 0),
        ("wide wait no", ["Narrow", "Wide"], None),
        ("wide, not narrow", ["Narrow", "Wide"], 1),
        ("wide is not right", ["Narrow", "Wide"], None),
        ("wide or narrow", ["Narrow", "Wide"], None),
        ("it isnt", ["It isn't fair", "Too small"], None),
        ("not actually wide", ["Narrow", "Wide"], None),
        ("b is right?", ["Package B", "Package C"], None),
        ("turn right?", ["Turn left", "Go right"], None),
        ("a maybe b", ["Type A", "Type B"], None),
        ("i & j", ["Only I", "Only J", "I and J"], 2),
        ("not fair", ["Fair but not accurate", "Too small"], None),
        ("the target is width", ROLES, 1),
        ("the model", ["The model forgot", "The test was wrong"], None),
        ("10 chinstraps", ["Ten Chinstraps", "A hundred Chinstraps"], 0),
    ],
)
def test_the_small_words_decide(typed, options, meant):
    assert pick(typed, options) == meant


def test_an_answer_that_comes_close_is_asked_about_at_no_cost(student):
    student.go_to("leaves", "which-changed")
    assert "Did you mean T3?" in student.says("T3 went from a to b")
    assert student.answers("which-changed") == []
    student.tap("T3")
    assert student.verdicts("which-changed") == ["correct"]


def test_a_blank_with_both_an_answer_and_a_mistake_costs_nothing(student):
    student.go_to("leaves", "name-feature").says("the type of edge")
    assert student.answers("name-feature") == []
