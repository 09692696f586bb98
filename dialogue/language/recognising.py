"""Telling which of our languages a typed text is in, by the words that only one of them has."""

from collections import Counter
from functools import cache

from core.caches import erasable_cache
from dialogue.language.answers.words import plain, words
from dialogue.language.language import (
    ENGLISH,
    ExactPattern,
    Language,
    Pattern,
    Words,
    WordSet,
    languages,
)

_MOST_READ = 400  # characters
_LEAD = 3  # times as many telling words as any other language has
_PASSAGE = 3  # telling words, which show that a part of a text is in their language
_LEAST_SHARE = 0.25  # of the words, so that a language that we lack is not taken for one of ours


class Marks(Words):
    topic = "recognising"
    alphabet: Pattern  # any one of its letters
    common: WordSet
    spelling: ExactPattern  # found in a word
    foreign: ExactPattern  # found in a word of a language that is easily taken for this one


@erasable_cache(maxsize=8)
def language_of(text: str) -> Language | None:
    """Return the language that the text is clearly in.

    Names, numbers, "no", "ok", an even mixture and most texts in other languages give None.
    """
    said = _words_of(text[:_MOST_READ])
    counts = Counter(filter(None, map(_language_of_word, said)))
    if not counts:
        return None
    [(first, most), *others] = counts.most_common(2)
    is_clear = most >= _LEAST_SHARE * len(said) and all(most >= _LEAD * n for _, n in others)
    return first if is_clear and not any(map(first.words(Marks).foreign.search, said)) else None


def likely_languages(text: str, chosen: Language) -> set[Language]:
    """Return each language that much of the text may be in.

    The chosen one gets a share of the words that tell nothing, if they are in its alphabet.
    """
    said = _words_of(text)
    counts = Counter(filter(None, map(_language_of_word, said)))
    most = max(counts.values(), default=0)
    likely = {language for language, count in counts.items() if count >= min(most / 2, _PASSAGE)}
    expected = chosen if is_in_alphabet(text, chosen) else ENGLISH
    if counts[expected] + (len(said) - counts.total()) / _LEAD >= most:
        likely.add(expected)
    return likely


def is_in_alphabet(text: str, language: Language) -> bool:
    """Return whether any letter of the text is one of the language's."""
    return bool(language.words(Marks).alphabet.search(plain(text)))


def _words_of(text: str) -> list[str]:
    return [word for word in words(text, keep_accents=True) if word.isalpha() and len(word) > 1]


@erasable_cache(5000)
def _language_of_word(word: str) -> Language | None:
    """Return the only language that lists the word or, if none does, that spells words so."""
    marks = _marks()
    found = [language for language, known in marks.items() if word in known.common] or [
        language for language, known in marks.items() if known.spelling.search(word)
    ]
    return found[0] if len(found) == 1 else None


@cache
def _marks() -> dict[Language, Marks]:
    return {
        language: language.words(Marks)
        for language in languages().values()
        if (language.folder / f"{Marks.topic}.yaml").exists()
    }
