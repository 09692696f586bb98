"""Estimates something about a new text from its values for the rubric's texts that are like it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from dialogue.language.reader.clauses import Clause, sense
from dialogue.language.reader.matching import Array, unit

Texts = Sequence[Sequence[Clause]]

_GIST, _MARKS = 6, 1.5  # how much each counts in the kernel


class Ridge:
    """Kernel ridge regression on a text's gist and marks. `sums` are its summed word vectors."""

    def __init__(self, texts: Texts, sums: Array, values: Array) -> None:
        """`values` has a row for each thing to estimate, and a column for each text."""
        gists = unit(sums)
        marked = [_marks(text) for text in texts]
        self._marks = {mark: row for row, mark in enumerate(sorted(set().union(*marked)))}
        held = np.zeros((len(self._marks), len(texts)), np.float32)
        for column, marks in enumerate(marked):
            held[[self._marks[mark] for mark in marks], column] = len(marks) ** -0.5
        kernel = 1 + _GIST * (gists @ gists.T) + _MARKS * (held.T @ held)
        shares = np.linalg.solve(kernel + np.eye(len(texts)), values.T)
        # The kernel is linear, so an estimate need not visit each text.
        self._base = shares.sum(axis=0)
        self._by_gist = _GIST * gists.T @ shares
        self._by_mark = _MARKS * held @ shares

    def estimates(self, texts: Texts, sums: Array) -> Array:
        """Return a row for each thing to estimate, and a column for each of these texts."""
        found: Array = self._base + unit(sums) @ self._by_gist
        for row, marks in zip(found, map(_marks, texts), strict=True):
            known = sorted(self._marks[mark] for mark in marks if mark in self._marks)
            row += self._by_mark[known].sum(axis=0) / len(marks) ** 0.5
        return found.T


def _marks(text: Sequence[Clause]) -> set[str]:
    """Its terms, its pairs of neighbouring terms, the sides that it takes, and what it denies."""
    marks: set[str] = set()
    for clause in text:
        senses = [sense(term) for term in clause.terms.values()]
        marks.update(clause.terms.values(), senses, map(" ".join, pairwise(senses)))
        marks.update(f"{pair}:{side != clause.negated}" for pair, side in clause.poles.items())
        marks.update(f"-{sense(clause.terms[at])}" for at in clause.denied)
    return marks
