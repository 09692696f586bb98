"""Every kind of model in the table, in the chat, a picture, a worksheet and `lesson check`."""

from decimal import Decimal

import pytest

from bot.pictures import marks
from bot.pictures.colours import tint
from bot.pictures.draw import draw
from dialogue.lab.models import EXPLAINERS
from dialogue.lessons.paper import make_worksheet
from tests.bot.pictures.lessons import opened
from tests.dialogue.conftest import Student
from tests.dialogue.lessons.authoring.drafts import checked, edited, read

pytestmark = pytest.mark.parametrize("kind", EXPLAINERS)

LESSON = """
id: fruit
title: Fruit sorter
summary: Limes and lemons.
minutes: 5
data:
  model: KIND
  features: [{id: length, name: length}, {id: mass, name: mass}]
  labels: [{id: Lime}, {id: Lemon}]
  table: |
    id,length,mass,label,set
    F1,5,6,Lime,training
    F2,6,7,Lime,training
    F3,9,10,Lemon,training
    F4,10,12,Lemon,training
    F5,6,8,Lime,test
    F6,9,11,Lemon,test
steps:
  - {id: train, kind: do, question: Train the model., actions: train}
  - {id: test, kind: do, question: Test it., actions: test, save: first}
  - id: result
    kind: tell
    text: It scored ${first.score}, and called F6 ${first.says.F6}.
    picture: model
ending: {another: Limes are small., worked: It is small., own_example: Think of one.}
"""


@pytest.fixture
def text(kind):
    return LESSON.replace("KIND", kind)


@pytest.fixture
def lesson(text):
    return read(text).lesson


@pytest.fixture
def student(lesson):
    return Student({lesson.key: lesson})


def has_both_regions(lesson, picture):
    areas = {
        colour for count, colour in opened(draw(lesson, picture)).getcolors() if count > 20_000
    }
    return {tint(style.colour) for style in marks.styles(lesson.data).values()} <= areas


def test_its_lesson_passes_the_check(text):
    assert checked(text) == []


def test_the_check_refuses_what_the_kind_does_not_have(kind, text):
    others = {fact for explainer in EXPLAINERS.values() for fact in explainer.facts}
    for fact in others - set(EXPLAINERS[kind].facts):
        assert fact in str(checked(edited(("first.score", f"first.{fact}"), text=text)))
    faults = checked(edited(("picture: model", "picture: errors"), text=text))
    assert bool(faults) != EXPLAINERS[kind].has_error_chart


def test_a_lesson_tells_of_the_students_own_run(student):
    assert "It scored 2/2, and called F6 Lemon." in student.says("/lesson fruit", "train", "test")


def test_the_lab_shows_its_working_and_gives_its_reason(student, lesson):
    assert "Trained on 4" in student.says("/lab fruit", "train")
    assert any(map(str.isdigit, student.says("details")))
    point = "10" if lesson.data.classifier.takes_one_feature else "10 11"
    assert "the model says Lemon" in student.says(f"try {point}")
    assert student.reply.picture.point[0] == Decimal(10)
    assert "the model said Lemon." in student.says("why?")
    assert "2/2" in student.says("test")
    assert "F6: " in student.says("details")


def test_its_picture_has_a_region_for_each_label(student, lesson):
    student.says("/lab fruit", "train")
    assert has_both_regions(lesson, student.reply.picture)


def test_its_worksheet_has_the_result_and_the_picture(lesson):
    worksheet = make_worksheet(lesson)
    assert "called F6 Lemon" in repr(worksheet.sections)
    assert has_both_regions(lesson, worksheet.pictures[-1])


def test_it_has_practice(student):
    assert "Problem 1" in student.says("/lesson fruit", "/practice")
