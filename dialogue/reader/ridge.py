"""Learns, for one rubric, what sets each claim's examples apart from all its other texts."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from dialogue.reader.clauses import Clause
from dialogue.reader.matching import Array, Mask, unit

Texts = Sequence[Sequence[Clause]]

_PENALTY = 0.3


class Ridge:
    """Ridge regression on a text's gist and marks. `sums` are the texts' summed word vectors."""

    def __init__(self, texts: Texts, sums: Array, states: Mask) -> None:
        marks = sorted(set().union(*map(_marks, texts)))
        self._columns = {mark: column for column, mark in enumerate(marks)}
        points = self._points(texts, sums)
        kernel = points @ points.T + _PENALTY * np.eye(len(texts))
        self._weights = points.T @ np.linalg.solve(kernel, np.where(states, 1, -1).T)

    def score(self, texts: Texts, sums: Array) -> Array:
        """A row for each claim and a column for each text: about 1 if it is stated, else -1."""
        scores: Array = (self._points(texts, sums) @ self._weights).T
        return scores

    def _points(self, texts: Texts, sums: Array) -> Array:
        counts = np.zeros((len(texts), len(self._columns) + 1))  # the last column is for the unseen
        for row, text in zip(counts, texts, strict=True):
            for mark in _marks(text):
                row[self._columns.get(mark, -1)] += 1
        return unit(np.hstack([unit(sums), unit(np.sqrt(counts))]))


def _marks(text: Sequence[Clause]) -> set[str]:
    """Its terms, its pairs of neighbouring terms, and the sides that it takes."""
    marks: set[str] = set()
    for clause in text:
        terms = clause.terms.values()
        marks.update(terms, map(" ".join, pairwise(terms)))
        marks.update(f"{pair}:{side != clause.negated}" for pair, side in clause.poles.items())
    return marks
