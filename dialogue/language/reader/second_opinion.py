"""Checks a claim that has few examples with a model that reads the answer and the claim together.

It follows paraphrases and sees who does what to whom, but costs as much as several readings.
"""

from collections.abc import Callable
from math import inf, log

from dialogue.language.reader.evidence import Evidence
from dialogue.lessons.schema.rubric import Claim

# The log-odds that an answer (first) makes a claim, or None while there is no model to say
Entails = Callable[[str, str], float | None]

# A logistic regression. benchmarks/fit_reader.py fits it.
_WEIGHTS = {"score": 0.65, "says": 0.28, "example": 0.23, "length": -0.75, "base": 2.48}

_FEW = 30  # examples and counterexamples
_WORTH_CHECKING = -3  # a score by resemblance
_LONG = 30  # words
_CAUTION = 1.1  # taken off the result, which is then judged as a score by resemblance is
_DENIED = -3.5  # log-odds, which no likeness outweighs: a swap has all the right words


def measures(
    entails: Entails, evidence: Evidence, number: int, idea: Claim, score: float
) -> dict[str, float]:
    """Return what is weighed for the idea with this number, or nothing if it is not checked."""
    nearest = evidence.nearest[number]
    if not (nearest and has_few_examples(idea) and _WORTH_CHECKING < score < inf):
        return {}
    says, example = (entails(evidence.text, text) for text in (idea.says, nearest))
    if says is None or example is None:
        return {}
    length = log(min(len(evidence.text.split()), _LONG))  # the model sees more in a long answer
    return {
        "score": score,
        "says": says,
        "example": example,
        "length": length,
    }


def checked_score(
    entails: Entails, evidence: Evidence, number: int, idea: Claim, score: float
) -> float:
    """Return the idea's score after the check, if there is one."""
    if not (found := measures(entails, evidence, number, idea, score)):
        return score
    if found["says"] < _DENIED:
        return -inf
    return _WEIGHTS["base"] + sum(_WEIGHTS[name] * found[name] for name in found) - _CAUTION


def rules_out(entails: Entails, evidence: Evidence, misconception: Claim) -> bool:
    """Return whether the answer only looks as if it holds the misconception."""
    odds = entails(evidence.text, misconception.says)
    return odds is not None and odds < _DENIED


def has_few_examples(idea: Claim) -> bool:
    return len(idea.examples) + len(idea.counterexamples) < _FEW
