"""Estimates something about a new text from its values for the rubric's texts that are like it."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from dialogue.language.reader.clauses import Clause, sense
from dialogue.language.reader.matching import Array, unit

Texts = Sequence[Sequence[Clause]]


class Ridge:
    """Kernel ridge regression on a text's gist and marks. `sums` are its summed word vectors."""

    def __init__(self, texts: Texts, sums: Array) -> None:
        self._gists = unit(sums)
        marked = [_marks(text) for text in texts]
        holders = defaultdict(list)
        for number, marks in enumerate(marked):
            for mark in marks:
                holders[mark].append(number)
        self._holders = {mark: np.array(numbers) for mark, numbers in holders.items()}
        self._sizes = np.array([len(marks) for marks in marked])
        kernel = self._kernel(texts, sums) + np.eye(len(texts))
        self._inverse = np.linalg.inv(kernel).astype(np.float32)

    def blend(self, texts: Texts, sums: Array) -> Array:
        """How much each of the rubric's texts (in rows) counts towards each of these."""
        blend: Array = self._inverse @ self._kernel(texts, sums).T
        return blend

    def _kernel(self, texts: Texts, sums: Array) -> Array:
        kernel: Array = 1 + 6 * (unit(sums) @ self._gists.T)
        for row, marks in zip(kernel, map(_marks, texts), strict=True):
            holders = [self._holders[mark] for mark in marks if mark in self._holders]
            shared = np.bincount(np.concatenate(holders), minlength=len(row)) if holders else 0
            row += 1.5 * shared / np.sqrt(self._sizes * len(marks))
        return kernel


def _marks(text: Sequence[Clause]) -> set[str]:
    """Its terms, its pairs of neighbouring terms, the sides that it takes, and what it denies."""
    marks: set[str] = set()
    for clause in text:
        senses = [sense(term) for term in clause.terms.values()]
        marks.update(clause.terms.values(), senses, map(" ".join, pairwise(senses)))
        marks.update(f"{pair}:{side != clause.negated}" for pair, side in clause.poles.items())
        marks.update(f"-{sense(clause.terms[at])}" for at in clause.denied)
    return marks
