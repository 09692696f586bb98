"""Choosing a problem. It is a choice step, so it is asked, hinted at and marked like any other."""

from random import Random
from typing import cast

from core.models import ModelKind
from dialogue.lab.models import EXPLAINERS
from dialogue.language.sentences import cached_by_language
from dialogue.lessons.schema.skills import Skill
from dialogue.lessons.schema.steps import Choice

MAKERS = {cast(ModelKind, kind): explainer.practice for kind, explainer in EXPLAINERS.items()}


@cached_by_language(maxsize=1024)
def problem(skill: Skill, models: tuple[ModelKind, ...], seed: int) -> Choice:
    """Return a problem on the skill, about one of the given models if it applies to any."""
    random = Random(seed)
    suitable = [model for model in MAKERS if skill in MAKERS[model]]
    preferred = [model for model in suitable if model in models]
    make = MAKERS[random.choice(preferred or suitable)][skill]
    while True:
        if (made := make(random)) and (step := made.as_step(skill, random)):
            return step
