"""Gathers the evidence that an answer makes each claim of a rubric."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dialogue.reader.clauses import Clause
from dialogue.reader.matching import Array, LanguageModel, Mask, Match, Passage, likeness, match
from dialogue.reader.ridge import Ridge
from dialogue.reader.sentences import all_clauses, asserted, phrases
from dialogue.reader.spelling import Speller, tokens
from dialogue.schema.rubric import Claim, Idea

_MOST_WORDS = 150  # that the model reads of one answer: about 30 ms


@dataclass(frozen=True, slots=True)
class Evidence:
    """Named measures of one answer, for each claim."""

    clause: dict[str, Array]  # a row for each claim, and a column for each clause
    eligible: Mask  # likewise: the clause's logic lets it make the claim
    whole: dict[str, Array]  # an entry for each claim, of the answer as a whole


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
        self._says = own & (roles == "says")
        self._against = own & (roles == "counterexample")
        self._for = own & ~self._against
        self._others = self._for.any(axis=0) & ~own
        self._is_idea = np.array([isinstance(claim, Idea) for claim in claims])

        self._lengths = np.array([len(clauses) for clauses in parsed])
        self._starts = self._lengths.cumsum() - self._lengths  # each text's first clause
        self._text_of_term = np.arange(len(texts)).repeat(self._lengths).repeat(examples.sizes)
        terms: list[str] = examples.terms.tolist()
        self._terms = set(terms)

        # A term that several claims use, or a claim and its near misses, tells us less.
        sides = [(owner, role == "counterexample") for owner, role, _ in texts]
        uses = {(term, sides[text]) for term, text in zip(terms, self._text_of_term, strict=True)}
        spread = Counter(term for term, _ in uses)
        self._weights = np.array([1 / spread[term] for term in terms])
        self._mass = np.add.reduceat(self._weights, examples.starts)

        self._codes = [
            {code for text in np.flatnonzero(row) for c in parsed[text] for code in c.codes}
            for row in self._for
        ]
        self._ridge = Ridge(parsed, np.add.reduceat(examples.sums, self._starts), self._for)
        self._usual_echo = np.array(
            [
                self._echo(parsed, says, mine & ~says)
                for says, mine in zip(self._says, own, strict=True)
            ]
        )
        self._speller = Speller((w for c in examples.clauses for w in c.words), model.knows)
        self._pasted = [re.compile(rf"(?<!\S){re.escape(p)}(?!\S)") for p in phrases(question)]

    def evidence(self, answer: str) -> Evidence | None:
        """None for an answer that says nothing on the subject, which costs next to no time."""
        clauses = self._worth_reading(answer)
        if not clauses:
            return None
        passage = Passage(self._model, clauses)
        pairs = match(self._examples, self._weights, passage)

        agreement = self._by_text(pairs.score * pairs.agrees)
        best = _best(agreement, self._for)
        covered = _best(pairs.likeness, self._for[:, self._text_of_term])
        ridge = self._ridge.score([[clause] for clause in clauses], passage.sums)
        substance = pairs.recall * np.minimum(self._mass, 3)[:, None]
        question = pairs.score[: self._lengths[0]].max(axis=0)
        # A clause is more likely to mean what it seems to where another makes a claim of its kind.
        kindred = _best(best, self._is_idea[:, None] == self._is_idea)
        support = _best(kindred.T, ~np.eye(len(clauses), dtype=bool)).T

        # How much of each text the answer holds, wherever and however it says it.
        mass = np.bincount(self._text_of_term, pairs.likeness.max(axis=1) * self._weights)
        held = mass / np.bincount(self._text_of_term, self._weights)
        return Evidence(
            clause={
                "match": best,
                "gist": _best(self._by_text(pairs.gist * pairs.agrees), self._for),
                "substance": _best(self._by_text(substance * pairs.agrees), self._for),
                "explained": np.add.reduceat(covered, passage.starts, axis=1) / passage.sizes,
                "ridge": ridge,
                "support": np.maximum(support - 0.5, 0),
                "another claim": np.maximum(_best(agreement, self._others) - best + 0.1, 0),
                "the question": np.maximum(question - best + 0.1, 0),
                "brevity": np.ones_like(best) / passage.sizes,
            },
            eligible=self._eligible(clauses, pairs, best),
            whole={
                "says": self._says @ held - self._usual_echo,
                "example": (self._for * held).max(axis=1),
                "best ridge": ridge.max(axis=1),
                "ridge": self._ridge.score([clauses], passage.sums.sum(axis=0)[None])[:, 0],
            },
        )

    def _echo(self, parsed: Sequence[Sequence[Clause]], says: Mask, written: Mask) -> float:
        """How much of a claim's own sentence its examples hold. Some are harder to echo."""
        alike = likeness(Passage(self._model, parsed[int(says.argmax())]), self._examples)
        held = np.maximum.reduceat(alike, self._examples.starts[self._starts], axis=1)
        echoes = np.average(held, axis=0, weights=self._weights[says[self._text_of_term]])
        return float(echoes[written].mean()) if written.any() else 0.5

    def _worth_reading(self, answer: str) -> list[Clause]:
        text = " ".join(map(self._speller.mend, tokens(answer)))
        for phrase in self._pasted:
            text = phrase.sub(".", text)
        clauses = {clause.words: clause for clause in asserted(text.split())}.values()
        chosen, words = [], 0
        for clause in sorted(filter(self._relevance, clauses), key=self._relevance, reverse=True):
            words += len(clause.words) + 3  # each use of the model has a cost of its own
            if words <= _MOST_WORDS:
                chosen.append(clause)
        return chosen

    def _relevance(self, clause: Clause) -> float:
        """By the rubric's own terms alone. Zero if it has fewer than about one in five."""
        shared = len(self._terms.intersection(clause.terms.values()))
        return shared**2 / len(clause.terms) if shared > len(clause.terms) / 5 else 0

    def _eligible(self, clauses: Sequence[Clause], pairs: Match, best: Array) -> Mask:
        """No weight of resemblance can make up for failing one of these."""
        strict = pairs.score * np.where(pairs.complete, 1, 0.85)
        clash = _best(self._by_text(strict * pairs.clashes), self._for)
        # Examples differ among themselves, so a faint clash with one of them is to be expected.
        denied = clash > best + np.where(clash > 0.8, 0, 0.08)

        # To match two clauses, such as a cause and its effect, counts for more than to match one.
        fit = self._by_text(strict * pairs.agrees)
        fit[(self._lengths > 1)[:, None] & (fit > 0.75) & (len(clauses) > 1)] *= 1.25
        near_miss = _best(fit, self._against) >= np.maximum(best, _best(fit, self._for))

        elsewhere = np.array(
            [[bool(own and c.codes and not own & c.codes) for c in clauses] for own in self._codes]
        )
        close = best > np.where(self._is_idea, 0.55, 0.4)[:, None]
        eligible: Mask = close & ~denied & ~near_miss & ~elsewhere
        return eligible

    def _by_text(self, scores: Array) -> Array:
        """A text of several clauses scores only as far as the answer holds them all."""
        total = np.add.reduceat(scores.max(axis=1) * self._mass, self._starts)
        mean = total / np.add.reduceat(self._mass, self._starts)
        result: Array = np.minimum(mean[:, None], np.maximum.reduceat(scores, self._starts))
        return result


def _best(scores: Array, groups: Mask) -> Array:
    """For each group of rows, the highest score in each column."""
    best: Array = (groups[:, None, :] * scores.T).max(axis=2)
    return best
