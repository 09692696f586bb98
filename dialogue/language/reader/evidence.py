"""Gathers the evidence that an answer makes each claim of a rubric."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dialogue.language.reader.assertions import all_clauses, asserted, phrases
from dialogue.language.reader.clauses import Clause
from dialogue.language.reader.matching import (
    RELATED,
    Array,
    LanguageModel,
    Mask,
    Passage,
    likeness,
    match,
    unit,
)
from dialogue.language.reader.ridge import Ridge
from dialogue.language.reader.spelling import Speller, tokens
from dialogue.lessons.schema.rubric import Claim, Idea

_MOST_WORDS = 150  # that the model reads of one answer: about 30 ms


@dataclass(frozen=True, slots=True)
class Evidence:
    """Named measures of one answer, for each claim."""

    clause: dict[str, Array]  # a row for each claim, and a column for each clause
    eligible: Mask  # likewise: the clause's logic lets it make the claim
    whole: dict[str, Array]  # an entry for each claim, of the answer as a whole
    restated: Mask  # likewise: the answer is one of its examples, but for small words and endings


class Rubric:
    """All that can be worked out before an answer comes. It never changes afterwards."""

    def __init__(self, model: LanguageModel, question: str, claims: Sequence[Claim]) -> None:
        self._model = model
        texts = [(-1, "question", question)]
        for number, claim in enumerate(claims):
            texts += [(number, "says", claim.says)]
            texts += [(number, "example", text) for text in claim.examples]
            texts += [(number, "counterexample", text) for text in claim.counterexamples]
        parsed = [all_clauses(tokens(text)) for *_, text in texts]
        self._examples = examples = Passage(model, [c for clauses in parsed for c in clauses])

        # These masks have a row for each claim, and a column for each text.
        owners, roles, _ = map(np.array, zip(*texts, strict=True))
        own = owners == np.arange(len(claims))[:, None]
        self._says = np.flatnonzero(roles == "says")  # each claim's own sentence
        self._against = own & (roles == "counterexample")
        self._for = own & ~self._against
        self._is_idea = np.array([isinstance(claim, Idea) for claim in claims])

        self._lengths = np.array([len(clauses) for clauses in parsed])
        self._starts = self._lengths.cumsum() - self._lengths  # each text's first clause
        self._text_of_term = np.arange(len(texts)).repeat(self._lengths).repeat(examples.sizes)
        terms = examples.terms
        self._terms = set(terms)
        self._own_terms = [
            slice(at[0], at[-1] + 1) for at in map(np.flatnonzero, self._for[:, self._text_of_term])
        ]

        # A term that several claims use, or a claim and its near misses, tells us less.
        sides = [(owner, role == "counterexample") for owner, role, _ in texts]
        uses = {(term, sides[text]) for term, text in zip(terms, self._text_of_term, strict=True)}
        spread = Counter(term for term, _ in uses)
        self._weights = np.array([1 / spread[term] for term in terms], np.float32)
        self._mass = np.add.reduceat(self._weights, examples.starts)
        self._text_mass = np.add.reduceat(self._mass, self._starts)

        self._codes = [
            {code for text in np.flatnonzero(row) for c in parsed[text] for code in c.codes}
            for row in self._for
        ]
        sums = np.add.reduceat(examples.sums, self._starts)
        self._ridge = Ridge(parsed, sums)
        self._signs = np.where(self._for, 1.0, -1.0)

        # To repeat the question's words shows nothing, so they hardly count as an echo of a claim.
        asked = likeness(Passage(model, parsed[0]), examples).max(axis=0)
        news = (self._says[:, None] == self._text_of_term) * (1.1 - asked)
        self._news = news / news.sum(axis=1, keepdims=True)
        says = likeness(Passage(model, [c for text in self._says for c in parsed[text]]), examples)
        held = np.maximum.reduceat(says, examples.starts[self._starts], axis=1)
        self._echoes = self._news[:, np.isin(self._text_of_term, self._says)] @ held
        self._says_gists = unit(sums[self._says])
        self._nearness = self._says_gists @ unit(sums).T

        self._outlines = np.array([_outline(clauses) for clauses in parsed])
        self._speller = Speller((w for c in examples.clauses for w in c.words), model.knows)
        self._pasted = [re.compile(rf"(?<!\S){re.escape(p)}(?!\S)") for p in phrases(question)]

    def evidence(self, answer: str) -> Evidence | None:
        """Measure the answer against each claim. None, and quickly, if it is off the subject."""
        said = self._asserted(answer)
        clauses = self._worth_reading(said)
        if not clauses:
            return None
        passage = Passage(self._model, clauses)
        pairs = match(self._examples, self._weights, passage)

        agreement = self._by_text(pairs.score * pairs.agrees)
        best = _best(agreement, self._for)
        clash = _best(self._by_text(pairs.score * pairs.clashes), self._for) - best
        # To match two clauses, such as a cause and its effect, counts for more than to match one.
        twofold = (self._lengths > 1)[:, None] & (agreement > 0.75) & (len(clauses) > 1)
        fit = np.where(twofold, 1.3 * agreement, agreement)
        near_miss = _best(fit, self._against) - _best(fit, self._for)

        weighed = pairs.likeness.T * self._weights
        telling = np.array([weighed[:, own].max(axis=1) for own in self._own_terms])
        # The last column is for the answer as a whole.
        sums = np.vstack([passage.sums, passage.sums.sum(axis=0)])
        blend = self._ridge.blend([*([clause] for clause in clauses), clauses], sums)
        ridge = self._signs @ blend[:, :-1]
        rival = _best(ridge + 1, ~np.eye(len(best), dtype=bool)) - 1
        question = pairs.score[: self._lengths[0]].max(axis=0)
        # A clause is more likely to state an idea where another does, and less so beside an error.
        of_ideas = best[self._is_idea].max(axis=0, initial=0, keepdims=True)
        support = _best(of_ideas.T, ~np.eye(len(clauses), dtype=bool)).T
        error = best[~self._is_idea].max(initial=0)
        ideas = np.ones_like(best) * self._is_idea[:, None]

        # No weight of resemblance can make up for failing one of these. Examples differ among
        # themselves, so a faint clash with one of them is to be expected.
        elsewhere = np.array(
            [[bool(own and c.codes and not own & c.codes) for c in clauses] for own in self._codes]
        )
        close = best > np.where(self._is_idea, 0.5, RELATED)[:, None]
        eligible = close & (clash < 0.08) & (near_miss < 0) & ~elsewhere
        return Evidence(
            clause={
                "gist": _best(self._by_text(pairs.gist * pairs.agrees), self._for),
                "complete": _best(self._by_text(pairs.least * pairs.agrees), self._for),
                "telling terms": np.minimum(np.add.reduceat(telling, passage.starts, axis=1), 3),
                "grammar": np.ones_like(best) * [1 - len(c.terms) / len(c.words) for c in clauses],
                "negated": np.ones_like(best) * [clause.negated for clause in clauses],
                "idea": ideas,
                "ridge": ridge,
                "rival's ridge": rival,
                "support": ideas * np.maximum(support - 0.5, 0),
                "error": ideas * max(error - 0.6, 0),
                "clash": np.maximum(clash + 0.15, 0),
                "near miss": np.maximum(near_miss + 0.15, 0),
                "the question": np.maximum(question - best + 0.1, 0),
            },
            eligible=eligible,
            whole=self._whole(pairs.likeness.max(axis=1), unit(sums[-1]), blend[:, -1]),
            restated=self._for @ (self._outlines == _outline(said)) & eligible.any(axis=1),
        )

    def _whole(self, found: Array, gist: Array, blend: Array) -> dict[str, Array]:
        """Measure the answer as a whole. `found` says how far it holds each rubric term."""
        held = np.bincount(self._text_of_term, found * self._weights) / self._text_mass
        # Likeness to the claim counts only as far as it goes beyond that of similar examples.
        return {
            "ridge": self._signs @ blend,
            "echo": self._news @ found - self._echoes @ blend,
            "gist": self._says_gists @ gist - self._nearness @ blend,
            "novelty": np.full(len(self._says), 1 - blend.sum()),
            "example": (self._for * held).max(axis=1),
        }

    def _asserted(self, answer: str) -> list[Clause]:
        text = " ".join(map(self._speller.mend, tokens(answer)))
        for phrase in self._pasted:
            text = phrase.sub(".", text)
        return list({clause.words: clause for clause in asserted(text.split())}.values())

    def _worth_reading(self, clauses: Sequence[Clause]) -> list[Clause]:
        chosen, words = [], 0
        for clause in sorted(filter(self._relevance, clauses), key=self._relevance, reverse=True):
            words += len(clause.words) + 3  # each use of the model has a cost of its own
            if words <= _MOST_WORDS:
                chosen.append(clause)
        return chosen

    def _relevance(self, clause: Clause) -> float:
        """Score a clause by its terms that the rubric has. Zero for one in five or fewer."""
        shared = len(self._terms.intersection(clause.terms.values()))
        return shared**2 / len(clause.terms) if shared > len(clause.terms) / 5 else 0

    def _by_text(self, scores: Array) -> Array:
        """Turn clauses' scores into texts'. A text scores as far as all its clauses are held."""
        total = np.add.reduceat(scores.max(axis=1) * self._mass, self._starts)
        mean = total / self._text_mass
        result: Array = np.minimum(mean[:, None], np.maximum.reduceat(scores, self._starts))
        return result


def _outline(clauses: Sequence[Clause]) -> int:
    return hash(tuple((*clause.terms.values(), clause.negated) for clause in clauses))


def _best(scores: Array, groups: Mask) -> Array:
    """For each group of rows, the highest score in each column."""
    best: Array = (groups[:, None, :] * scores.T).max(axis=2)
    return best
