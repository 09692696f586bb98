"""Gathers the evidence that an answer makes each claim of a rubric."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from dialogue.language.reader.assertions import all_clauses, asserted, phrases
from dialogue.language.reader.clauses import Clause, sense
from dialogue.language.reader.matching import (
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

_MOST_WORDS = 150  # that are read of one answer: about 60 ms, if every one is new to the model
_LONG = 60  # words
_LOOSELY = 0.35  # any clause must match an example this well
_CLOSELY = 0.8  # from here a better match counts for much more
_WORD_FOR_WORD = 0.9  # a scrap says so little that it must match an example this well


@dataclass(frozen=True, slots=True)
class Evidence:
    """Named measures of one answer, for each claim."""

    text: str  # the answer, or what was read of a long one
    nearest: list[str]  # each claim's example that is most like it, or "" if a near miss is more so
    clause: dict[str, Array]  # a row for each claim, and a column for each clause
    eligible: Mask  # likewise: the clause's logic lets it make the claim
    verdicts: Mask  # for each clause: it is a bare yes or no, and the answer says more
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
            texts += [(number, "example", text) for text in _cut_short(claim)]
            texts += [(number, "counterexample", text) for text in claim.counterexamples]
            if isinstance(claim, Idea) and claim.opposite:
                texts += [(number, "counterexample", claim.opposite)]
        parsed = [all_clauses(tokens(text)) for *_, text in texts]
        self._examples = examples = Passage(model, [c for clauses in parsed for c in clauses])

        # These masks have a row for each claim, and a column for each text.
        owners, roles, _ = map(np.array, zip(*texts, strict=True))
        own = owners == np.arange(len(claims))[:, None]
        self._says = np.flatnonzero(roles == "says")  # each claim's own sentence
        self._against = own & (roles == "counterexample")
        self._for = own & ~self._against
        self._texts = ["" if role == "counterexample" else text for _, role, text in texts]
        self._samples = own & (roles != "says")
        self._is_idea = np.array([isinstance(claim, Idea) for claim in claims])

        self._lengths = np.array([len(clauses) for clauses in parsed])
        self._starts = self._lengths.cumsum() - self._lengths  # each text's first clause
        self._text_of_term = np.arange(len(texts)).repeat(self._lengths).repeat(examples.sizes)
        terms = examples.terms
        self._senses = set(map(sense, terms))
        self._own_terms = [
            slice(at[0], at[-1] + 1) for at in map(np.flatnonzero, self._for[:, self._text_of_term])
        ]

        # A term that several claims use, or a claim and its near misses, tells us less.
        sides = [(owner, role == "counterexample") for owner, role, _ in texts]
        uses = {(term, sides[text]) for term, text in zip(terms, self._text_of_term, strict=True)}
        spread = Counter(term for term, _ in uses)
        self._weights = np.array([1 / spread[term] for term in terms], np.float32)
        self._mass = np.add.reduceat(self._weights, examples.starts)
        self._shares = self._weights / self._mass.repeat(examples.sizes)
        self._text_mass = np.add.reduceat(self._mass, self._starts)

        self._codes = [
            {code for text in np.flatnonzero(row) for c in parsed[text] for code in c.codes}
            for row in self._for
        ]
        # Where one idea is about people and another about the model, they must not be swapped.
        subjects = [parsed[text][0].subject for text in self._says]
        contrasted = {*compress(subjects, self._is_idea)} - {None}
        self._other_subjects = [
            contrasted - {own} if own and is_idea else set()
            for own, is_idea in zip(subjects, self._is_idea, strict=True)
        ]
        sums = np.add.reduceat(examples.sums, self._starts)
        # One claim's example may be another's too, or its near miss. It still counts for the first.
        self._outlines = np.array([_outline(clauses) for clauses in parsed])
        shared = self._for @ (self._outlines[:, None] == self._outlines)
        signs = np.where(shared & ~self._against, 1.0, -1.0)

        # To repeat the question's words shows nothing, so they hardly count as an echo of a claim.
        asked = likeness(Passage(model, parsed[0]), examples).max(axis=0)
        news = (self._says[:, None] == self._text_of_term) * (1.1 - asked)
        self._news = news / news.sum(axis=1, keepdims=True)
        says = likeness(Passage(model, [c for text in self._says for c in parsed[text]]), examples)
        held = np.maximum.reduceat(says, examples.starts[self._starts], axis=1)
        echoes = self._news[:, np.isin(self._text_of_term, self._says)] @ held
        self._says_gists = unit(sums[self._says])
        nearness = self._says_gists @ unit(sums).T
        self._ridge = Ridge(parsed, sums, np.vstack([signs, echoes, nearness, np.ones_like(signs)]))

        self._speller = Speller((w for c in examples.clauses for w in c.words), model.knows)
        self._pasted = [re.compile(rf"(?<!\S){re.escape(p)}(?!\S)") for p in phrases(question)]

    def evidence(self, answer: str) -> Evidence | None:
        """Measure the answer against each claim. None, and quickly, if it is off the subject."""
        said = self._asserted(answer)
        clauses = self._worth_reading(said)
        if not clauses:
            return None
        passage = Passage(self._model, clauses)
        pairs = match(self._examples, self._shares, passage)

        agreement = self._by_text(pairs.score * pairs.agrees)
        best = _best(agreement, self._for)
        clash = _best(self._by_text(pairs.score * pairs.clashes), self._for) - best
        # To match two clauses, such as a cause and its effect, counts for more than to match one.
        twofold = (self._lengths > 1)[:, None] & (agreement > 0.75) & (len(clauses) > 1)
        fit = np.where(twofold, 1.3 * agreement, agreement)
        near_miss = _best(fit, self._against) - _best(fit, self._for)

        # How far each claim's own examples hold each term of the answer.
        alike = pairs.likeness.T
        held = np.array([alike[:, own].max(axis=1) for own in self._own_terms])
        held = np.add.reduceat(held, passage.starts, axis=1)
        # The last column is for the answer as a whole.
        sums = np.vstack([passage.sums, passage.sums.sum(axis=0)])
        estimates = self._ridge.estimates([*([clause] for clause in clauses), clauses], sums)
        whole = self._whole(pairs.likeness.max(axis=1), unit(sums[-1]), estimates[:, -1])
        ridge = estimates[: len(self._says), :-1]
        votes = np.exp(15 * agreement)  # the nearest few texts have nearly all the say
        question = pairs.score[: self._lengths[0]].max(axis=0)

        # No weight of resemblance can make up for failing one of these. Examples differ among
        # themselves, so some clash with one of them is to be expected.
        elsewhere = np.array(
            [[bool(own and c.codes and not own & c.codes) for c in clauses] for own in self._codes]
        )
        swapped = np.array(
            [[c.subject in other for c in clauses] for other in self._other_subjects]
        )
        close = best > [_WORD_FOR_WORD if clause.is_scrap else _LOOSELY for clause in clauses]
        eligible = close & (clash < 0.25) & (near_miss < 0.05) & ~elsewhere & ~swapped
        measures = {
            "match": best,
            "close match": np.maximum(best - _CLOSELY, 0),
            "complete": _best(self._by_text(pairs.least * pairs.agrees), self._for),
            "terms held": np.log1p(np.minimum(held, 5)),
            "share held": held / passage.sizes,
            "votes": self._for @ votes / votes.sum(axis=0),
            "ridge": ridge,
            "rival's ridge": _best_of_others(ridge + 1) - 1,
            "grammar": [1 - len(clause.terms) / len(clause.words) for clause in clauses],
            "negated": [clause.negated for clause in clauses],
            # A clause is more likely to state an idea where another does, less so beside an error.
            "support": self._support(best - 0.5),
            "ridge's support": self._support(ridge + 0.3),
            "error": max(best[~self._is_idea].max(initial=0) - 0.6, 0),
            "clash": np.maximum(clash + 0.15, 0),
            "close clash": np.maximum(clash + best - 0.75, 0) * (clash > 0),
            "near miss": np.maximum(near_miss + 0.15, 0),
            "the question": np.maximum(question - best + 0.1, 0),
            **{f"whole {name}": whole[name][:, None] for name in ("ridge", "echo", "novelty")},
        }
        zeros = np.zeros_like(best)
        read = (" ".join(clause.words) for clause in clauses)
        samples = np.where(self._samples, agreement.max(axis=1), -np.inf)
        nearest = np.where(self._samples.any(axis=1), samples.argmax(axis=1), self._says)
        return Evidence(
            text=answer if len(answer.split()) <= _LONG else ". ".join(read),
            nearest=[self._texts[text] for text in nearest],
            clause={name: zeros + measure for name, measure in measures.items()},
            eligible=eligible,
            verdicts=np.array([c.is_verdict for c in clauses]) > all(c.is_verdict for c in said),
            whole=whole,
            restated=self._for @ (self._outlines == _outline(said)) & eligible.any(axis=1),
        )

    def _support(self, scores: Array) -> Array:
        """Return, for each clause, the best score that another clause has for any idea."""
        return _best_of_others(scores[self._is_idea].max(axis=0, initial=0)[:, None]).T

    def _whole(self, found: Array, gist: Array, estimates: Array) -> dict[str, Array]:
        """Measure the answer as a whole. `found` says how far it holds each rubric term."""
        held = np.bincount(self._text_of_term, found * self._weights) / self._text_mass
        sign, echo, nearness, familiarity = estimates.reshape(4, -1)
        # Likeness to the claim counts only as far as it goes beyond that of similar examples.
        return {
            "ridge": sign,
            "echo": self._news @ found - echo,
            "gist": self._says_gists @ gist - nearness,
            "novelty": 1 - familiarity,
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
            words += len(clause.words) + 3  # each clause has a cost of its own
            if words <= _MOST_WORDS:
                chosen.append(clause)
        return chosen

    def _relevance(self, clause: Clause) -> float:
        """Score a clause by how many of its terms the rubric has, or has a synonym of."""
        shared = len(self._senses.intersection(map(sense, clause.terms.values())))
        return shared**2 / len(clause.terms)

    def _by_text(self, scores: Array) -> Array:
        """Turn clauses' scores into texts'. A text scores as far as all its clauses are held."""
        scores = np.asfortranarray(scores)  # the rows are short, so work along the columns
        total = np.add.reduceat(scores.max(axis=1) * self._mass, self._starts)
        mean = total / self._text_mass
        result: Array = np.minimum(mean[:, None], np.maximum.reduceat(scores, self._starts))
        return result


def _cut_short(claim: Claim) -> list[str]:
    """Return the claim's own sentence as far as each example that only repeats a part of it.

    "The water evaporates into the air" and "it evaporates" give "water evaporates".
    """
    says, *rest = all_clauses(tokens(claim.says))
    if rest:
        return []
    places = {term: at for at, term in says.terms.items()}
    parts = (
        {term for clause in all_clauses(tokens(text)) for term in clause.terms.values()}
        for text in claim.examples
    )
    ends = {max(map(places.__getitem__, part)) for part in parts if part <= places.keys()}
    return [" ".join(says.words[: end + 1]) for end in sorted(ends)]


def _outline(clauses: Sequence[Clause]) -> int:
    return hash(tuple((*clause.terms.values(), clause.negated) for clause in clauses))


def _best(scores: Array, groups: Mask) -> Array:
    """For each group of rows, the highest score in each column."""
    best: Array = (groups[:, None, :] * np.ascontiguousarray(scores.T)).max(axis=2)
    return best


def _best_of_others(scores: Array) -> Array:
    """For each row, the highest score of the other rows in each column."""
    return _best(scores, ~np.eye(len(scores), dtype=bool))
