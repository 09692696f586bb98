"""How near a message is to each entry, by its meaning and by its words.

The model knows only English, so a translated bank goes by words alone.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import chain, islice, pairwise
from math import log
from threading import Lock
from typing import NamedTuple

from dialogue.language.answers.words import words
from dialogue.language.bank.asked import Asked, Demand, read_asked
from dialogue.language.bank.entries import Entry, read_entries
from dialogue.language.bank.spelling import MatchingWords, Speller, as_line, spelt_out, stem_of
from dialogue.language.language import Language
from dialogue.language.meaning import Meanings, Packed, Vectors, no_meanings, packed, unpacked
from dialogue.language.sentences import cached_by_language, current_language

_SHORTLIST = 8  # entries found by meaning, and as many by words and by place, for a closer look
_WORDS_SHORTLIST = 20  # in a translated bank
_IN_THE_ANSWER = 0.4  # how far an entry is about a word that only its answer uses
_SLIGHT = 0.3  # the weight of a word that says little, beside 1 to 7 for the others
_COMMON = 2  # up to this weight, too many entries use a word for it to single any out
_TELLING = 3  # the weight from which a word tells one topic from another


class Match(NamedTuple):
    entry: Entry
    score: float  # 1 for one of the entry's own phrasings, and near 0 for nothing in common
    measures: dict[str, float]  # by name, for choosing among the entries


class _Message(NamedTuple):
    line: str  # spelt out and mended
    stems: dict[str, float]  # the weight of each
    pairs: dict[str, float]  # likewise, of neighbouring stems
    vector: "Vectors | None"


class _Phrasings:
    """An entry's phrasings, and questions that it has answered. They are embedded at need."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.own = [*dict.fromkeys(map(as_line, entry.phrasings))]
        self.lines: list[str] = []
        self.uses: Counter[str] = Counter()  # of each stem, and each pair
        self._vectors: tuple[Packed, Vectors] | None = None
        for line in self.own:
            self.add(line)

    def add(self, line: str) -> None:
        if line not in self.lines:
            self.lines.append(line)
            stems = [*map(stem_of, line.split())]
            self.uses.update({*stems, *_pairs(stems)})

    @cached_property
    def words(self) -> set[str]:
        return {word for line in self.own for word in line.split()}

    @cached_property
    def stems(self) -> list[frozenset[str]]:
        return [frozenset(map(stem_of, line.split())) for line in self.lines]

    @cached_property
    def stems_only_in_answer(self) -> frozenset[str]:
        return frozenset(map(stem_of, words(self.entry.answer))).difference(self.uses)

    def share_held(self, weights: dict[str, float]) -> float:
        """Return how much of the weight is on stems or pairs that the entry is about."""
        held = sum(weights[key] * _reliance(self.uses[key]) for key in weights if key in self.uses)
        return held / sum(weights.values())

    def vectors(self, meanings: Meanings) -> "tuple[Packed, Vectors] | None":
        """Return a vector for each line, and their mean direction."""
        if self._vectors is None and (rows := meanings(self.lines)) is not None:
            kept = packed(rows)
            total = unpacked(kept).sum(axis=0)
            self._vectors = kept, total / (total @ total) ** 0.5
        return self._vectors


_phrasings_of = cached_by_language(maxsize=5000)(_Phrasings)


class Bank:
    def __init__(self, entries: Iterable[Entry], asked: Sequence[Asked] = ()) -> None:
        self.entries = {entry.id: entry for entry in entries}
        self._is_translated = current_language().catalogue("bank") is not None
        self._phrasings = {id: _Phrasings(entry) for id, entry in self.entries.items()}
        self._in_order = list(self._phrasings.values())
        self._means: Vectors | None = None  # a row for each entry, once all are embedded
        self._exact: dict[str, list[_Phrasings]] = defaultdict(list)
        for found in self._in_order:
            for line in found.own:
                self._exact[line].append(found)
        self._speller = Speller(word for line in self._exact for word in line.split())
        self.demand = Demand(asked, self.entries)
        for question in () if self._is_translated else asked:
            self._learn(question)

        holders = Counter(chain.from_iterable(found.uses for found in self._in_order))
        slight = map(stem_of, current_language().words(MatchingWords).slight)
        rarities = [0, *map(self._rarity, range(1, len(self.entries) + 1))]
        self._weights = {key: rarities[count] for key, count in holders.items()}
        self._weights |= dict.fromkeys(slight, _SLIGHT)
        # Less in a translated bank, whose fewer phrasings lack many ordinary words.
        self._unknown_weight = self._rarity(1) * (0.6 if self._is_translated else 1)
        self._holders: dict[str, list[_Phrasings]] = defaultdict(list)
        for found in self._in_order:
            for key in found.uses:
                if " " not in key:
                    self._holders[key].append(found)

    def study(self, meanings: Meanings) -> bool:
        """Embed every entry, and return whether that could be done.

        Until then, the shortlist is drawn up without meanings.
        """
        import numpy as np  # slow to import, and a tap never needs it

        if self._is_translated:
            return False
        embedded = [vectors for found in self._in_order if (vectors := found.vectors(meanings))]
        if len(embedded) == len(self._in_order):
            self._means = np.stack([mean for _rows, mean in embedded])
        return self._means is not None

    def matches(
        self,
        text: str,
        meanings: Meanings,
        added: Sequence[Entry] = (),
        admits: Callable[[Entry], bool] = lambda _entry: True,
        place: str = "",
    ) -> list[Match]:
        """Return the added entries, and the admitted ones that are near or often asked here."""
        meanings = no_meanings if self._is_translated else meanings
        others = [_phrasings_of(entry) for entry in added]
        said = [
            word if any(word in found.words for found in others) else self._speller.mend(word)
            for word in spelt_out(text)
        ]
        if not said:
            return []
        vectors, stems = meanings([line := " ".join(said)]), [*map(stem_of, said)]
        weighed = self._weighed(stems), self._weighed(_pairs(stems))
        message = _Message(line, *weighed, None if vectors is None else vectors[0])
        shortlist = self._shortlist(message, admits, place)
        return [self._match(message, found, meanings) for found in [*others, *shortlist]]

    def rare_words(self, text: str) -> set[str]:
        """Return the stems of the words that tell one topic from another."""
        weights = self._weighed(map(stem_of, spelt_out(text)))
        return {stem for stem, weight in weights.items() if weight > _TELLING}

    def _learn(self, question: Asked) -> None:
        line = " ".join(map(self._speller.mend, spelt_out(question.text)))
        for id in question.wants:
            if id in self._phrasings:
                self._phrasings[id].add(line)

    def _shortlist(
        self, message: _Message, admits: Callable[[Entry], bool], place: str
    ) -> Iterable[_Phrasings]:
        shared: dict[_Phrasings, float] = defaultdict(float)
        for stem, weight in message.stems.items():
            for found in self._holders.get(stem, ()) if weight > _COMMON else ():
                shared[found] += weight * _reliance(found.uses[stem])
        rankings: list[Iterable[_Phrasings]] = [
            self._exact.get(message.line, ()),
            sorted(shared, key=shared.__getitem__, reverse=True),
            (self._phrasings[id] for id, _times in self.demand.at(place).most_common(_SHORTLIST)),
        ]
        if message.vector is not None and self._means is not None:
            rankings.append(self._in_order[at] for at in (self._means @ -message.vector).argsort())
        admitted = ((found for found in ranking if admits(found.entry)) for ranking in rankings)
        most = _WORDS_SHORTLIST if self._is_translated else _SHORTLIST
        return dict.fromkeys(found for best in admitted for found in islice(best, most))

    def _match(self, message: _Message, found: _Phrasings, meanings: Meanings) -> Match:
        line, stems, pairs, vector = message
        total, held = sum(stems.values()), found.share_held(stems)
        explained = sum(stems[stem] for stem in stems if stem in found.stems_only_in_answer) / total
        measures = {
            "words": held,
            "pairs": found.share_held(pairs),
            "answer's words": explained,
            "length": log(len(stems)),
        }
        # The shares were fitted to the development questions.
        if vector is not None and (embedded := found.vectors(meanings)):
            rows, mean = embedded
            typical, nearest = float(mean @ vector), float((unpacked(rows) @ vector).max())
            measures |= {"meaning": typical, "nearest meaning": nearest}
            score = 0.44 * typical + 0.33 * nearest + 0.23 * held
        else:
            nearest = measures["nearest words"] = self._nearest_by_words(stems, found)
            score = 0.55 * (held + _IN_THE_ANSWER * explained) + 0.45 * nearest
            # Words alone are less to be trusted, above all where the phrasings hold so many.
            score = min(score, 0.7 * score + (0.15 if self._is_translated else 0))
        return Match(found.entry, 1 if line in found.own else score, measures)

    def _nearest_by_words(self, stems: dict[str, float], found: _Phrasings) -> float:
        """Return the most weight that the message shares with one line, from 0 to 1."""
        total, nearest = sum(stems.values()), 0.0
        for own in found.stems:
            if shared := sum(weight for stem, weight in stems.items() if stem in own):
                nearest = max(nearest, shared / (total * sum(self._weighed(own).values())) ** 0.5)
        return nearest

    def _weighed(self, keys: Iterable[str]) -> dict[str, float]:
        return {key: self._weights.get(key, self._unknown_weight) for key in keys}

    def _rarity(self, holders: int) -> float:
        return log(1 + len(self.entries) / holders)


def _pairs(stems: Sequence[str]) -> Iterable[str]:
    """Yield each stem with the one before it. The first comes with a mark."""
    return map(" ".join, pairwise(["^", *stems]))


def _reliance(uses: int) -> float:
    """Return how far an entry is about a word that so many of its phrasings use, from 0 to 1."""
    return uses / (uses + 0.5)


_banks: dict[Language, Bank] = {}
_making = Lock()


def built_in_bank() -> Bank:
    """Return the current language's bank. It is studied only once, so it is never made again."""
    language = current_language()
    if language not in _banks:
        with _making:  # a whole class may ask at once
            _banks[language] = _banks.get(language) or Bank(read_entries(), read_asked())
    return _banks[language]
