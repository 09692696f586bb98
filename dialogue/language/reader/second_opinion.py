"""Checks a claim that has few examples with a model that reads the answer and the claim together.

It follows paraphrases and sees who does what to whom, but costs as much as several readings.
"""

from collections.abc import Callable
from math import inf, log

from dialogue.language.reader.evidence import Evidence
from dialogue.lessons.schema.base import FACT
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
    is_wanted = has_few_examples(idea) and score > _WORTH_CHECKING
    if not (is_wanted and (odds := _odds(entails, evidence, number, idea))):
        return {}
    says, example = odds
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


def rules_out(entails: Entails, evidence: Evidence, number: int, misconception: Claim) -> bool:
    """Return whether the answer only looks as if it holds the misconception."""
    return max(_odds(entails, evidence, number, misconception), default=0) < _DENIED


def has_few_examples(idea: Claim) -> bool:
    return len(idea.examples) + len(idea.counterexamples) < _FEW


def _odds(entails: Entails, evidence: Evidence, number: int, claim: Claim) -> list[float]:
    """Return the odds for the claim's sentence and its nearest example, if they can be had.

    The author's own word settles a restated example, or an answer that is most like a near miss.
    """
    texts = claim.says, evidence.nearest[number]
    # The model would take a fact that is still to be filled in, as "${run.score}", for nonsense.
    if evidence.restated[number] or not all(texts) or any(map(FACT.search, texts)):
        return []
    found = [odds for text in texts if (odds := entails(evidence.text, text)) is not None]
    return found if len(found) == len(texts) else []
