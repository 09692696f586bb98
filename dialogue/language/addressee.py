"""Whether words are meant for the tutor, where any words would do as the student's work.

It is a logistic regression on their meaning and wording, in English only.
`python -m benchmarks.fit_addressee` fits the weights.
"""

from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from dialogue.language.answers.words import words
from dialogue.language.english_only import may_be_english
from dialogue.language.language import ENGLISH
from dialogue.language.meaning import Meanings
from dialogue.language.safeguarding.classifier import as_embedded, buckets_of

WEIGHTS = ENGLISH.folder / "addressee.npz"
WORK = ("answer", "example")  # an example may also be a label, or any other text for a model


def for_the_tutor(text: str, meanings: Meanings) -> dict[str, float]:
    """Return the log-odds of that against each kind of work, or none if it cannot be told."""
    # Safeguarding has already asked for this meaning.
    vectors = meanings([as_embedded(text)]) if may_be_english(text) else None
    if vectors is None:
        return {}
    by_meaning, by_bucket, base = _weights()
    buckets, value = features(text)
    odds = vectors[0] @ by_meaning + value * by_bucket[buckets].sum(axis=0) + base
    return dict(zip(WORK, odds.tolist(), strict=True))


def features(text: str) -> tuple[list[int], float]:
    """Return the buckets of the text's features, and the value that each of them has."""
    said = words(text)
    found = {
        *said,
        *map(" ".join, pairwise(["^", *said, "$"])),
        " ".join(["^", *said[:2]]),
        f"{len(said) // 3} threes",
        "?" if "?" in text else ".",
    }
    buckets = buckets_of(found)
    return buckets, len(buckets) ** -0.25


@cache
def _weights() -> list[NDArray[np.float32]]:
    with np.load(WEIGHTS) as file:
        return [file[name].astype(np.float32) for name in ("meaning", "buckets", "base")]
