"""Weighs the evidence. To confirm an idea wrongly is far worse than to ask about it."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from dialogue.language.reader.evidence import Rubric
from dialogue.language.reader.matching import Array, LanguageModel
from dialogue.language.sentences import cached_by_language
from dialogue.lessons.schema.rubric import Idea, Misconception
from dialogue.turn.records import Reading

# Two logistic regressions, the same for every question. benchmarks/fit_reader.py prints them.
_STATED = {
    "gist": 2.26,
    "complete": 0.8,
    "telling terms": 0.88,
    "grammar": 1.23,
    "negated": 0.35,
    "idea": 1.47,
    "ridge": 1.59,
    "rival's ridge": -1.6,
    "support": 5.41,
    "error": -3.41,
    "clash": -7.45,
    "near miss": -6.13,
    "the question": -5.83,
    "base": -6.38,
}
_LIKELY = {
    "ridge": 2.6,
    "echo": 2.76,
    "gist": 1.3,
    "novelty": -3.89,
    "example": 1.63,
    "base": -0.83,
}

# Cut-offs for a clause's score. A suspected misconception costs only a closed question.
_CONFIRM = 1.4
_ALLOWANCE = 2  # shared among an idea's examples: where they are few, every answer scores less
_CONFIRM_ANOTHER = -0.3  # once one idea is confirmed, the answer is known to be on the right lines
_SUSPECT = -3.6
_ASK = -0.15  # for the answer as a whole, which is enough to ask a closed question


class Reader:
    """Reads answers against rubrics, each prepared at its first use. Threads may share one."""

    def __init__(self, model: LanguageModel) -> None:
        self._rubric = cached_by_language(maxsize=32)(partial(Rubric, model))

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
        stated[evidence.restated] = np.inf
        bars = [_bar(idea) for idea in ideas]
        probable = stated >= _CONFIRM_ANOTHER
        sure = probable & (stated[: len(ideas)] >= bars).any()
        likely = probable | (_weigh(_LIKELY, evidence.whole) > _ASK)
        suspected = stated[len(ideas) :] >= _SUSPECT
        return Reading(
            confirmed=tuple(idea.id for n, idea in enumerate(ideas) if sure[n]),
            misconceptions=tuple(m.id for n, m in enumerate(misconceptions) if suspected[n]),
            unsure=tuple(idea.id for n, idea in enumerate(ideas) if likely[n] and not sure[n]),
        )


def _bar(idea: Idea) -> float:
    return _CONFIRM - _ALLOWANCE / max(len(idea.examples) + len(idea.counterexamples), 4)


def _weigh(weights: Mapping[str, float], measures: Mapping[str, Array]) -> Array:
    terms = [weights[name] * measure for name, measure in measures.items()]
    total: Array = weights["base"] + np.sum(terms, axis=0)
    return total
