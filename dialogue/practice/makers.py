"""Endless problems on fresh, seeded data. `core` works out every answer.

A problem is an ordinary choice step, so it is asked, hinted at and marked like any other.
"""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from core.models import ModelKind
from dialogue.lessons.schema.skills import Skill
from dialogue.lessons.schema.steps import Choice
from dialogue.practice import centres, general, thresholds
from dialogue.practice.problem import Problem

Maker = Callable[[Random], Problem | None]  # None if the numbers that it drew make a poor problem

_EITHER: dict[Skill, Maker] = {
    "features-labels": general.feature_or_label,
    "fair-tests": general.spot_the_leak,
    "limits": general.unseen_label,
}
MAKERS: dict[ModelKind, dict[Skill, Maker]] = {
    "nearest-centre": {
        "centres": centres.find_centre,
        "predicting": centres.predict,
        "errors": centres.count_errors,
        "label-quality": centres.foresee_relabel,
        "shift": centres.foresee_shift,
        **_EITHER,
    },
    "threshold": {
        "fitting": thresholds.fit,
        "predicting": thresholds.predict,
        "errors": thresholds.count_errors,
        "label-quality": thresholds.foresee_relabel,
        "shift": thresholds.foresee_shift,
        "acting": general.ask_the_gate,
        **_EITHER,
    },
}


@lru_cache(maxsize=1024)
def problem(skill: Skill, models: tuple[ModelKind, ...], seed: int) -> Choice:
    """A problem on the skill, about one of the given models if it applies to any."""
    random = Random(seed)
    suitable = [model for model in MAKERS if skill in MAKERS[model]]
    make = MAKERS[random.choice([it for it in suitable if it in models] or suitable)][skill]
    while True:
        draft = make(random)
        if draft and (step := draft.as_step(skill, random)):
            return step
