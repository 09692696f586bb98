"""What a new kind of step or classifier needs, beyond what mypy can see."""

from typing import get_args

import pytest

from core.models import ModelKind
from dialogue.lessons.schema import steps
from dialogue.practice.makers import MAKERS
from dialogue.steps import kind_of

KINDS = [
    kind
    for kind in vars(steps).values()
    if isinstance(kind, type) and issubclass(kind, steps.Base) and "kind" in kind.model_fields
]


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_step_has_a_behaviour(kind):
    assert kind_of(kind.model_construct()).how


@pytest.mark.parametrize("model", get_args(ModelKind))
def test_a_classifier_with_no_problems_of_its_own_borrows_some(student, monkeypatch, model):
    lesson = next(it for it in student.lessons.values() if it.data.model == model)
    others = {name: makers for name, makers in MAKERS.items() if name != model}
    monkeypatch.setattr("dialogue.commands.practice.MAKERS", others)
    assert "Problem 1" in student.says(f"/lesson {lesson.id}", "/practice")
