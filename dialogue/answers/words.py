"""Typed text as words, with some patience for spelling."""

import re
import unicodedata
from collections.abc import Collection

from rapidfuzz.distance import OSA

_SHORT = 300  # characters
_WORD = re.compile(r"\d+(?:\.\d+)?(?![^\W_])|[^\W_]+")
_NEGATIONS = frozenset(
    "no not never neither nor none nothing cannot cant isnt arent wasnt doesnt dont "
    "didnt wont except without non".split()
)
FILLERS = frozenset(
    "the an it its is are was i im think guess reckon maybe probably um er answer option "
    "choose pick say please that this of to be will would and my so just".split()
)
_UNSURE = re.compile(
    r"(i |im |i am )?(really |still |honestly )?"
    r"(idk|dunno|no idea|no clue|not sure|unsure|stuck|(dont|do not) know|have no idea|give up)"
    r"( yet| sorry| really)?"
)
_ONWARD = frozenset(
    "next,continue,ok,okay,k,go,go on,carry on,yes,yep,yeah,sure,done,ready,got it,"
    "lets go,start,begin,move on,".split(",")
)


def plain(text: str) -> str:
    """Lower case, with ordinary characters for wide, raised or joined ones.

    Only as much as a short answer is converted: one sign can become eighteen letters, and a pile
    of accents takes quadratic time.
    """
    start = unicodedata.normalize("NFKC", text[:_SHORT])[: 2 * _SHORT]
    return (start + text[_SHORT:]).casefold()


def words(text: str) -> list[str]:
    """Lower-case words, without punctuation. "Don't" gives "dont"."""
    return _WORD.findall(plain(text).replace("'", "").replace("’", ""))


def respell(word: str, vocabulary: Collection[str]) -> str:
    """The one known word that this is a slip for, or else the word itself."""
    if word in vocabulary or word in _NEGATIONS or not word.isalpha():
        return word
    # The same first letter keeps "unsupervised" from being taken for "supervised".
    near = [
        known
        for known in vocabulary
        if len(known) >= 4
        and known[0] == word[0]
        and OSA.distance(word, known, score_cutoff=2) <= (1 if len(known) < 8 else 2)
    ]
    return near[0] if len(near) == 1 else word


def negated(said: Collection[str]) -> bool:
    return not _NEGATIONS.isdisjoint(said)


def is_unsure(text: str) -> bool:
    return set(text.strip()) == {"?"} or bool(_UNSURE.fullmatch(" ".join(words(text))))


def is_onward(text: str) -> bool:
    """Whether this only says "go on". So does an emoji, or an empty line."""
    return "?" not in text and " ".join(words(text)) in _ONWARD
