"""The skills that a question can name. Each has practice problems, so each can be reviewed."""

from typing import Literal

Skill = Literal[
    "features-labels",
    "centres",
    "predicting",
    "errors",
    "fitting",
    "label-quality",
    "shift",
    "fair-tests",
    "limits",
    "acting",
]

SKILL_NAMES: dict[Skill, str] = {
    "features-labels": "Features and labels",
    "centres": "Finding a centre",
    "predicting": "Making a prediction",
    "errors": "Counting errors",
    "fitting": "Fitting a threshold",
    "label-quality": "Wrong labels",
    "shift": "Faulty measurements",
    "fair-tests": "Fair tests and leaks",
    "limits": "A model's limits",
    "acting": "Predicting or acting",
}
