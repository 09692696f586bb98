"""Weighs the evidence. To confirm an idea wrongly is far worse than to ask about it."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from dialogue.language.reader.evidence import Evidence, Rubric
from dialogue.language.reader.matching import Array, LanguageModel
from dialogue.language.sentences import cached_by_language
from dialogue.lessons.schema.rubric import Idea, Misconception
from dialogue.turn.records import Reading

# Three logistic regressions, the same for every question. benchmarks/fit_reader.py prints them.
_IDEA = {
    "match": -0.06,
    "close match": 10.09,
    "complete": 1.24,
    "terms held": 2.21,
    "share held": -1.09,
    "votes": 0.56,
    "ridge": 3.21,
    "rival's ridge": -0.93,
    "grammar": 2.31,
    "negated": 0.27,
    "support": 3.64,
    "ridge's support": 0.68,
    "error": -1.29,
    "clash": -8.19,
    "close clash": -13.54,
    "near miss": -6.53,
    "the question": -2.71,
    "whole ridge": -0.03,
    "whole echo": 1.25,
    "whole novelty": -0.05,
    "base": -5.08,
}
_MISCONCEPTION = {
    "match": 0.49,
    "close match": 0.77,
    "complete": 1.4,
    "terms held": 0.59,
    "share held": 2.58,
    "votes": 1.47,
    "ridge": 0.49,
    "rival's ridge": -2.49,
    "grammar": -0.52,
    "negated": -0.38,
    "support": 0.19,
    "ridge's support": -0.68,
    "error": -0.96,
    "clash": -1.54,
    "close clash": -0.89,
    "near miss": 0.63,
    "the question": -5.24,
    "whole ridge": 2.02,
    "whole echo": 3.48,
    "whole novelty": -4.73,
    "base": -5.5,
}
_LIKELY = {
    "ridge": 2.6,
    "echo": 2.68,
    "gist": 1.19,
    "novelty": -4.35,
    "example": 1.69,
    "base": -0.83,
}

# Cut-offs for a clause's score.
_CONFIRM = 0.6
_CAUTION = 0.8  # shared among an idea's examples: where they are few, near misses get through
_CONFIRM_ANOTHER = 0  # once one idea is confirmed, the answer is known to be on the right lines
_SUSPECT = -0.7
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
        stated = _best_clause(_IDEA, evidence)
        probable = stated >= _CONFIRM_ANOTHER
        sure = probable & (stated[: len(ideas)] >= [_bar(idea) for idea in ideas]).any()
        likely = probable | (_weigh(_LIKELY, evidence.whole) > _ASK)
        suspected = _best_clause(_MISCONCEPTION, evidence)[len(ideas) :] >= _SUSPECT
        return Reading(
            confirmed=tuple(idea.id for n, idea in enumerate(ideas) if sure[n]),
            misconceptions=tuple(m.id for n, m in enumerate(misconceptions) if suspected[n]),
            unsure=tuple(idea.id for n, idea in enumerate(ideas) if likely[n] and not sure[n]),
        )


def _best_clause(weights: Mapping[str, float], evidence: Evidence) -> Array:
    """Return, for each claim, the score of the clause that comes nearest to making it."""
    scores = _weigh(weights, evidence.clause).max(axis=1, where=evidence.eligible, initial=-np.inf)
    return np.where(evidence.restated, np.inf, scores)


def _bar(idea: Idea) -> float:
    return _CONFIRM + _CAUTION / max(len(idea.examples) + len(idea.counterexamples), 4)


def _weigh(weights: Mapping[str, float], measures: Mapping[str, Array]) -> Array:
    terms = [weights[name] * measure for name, measure in measures.items()]
    total: Array = weights["base"] + np.sum(terms, axis=0)
    return total
