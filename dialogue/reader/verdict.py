"""Weighs the evidence. To confirm an idea wrongly is far worse than to ask about it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

import numpy as np

from dialogue.reader.evidence import Rubric
from dialogue.reader.matching import Array, LanguageModel
from dialogue.records import Reading
from dialogue.schema.rubric import Idea, Misconception

# Two logistic regressions, the same for every question. benchmarks/fit_reader.py prints them.
_STATED = {
    "match": 2.11,
    "gist": 2.36,
    "substance": 0.35,
    "explained": 2.74,
    "ridge": 2.86,
    "support": 4.48,
    "another claim": -5.8,
    "the question": -2.43,
    "brevity": -2.54,
    "base": -4.54,
}
_LIKELY = {"says": 2.41, "example": 2.59, "best ridge": 1.18, "ridge": 1.13, "base": -2.0}

# Log-odds that a clause states a claim. A suspected misconception costs only a closed question.
_CONFIRM = 2.3
_CONFIRM_ANOTHER = 0.5  # once one idea is confirmed, the answer is known to be on the right lines
_SUSPECT = -1.3


class Reader:
    """Threads may share one. The first reading with each rubric takes longer than the rest."""

    def __init__(self, model: LanguageModel) -> None:
        self._rubric = lru_cache(maxsize=32)(partial(Rubric, model))

    def read(
        self,
        question: str,
        ideas: Sequence[Idea],
        misconceptions: Sequence[Misconception],
        answer: str,
    ) -> Reading:
        claims = (*ideas, *misconceptions)
        evidence = self._rubric(question, claims).evidence(answer) if claims else None
        if evidence is None:
            return Reading()
        stated = _weigh(_STATED, evidence.clause).max(
            axis=1, where=evidence.eligible, initial=-np.inf
        )
        probable = stated >= _CONFIRM_ANOTHER
        sure = probable & (stated[: len(ideas)] >= _CONFIRM).any()
        likely = probable | (_weigh(_LIKELY, evidence.whole) > 0)
        suspected = stated[len(ideas) :] >= _SUSPECT
        return Reading(
            confirmed=tuple(idea.id for n, idea in enumerate(ideas) if sure[n]),
            misconceptions=tuple(m.id for n, m in enumerate(misconceptions) if suspected[n]),
            unsure=tuple(idea.id for n, idea in enumerate(ideas) if likely[n] and not sure[n]),
        )


def _weigh(weights: Mapping[str, float], measures: Mapping[str, Array]) -> Array:
    terms = [weights[name] * measure for name, measure in measures.items()]
    total: Array = weights["base"] + np.sum(terms, axis=0)
    return total
