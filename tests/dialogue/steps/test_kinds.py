"""What a new kind of classifier needs, beyond what mypy can see."""

from typing import get_args

import pytest

from core.models import ModelKind
from dialogue.practice.makers import MAKERS


@pytest.mark.parametrize("model", get_args(ModelKind))
def test_a_classifier_with_no_problems_of_its_own_borrows_some(student, monkeypatch, model):
    lesson = next(it for it in student.lessons.values() if it.data.model == model)
    others = {name: makers for name, makers in MAKERS.items() if name != model}
    monkeypatch.setattr("dialogue.commands.practice.MAKERS", others)
    assert "Problem 1" in student.says(f"/lesson {lesson.id}", "/practice")
