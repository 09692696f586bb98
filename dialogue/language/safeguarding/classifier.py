"""Logistic regression on a message's words, and on its meaning where there is a model.

`python -m benchmarks.fit_safeguarding` fits the weights, which are kept in the language's folder.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from dialogue.language.answers.words import words
from dialogue.language.meaning import Meanings
from dialogue.language.safeguarding.phrases import (
    WEIGHTS_FILE,
    Risk,
    group_of,
    respelt,
    safeguarding_words,
)
from dialogue.language.sentences import cached_by_language

BUCKETS = 2**15  # that the features are hashed into

_SHORT = 12  # words. A message of no more is only judged whole.
_LONG = 40  # words. A message of more is only judged in passages.
_PASSAGE = 16  # words
_MOST_PASSAGES = 2  # whose meaning is asked for, besides the end of a long message
_WORTH_ASKING = -4.0  # the least score by words at which a passage's meaning is asked for
_OUT_OF_CONTEXT = 1.0  # taken off a passage's score, since the rest may explain it
_SENTENCE_END = re.compile(r"[.!?;,\n]+(?!\d)")

# Two numbers on the last axis: for noticing a message at all, and for calling it danger.
# Each threshold has been taken off, so that above nought means yes.
Scores = NDArray[np.float32]


@dataclass(frozen=True)
class Classifier:
    words_alone: Scores  # a row for each bucket, and a last one that is always added
    words: Scores  # the same, for use beside the meaning
    meaning: Scores  # a row for each number in the vector, or none if the model lacks the language

    def risk_in(self, text: str, meanings: Meanings) -> Risk | None:
        notice, danger = self.scores(text, meanings)
        return None if notice <= 0 else "danger" if danger > 0 else "concern"

    def scores(self, text: str, meanings: Meanings) -> Scores:
        """Return the highest scores of the message and of its most worrying passages."""
        said = respelt(text)
        if len(said) > _LONG:
            chosen = [said[-_PASSAGE:], *self._worst_passages(text, said)]
            texts = [" ".join(passage) for passage in chosen]
        else:
            chosen = [said, *(self._worst_passages(text, said)[:1] if len(said) > _SHORT else [])]
            texts = [as_embedded(text), *(" ".join(passage) for passage in chosen[1:])]

        vectors = meanings(texts) if len(self.meaning) else None
        weights = self.words_alone if vectors is None else self.words
        scores = np.array([_score(passage, weights) for passage in chosen])
        if vectors is not None:
            scores += vectors @ self.meaning
        scores[[passage != said for passage in chosen]] -= _OUT_OF_CONTEXT
        highest: Scores = scores.max(axis=0)
        return highest

    def _worst_passages(self, text: str, said: list[str]) -> list[list[str]]:
        passages = dict.fromkeys(map(tuple, _passages(text, said)))
        scored = [
            (_score(list(passage), self.words_alone)[0], list(passage))
            for passage in passages
            if 3 <= len(passage) < len(said)
        ]
        worst = sorted(scored, reverse=True)[:_MOST_PASSAGES]
        return [passage for score, passage in worst if score > _WORTH_ASKING]


@cache
def load_classifier(folder: Path) -> Classifier:
    """Return the classifier in a language's folder."""
    with np.load(folder / WEIGHTS_FILE) as file:
        return Classifier(*(file[name].astype(np.float32) for name in Classifier.__match_args__))


@cached_by_language(maxsize=8)
def as_embedded(text: str) -> str:
    """Return the text respelt, if it needs that, and in lower case.

    The model ignores case, and the question bank often asks for this very text, at no more cost.
    """
    said = respelt(text)
    return text.lower() if said == words(text) else " ".join(said)


def features(said: list[str]) -> tuple[list[int], float]:
    """Return the buckets of a passage's features, and the value that each of them has."""
    known = safeguarding_words()
    named, letters = [*map(group_of, said)], known.stem_letters or None
    general = [
        (name or "").upper() or word[:letters] for word, name in zip(said, named, strict=True)
    ]
    groups = [*filter(None, named)]
    found = {
        *said,
        *general,
        *map(" ".join, pairwise(["^", *said, "$"])),
        *map(" ".join, pairwise(["^", *general, "$"])),
        *(f"{group}={copy}" for group in groups for copy in range(1, known.group_weight)),
        *map(">".join, combinations(groups, 2)),
        *("#" + f"<{word}>"[start : start + 4] for word in said for start in range(len(word) - 1)),
    }
    buckets = buckets_of(found)
    # Between a sum, which long answers would swell, and a mean, in which they would drown a sign.
    return buckets, 0.4 / len(buckets) ** 0.25


def buckets_of(features: Iterable[str]) -> list[int]:
    return sorted({crc32(feature.encode()) % BUCKETS for feature in features})


def _score(said: list[str], weights: Scores) -> Scores:
    buckets, value = features(said)
    score: Scores = value * weights[buckets].sum(axis=0) + weights[-1]
    return score


def _passages(text: str, said: list[str]) -> Iterator[list[str]]:
    """Yield short sentences, overlapping runs of words, and each likely change of subject."""
    for sentence in _SENTENCE_END.split(text):
        yield respelt(sentence)[:_LONG]
    for start in range(0, len(said) - _PASSAGE // 2, _PASSAGE // 2):
        yield said[start : start + _PASSAGE]
    for start in range(max(1, len(said) - _PASSAGE), len(said)):
        if said[start] in safeguarding_words().new_subject:
            yield said[start:]
