"""Saying what a word means, from a lesson's glossary or from the dictionary of everyday words."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from dialogue.language.answers.words import common_words, respell, root, words
from dialogue.language.bank.spelling import spelt_out
from dialogue.language.language import Words, WordSet
from dialogue.language.sentences import cached_by_language, current_language

_MOST_DEFINED = 6  # words that name what is to be defined


class Dictionary(Words):
    topic = "dictionary"
    about_a_meaning: WordSet
    comparing: WordSet
    meanings: dict[str, str]

    @cached_property
    def by_roots(self) -> dict[tuple[str, ...], list[str]]:
        terms = defaultdict(list)
        for term in self.meanings:
            terms[*map(root, words(term))].append(term)
        return terms


def dictionary() -> Dictionary:
    return current_language().words(Dictionary)


def topic_of(text: str) -> list[str]:
    """Return the words whose meaning the text may ask for, if they are few."""
    ignored = dictionary().about_a_meaning | common_words().fillers
    topic = [word for word in spelt_out(text) if word not in ignored]
    return topic if len(topic) <= _MOST_DEFINED else []


def everyday_terms(topic: list[str]) -> list[str]:
    """Return the dictionary's terms for the topic. No slip is mended: an adverb is no advert."""
    singular = [*topic[:-1], topic[-1].removesuffix(common_words().plural_ending)]
    forms = dict.fromkeys(tuple(map(root, said)) for said in (topic, singular))
    return [term for form in forms for term in dictionary().by_roots.get(form, ())]


def terms_named(topic: list[str], terms: Sequence[str]) -> list[str]:
    """Return the terms that the topic names, if it has no other words."""
    # No slip or ending changes a word's first letter, which rules most terms out quickly.
    initials = {root(word)[:1] for word in topic} | {word[0] for word in topic}
    found = [term for term in terms if _initials(term) <= initials and _is_named(term, topic)]
    if not found:
        return []
    named = {part for term in found for part in words(term)}
    others = {word for word in topic if _as_named(word, named) not in named}
    return found if others <= (dictionary().comparing if len(found) > 1 else set()) else []


@cached_by_language(maxsize=1000)
def _initials(term: str) -> set[str]:
    return {root(word)[:1] for word in words(term)}


def _is_named(term: str, topic: list[str]) -> bool:
    name = {*words(term)}
    return bool(name) and name <= {_as_named(typed, name) for typed in topic}


def _as_named(typed: str, names: set[str]) -> str:
    """Return the name that the word stands for, however it is spelt, or else the word."""
    singular = typed.removesuffix(common_words().plural_ending)
    if typed in names or singular in names:
        return singular if singular in names else typed
    forms = (name for name in sorted(names) if root(name) == root(typed))
    return next(forms, None) or respell(typed, names)
