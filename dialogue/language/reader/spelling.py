"""Turns what a child typed into words, spelt as the lesson spells them."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from dialogue.language.reader.word_classes import word_classes
from dialogue.language.sentences import cached_by_language

_TOKEN = re.compile(r"\d+(?:[./]\d+)*%?(?!\w)|\w+(?:'\w+)?|->|[<>]=?|[→=&.,;:!?\n]")
_STRETCH = re.compile(r".{1,200}")  # normalised at once, as a pile of accents takes quadratic time
_LONGEST_WORD = 30


def tokens(text: str) -> list[str]:
    """Words and punctuation, with contractions written out. Only the label A keeps its capital."""
    text = _STRETCH.sub(lambda part: unicodedata.normalize("NFKC", part[0]), text).replace("’", "'")
    known, shouted = word_classes(), text.isupper()
    for phrase, plainer in known.phrase_patterns.items():
        text = phrase.sub(plainer, text)
    found = [part for token in _TOKEN.findall(text) for part in _expand(token[:_LONGEST_WORD])]
    for at, word in enumerate(found):
        if word.lower() == known.letter_article:
            before = found[at - 1] if at else "."
            after = found[at + 1] if at + 1 < len(found) else "."
            found[at] = word.upper() if _is_label(before, word, after, shouted) else word.lower()
    return found


def _expand(token: str) -> list[str]:
    known, word = word_classes(), token.lower()
    plain = word.replace("'", "")
    if plain in known.rewrites:
        return known.rewrites[plain].split()
    if negative := known.negative.fullmatch(plain):
        return [negative[1], known.denial]
    if known.possessive_name.fullmatch(token):
        word = f"{word.removesuffix(known.possessive)}'{known.possessive}"
    head, _, ending = word.partition("'")
    head = token[0] if head == known.letter_article else head
    if ending == known.possessive and head not in known.pronouns:
        return [head, f"'{ending}"]
    return [head, known.endings[ending]] if ending in known.endings else [head + ending]


def _is_label(before: str, word: str, after: str, shouted: bool) -> bool:
    """Whether "a" or "A", between these neighbours, is a label and not the article."""
    known = word_classes()
    no_noun_follows = not after[0].isalnum() or after in known.no_nouns
    capital = word.isupper() and before.isalnum() and not shouted
    return no_noun_follows or capital or before in known.before_a_label


@cached_by_language(maxsize=10_000)
def _sound(word: str) -> str:
    for letters, sound in word_classes().sounds.items():
        word = letters.sub(sound, word)
    return word


class Speller:
    """Mends an unknown word only if it looks or sounds like a word that matters here."""

    def __init__(self, expected: Iterable[str], knows: Callable[[str], bool]) -> None:
        known = word_classes()
        common = known.joins | known.negations | known.often_misspelt
        self._words = sorted({*filter(str.isalpha, expected), *common})
        self._sounds = {word: _sound(word) for word in self._words}
        self._knows = knows

    def mend(self, word: str) -> str:
        if len(word) < 3 or not word.isalpha() or word in self._sounds or self._knows(word):
            return word
        sound = _sound(word)
        for other, slips, _ in process.extract(
            word, self._words, scorer=OSA.distance, score_cutoff=3
        ):
            looks_alike = other[0] == word[0] and slips <= (1 if len(word) < 8 else 2)
            if looks_alike or (self._sounds[other] == sound and other not in word_classes().glue):
                return other
        return word
