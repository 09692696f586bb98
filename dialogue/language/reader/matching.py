"""Sets every clause of an answer against every clause of the examples."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from core.caches import erasable_cache
from dialogue.language.reader.clauses import Clause, name_kind, opposites, sense
from dialogue.language.sentences import cached_by_language

Array = NDArray[np.floating]
Mask = NDArray[np.bool_]

RELATED = 0.5  # clauses that match less well than this are about different things
_FAR_BEHIND = 0.3  # an example that is this far behind the nearest has no say
_KINDS = (None, "number", "code", "letter")


class LanguageModel(Protocol):
    def knows(self, word: str) -> bool:
        """Whether this is a common word, rightly spelt."""

    def word_vector(self, word: str) -> Array:
        """The meaning of a word by itself, with length one."""


def unit(vectors: Array) -> Array:
    lengths: Array = np.sqrt(np.vecdot(vectors, vectors))
    return vectors / np.maximum(lengths, 1e-9)[..., None]


@cached_by_language(maxsize=10_000)
def _sides(term: str) -> Array:
    return np.array([(term in one) - (term in other) for one, other in opposites()], np.float32)


@erasable_cache(maxsize=10_000)
def _vector(model: LanguageModel, word: str) -> Array:
    """A class uses few words, so most answers need no run of the model."""
    return model.word_vector(word)


class Vocabulary:
    """Words as arrays, with a row for each. Each comes with its stem."""

    def __init__(self, model: LanguageModel, words: Sequence[tuple[str, str]]) -> None:
        self.vectors = np.array([_vector(model, word) for word, _ in words])
        self.stems = np.array([hash(stem) for _, stem in words])  # far quicker to compare
        self.senses = np.array([hash(sense(stem)) for _, stem in words])
        self.kinds = np.array([_KINDS.index(name_kind(stem)) for _, stem in words])
        self.poles = np.array([_sides(stem) for _, stem in words])


class Passage:
    """Clauses as arrays, with a row for each clause or for each of their terms."""

    def __init__(self, model: LanguageModel, clauses: Sequence[Clause]) -> None:
        self.clauses = clauses
        self.sums = np.array([sum(_vector(model, word) for word in c.words) for c in clauses])
        self.gists = unit(self.sums)
        self.sizes = np.array([len(clause.terms) for clause in clauses])
        self.listed = np.array([clause.listed for clause in clauses])
        self.past = np.array([clause.past for clause in clauses])
        self.starts = self.sizes.cumsum() - self.sizes  # each clause's first term

        self.terms = [term for clause in clauses for term in clause.terms.values()]
        self.denied = np.array([at in c.denied for c in clauses for at in c.terms])
        used = [(c.words[at], term) for c in clauses for at, term in c.terms.items()]
        rows = {word: row for row, word in enumerate(dict.fromkeys(used))}
        self.vocabulary = Vocabulary(model, list(rows))
        self.rows = np.array([rows[word] for word in used])  # each term's, in the vocabulary


@dataclass(frozen=True, slots=True)
class Match:
    """The examples are in rows and the answer in columns: clauses, but for `likeness`."""

    likeness: Array  # of terms, from 0 to 1
    least: Array  # how far the answer holds that term of the example which it holds least
    score: Array
    agrees: Mask
    clashes: Mask


def match(examples: Passage, shares: Array, answer: Passage) -> Match:
    """Compare each pair of clauses. `shares` says how much of its clause each example term is."""
    alike = likeness(examples, answer)
    bounds = zip(answer.starts, answer.starts + answer.sizes, strict=True)
    found = np.array([alike.T[start:end].max(axis=0) for start, end in bounds]).T
    recall = np.add.reduceat(found * shares[:, None], examples.starts)
    explained = np.maximum.reduceat(alike, examples.starts)
    precision = np.add.reduceat(explained, answer.starts, axis=1) / answer.sizes
    gist = examples.gists @ answer.gists.T
    score = (recall + precision + gist) / 3

    # "The data is not lost" and "the data is not real" deny different things.
    shared = np.logical_or.reduceat((explained >= 0.5) & answer.denied, answer.starts, axis=1)
    apart = np.logical_or.reduceat(answer.denied, answer.starts) & ~shared
    apart |= (answer.listed > examples.listed[:, None]) | (answer.past > examples.past[:, None])
    is_related, is_behind = score > RELATED, score < score.max(axis=0) - _FAR_BEHIND
    apart |= is_related & is_behind  # which saves looking for a clash
    clashes = np.zeros_like(apart)
    for column, clause in enumerate(answer.clauses):
        rows = np.flatnonzero(is_related[:, column] & ~is_behind[:, column])
        clashes[rows, column] = [clause.clashes(examples.clauses[row]) for row in rows.tolist()]
    least = np.minimum.reduceat(found, examples.starts)
    return Match(alike, least, score, ~clashes & ~apart, clashes)


def likeness(examples: Passage, answer: Passage) -> Array:
    """Return how alike each term of the examples (in rows) is to each of the answer's."""
    # The long side lies along the rows for now, which is several times quicker.
    alike = _word_likeness(answer.vocabulary, examples.vocabulary)
    by_term: Array = alike[answer.rows].take(examples.rows, axis=1)
    return by_term.T


def _word_likeness(rows: Vocabulary, columns: Vocabulary) -> Array:
    # Unrelated words have a cosine of about 0.1, and synonyms of up to 0.8.
    alike: Array = np.clip((rows.vectors @ columns.vectors.T - 0.1) / 0.7, 0, 1)
    sides = rows.poles @ columns.poles.T
    np.maximum(alike, 0.7, out=alike, where=sides > 0)
    np.maximum(alike, 0.5, out=alike, where=sides < 0)
    # Like opposites, rival names are about the same thing, which is how a clash comes to light.
    kinds = rows.kinds[:, None]
    np.copyto(alike, 0.6 * (kinds == columns.kinds), where=(kinds | columns.kinds) > 0)
    np.maximum(alike, 0.85, out=alike, where=rows.senses[:, None] == columns.senses)
    alike[rows.stems[:, None] == columns.stems] = 1
    return alike
