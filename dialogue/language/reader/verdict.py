"""Weighs the evidence. To confirm an idea wrongly is far worse than to ask about it."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from threading import Lock

import numpy as np

from dialogue.language.reader.evidence import Evidence, Rubric
from dialogue.language.reader.matching import Array, LanguageModel, Mask
from dialogue.language.reader.second_opinion import (
    Entails,
    checked_score,
    has_few_examples,
    rules_out,
)
from dialogue.language.sentences import cached_by_language
from dialogue.lessons.schema.rubric import Claim, Idea, Misconception
from dialogue.turn.records import Reading

# Three logistic regressions, the same for every question. benchmarks/fit_reader.py fits them.
_IDEA = {
    "match": 1.85,
    "close match": 6.05,
    "complete": 1.24,
    "terms held": 1.49,
    "share held": -0.27,
    "votes": 0.9,
    "ridge": 1.7,
    "rival's ridge": -0.17,
    "grammar": 1.16,
    "negated": 0.42,
    "support": 2.6,
    "ridge's support": 0.63,
    "error": -2.09,
    "clash": -2.59,
    "close clash": -15.15,
    "near miss": -2.25,
    "the question": -3.7,
    "whole ridge": 0.63,
    "whole echo": 1.7,
    "whole novelty": -2.14,
    "base": -5.56,
}
_MISCONCEPTION = {
    "match": 3.65,
    "close match": -3.37,
    "complete": 0.82,
    "terms held": 0.32,
    "share held": 1.67,
    "votes": 1.08,
    "ridge": 0.3,
    "rival's ridge": -1.75,
    "grammar": -1.08,
    "negated": 0.09,
    "support": 0.36,
    "ridge's support": -0.34,
    "error": 1.24,
    "clash": -3.23,
    "close clash": 9.59,
    "near miss": 1.05,
    "the question": -3.42,
    "whole ridge": 3.42,
    "whole echo": 3.35,
    "whole novelty": -8.88,
    "base": -5.93,
}
_LIKELY = {
    "ridge": 2.21,
    "echo": 2.38,
    "gist": 1.04,
    "novelty": -6.24,
    "example": 2.29,
    "base": -1.29,
}

# Cut-offs for a clause's score.
_CONFIRM = 1.15  # chatter that shares an idea's words can reach about 1.1
_CONFIRM_ANOTHER = 0.5  # once one idea is confirmed, the answer is known to be on the right lines
# The more examples an idea has, the likelier that a wrong answer is like one of them by chance.
# So these are added to the two cut-offs above, in full for an idea with _WELL_TAUGHT texts.
_CONFIRM_CAUTION = 0.5
_CONFIRM_ANOTHER_CAUTION = 0.1
_FEWEST, _WELL_TAUGHT = 4, 100
_SUSPECT = -1.7
# Where a misconception has few examples, near misses get through. This is shared among them.
_SUSPECT_CAUTION = 7
_ASK = -0.15  # for the answer as a whole, which is enough to ask a closed question

_MOST_CHECKED = 4  # ideas of one answer, since a second opinion costs far more than the first


class _LazyRubric:
    """A rubric that is prepared only once, even when a whole class answers at the same moment."""

    def __init__(self, model: LanguageModel, question: str, claims: Sequence[Claim]) -> None:
        self._prepare = cache(partial(Rubric, model, question, claims))
        self._lock = Lock()

    def evidence(self, answer: str) -> Evidence | None:
        with self._lock:
            rubric = self._prepare()
        return rubric.evidence(answer)


class Reader:
    """Reads answers against rubrics, each prepared at its first use. Threads may share one."""

    def __init__(self, model: LanguageModel, entails: Entails) -> None:
        self._entails = entails
        self._rubric = cached_by_language(maxsize=32)(partial(_LazyRubric, model))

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
        stated = idea_scores(evidence, len(ideas))
        checked = stated.copy()
        for n in np.argsort(-stated)[:_MOST_CHECKED]:
            checked[n] = checked_score(self._entails, evidence, n, ideas[n], stated[n])
        sure = _sure(checked, ideas)
        likely = np.maximum(stated, checked) >= _CONFIRM_ANOTHER
        likely |= _weigh(_LIKELY, evidence.whole)[: len(ideas)] > _ASK
        held = _best(_scores(_MISCONCEPTION, evidence), evidence)[len(ideas) :]
        bars = _SUSPECT + _SUSPECT_CAUTION / _taught(misconceptions)
        suspected = [len(ideas) + n for n in np.flatnonzero(held >= bars).tolist()]
        if any(map(has_few_examples, ideas)):  # or else the model need never be loaded
            suspected = [
                n for n in suspected if not rules_out(self._entails, evidence, n, claims[n])
            ]
        return Reading(
            confirmed=tuple(idea.id for n, idea in enumerate(ideas) if sure[n]),
            misconceptions=tuple(claims[n].id for n in suspected),
            unsure=tuple(idea.id for n, idea in enumerate(ideas) if likely[n] and not sure[n]),
        )


def idea_scores(evidence: Evidence, ideas: int) -> Array:
    """Return the score of each idea, by resemblance. They are the first of the claims."""
    scores = _scores(_IDEA, evidence)
    # "No, because…" is only as good as its reason.
    reason = scores[:ideas, ~evidence.verdicts].max(initial=-np.inf)
    return _best(np.where(evidence.verdicts, np.minimum(scores, reason), scores), evidence)[:ideas]


def _sure(scores: Array, ideas: Sequence[Idea]) -> Mask:
    """Return which ideas are confirmed, given each one's best score."""
    share = np.minimum((_taught(ideas) - _FEWEST) / (_WELL_TAUGHT - _FEWEST), 1)
    is_on_the_right_lines = (scores >= _CONFIRM + _CONFIRM_CAUTION * share).any()
    return (scores >= _CONFIRM_ANOTHER + _CONFIRM_ANOTHER_CAUTION * share) & is_on_the_right_lines


def _scores(weights: Mapping[str, float], evidence: Evidence) -> Array:
    """Return how near each clause (in columns) comes to making each claim."""
    return np.where(evidence.eligible, _weigh(weights, evidence.clause), -np.inf)


def _best(scores: Array, evidence: Evidence) -> Array:
    """Return, for each claim, the score of the clause that comes nearest to making it."""
    return np.where(evidence.restated, np.inf, scores.max(axis=1))


def _taught(claims: Sequence[Claim]) -> Array:
    """Return how many examples and counterexamples each claim has, counting at least four."""
    return np.array([max(len(c.examples) + len(c.counterexamples), _FEWEST) for c in claims], float)


def _weigh(weights: Mapping[str, float], measures: Mapping[str, Array]) -> Array:
    terms = [weights[name] * measure for name, measure in measures.items()]
    total: Array = weights["base"] + np.sum(terms, axis=0)
    return total
