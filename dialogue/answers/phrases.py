"""Finding an author's phrases in a short typed answer."""

from collections.abc import Iterable

from dialogue.answers.words import FILLERS, negated, respell, words


class Phrases:
    def __init__(self, text: str, known: Iterable[str]) -> None:
        """`known` is all the wording that an answer may draw on."""
        vocabulary = {word for phrase in known for word in words(phrase)} | FILLERS
        self._said = [respell(word, vocabulary) for word in words(text)]
        self.has_strange_words = not vocabulary.issuperset(self._said)

    @property
    def is_negated(self) -> bool:
        return negated(self._said)

    def has_any(self, phrases: Iterable[str]) -> bool:
        said = f" {' '.join(self._said)} "
        return any(f" {' '.join(words(phrase))} " in said for phrase in phrases)
