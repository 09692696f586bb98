"""Whether words are meant for the tutor, where any words would do as the student's work.

It is a logistic regression on their meaning and wording, in English only.
`python -m benchmarks.fit_addressee` fits the weights.
"""

from functools import cache
from itertools import pairwise
from math import inf
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from dialogue.language.answers.words import words
from dialogue.language.english_only import may_be_english
from dialogue.language.language import ENGLISH
from dialogue.language.meaning import Meanings
from dialogue.language.safeguarding.classifier import as_embedded

WEIGHTS = ENGLISH.folder / "addressee.npz"
BUCKETS = 2**15  # that the features are hashed into


class ForTheTutor(NamedTuple):
    """The log-odds that the words are for the tutor, and not each kind of work."""

    not_an_answer: float = -inf
    not_an_example: float = -inf  # or a label, or any other text for a model


def for_the_tutor(text: str, meanings: Meanings) -> ForTheTutor:
    # Safeguarding has already asked for this meaning.
    vectors = meanings([as_embedded(text)]) if may_be_english(text) else None
    if vectors is None:
        return ForTheTutor()
    by_meaning, by_bucket, base = _weights()
    buckets, value = features(text)
    return ForTheTutor(*vectors[0] @ by_meaning + value * by_bucket[buckets].sum(axis=0) + base)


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
    buckets = sorted({crc32(feature.encode()) % BUCKETS for feature in found})
    return buckets, len(buckets) ** -0.25


@cache
def _weights() -> list[NDArray[np.float32]]:
    with np.load(WEIGHTS) as file:
        return [file[name].astype(np.float32) for name in ("meaning", "buckets", "base")]
