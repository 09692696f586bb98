"""Sets every clause of an answer against every clause of the examples."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from dialogue.reader.clauses import POLES, Clause, name_kind

Array = NDArray[np.floating]
Mask = NDArray[np.bool_]

_RELATED = 0.35  # clauses that match less well than this are about different things
_KINDS = (None, "number", "code", "letter")


class LanguageModel(Protocol):
    def knows(self, word: str) -> bool:
        """Whether this is a common word, rightly spelt."""

    def embed(self, words: tuple[str, ...]) -> Array:
        """One row for each word: its meaning among the others."""


def unit(vectors: Array) -> Array:
    lengths: Array = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / np.maximum(lengths, 1e-9)


class Passage:
    """Clauses as arrays, with a row for each clause or for each of their terms."""

    def __init__(self, model: LanguageModel, clauses: Sequence[Clause]) -> None:
        embedded = [(clause, model.embed(clause.words)) for clause in clauses]
        self.clauses = clauses
        self.sums = np.array([rows.sum(axis=0) for _, rows in embedded])
        self.gists = unit(self.sums)
        self.sizes = np.array([len(clause.terms) for clause in clauses])
        self.starts = self.sizes.cumsum() - self.sizes  # each clause's first term

        self.terms = np.array([term for clause in clauses for term in clause.terms.values()])
        self.vectors = unit(np.concatenate([rows[list(c.terms)] for c, rows in embedded]))
        self.kinds = np.array([_KINDS.index(name_kind(term)) for term in self.terms.tolist()])
        self.poles = np.array(
            [[(t in one) - (t in other) for one, other in POLES] for t in self.terms.tolist()],
            np.float32,
        )
        self.denied = np.array([at in c.denied for c in clauses for at in c.terms])


@dataclass(frozen=True, slots=True)
class Match:
    """The examples are in rows and the answer in columns: clauses, but for `likeness`."""

    likeness: Array  # of terms, from 0 to 1
    gist: Array  # how near the clauses are as wholes
    recall: Array  # how much of the example the answer holds
    score: Array
    complete: Mask  # no term of the example is wholly absent
    agrees: Mask
    clashes: Mask


def match(examples: Passage, weights: Array, answer: Passage) -> Match:
    """`weights` says how telling each term of the examples is."""
    alike = likeness(examples, answer)
    found = np.maximum.reduceat(alike, answer.starts, axis=1)
    mass = np.add.reduceat(weights, examples.starts)
    recall = np.add.reduceat(found * weights[:, None], examples.starts) / mass[:, None]
    explained = np.maximum.reduceat(alike, examples.starts)
    precision = np.add.reduceat(explained, answer.starts, axis=1) / answer.sizes
    gist = examples.gists @ answer.gists.T
    score = 0.5 * recall + 0.3 * gist + 0.2 * precision

    # "The data is not lost" and "the data is not real" deny different things.
    shared = np.logical_or.reduceat((explained >= 0.5) & answer.denied, answer.starts, axis=1)
    apart = np.logical_or.reduceat(answer.denied, answer.starts) & ~shared
    clashes = np.zeros_like(apart)
    for row, column in np.argwhere(score > _RELATED).tolist():
        example, clause = examples.clauses[row], answer.clauses[column]
        clashes[row, column] = clause.clashes(example)
        apart[row, column] |= clause.listed > example.listed or clause.past > example.past
    complete = np.minimum.reduceat(found, examples.starts) > 0.25
    return Match(alike, gist, recall, score, complete, ~clashes & ~apart, clashes)


def likeness(examples: Passage, answer: Passage) -> Array:
    # Unrelated words have a cosine of up to about 0.25, and synonyms of about 0.85.
    alike: Array = np.clip((examples.vectors @ answer.vectors.T - 0.25) / 0.6, 0, 1)
    sides = examples.poles @ answer.poles.T
    np.maximum(alike, 0.7, out=alike, where=sides > 0)
    np.maximum(alike, 0.5, out=alike, where=sides < 0)
    # Like opposites, rival names are about the same thing, which is how a clash comes to light.
    named = (examples.kinds > 0)[:, None] | (answer.kinds > 0)
    alike[named] = 0.6 * (examples.kinds[:, None] == answer.kinds)[named]
    alike[examples.terms[:, None] == answer.terms] = 1
    return alike
