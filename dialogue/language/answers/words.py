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
_NOISE = frozenset(
    "lol pls plz please tbh obviously obvs obv defo duh innit omg um er erm hmm lmao haha bruh "
    "miss sir".split()
)
FILLERS = _NOISE | frozenset(
    "the an it its is are was i im think guess reckon maybe probably answer option choose pick "
    "say says that this of to be will would and my so just we one ones teh prob probs".split()
)
_UNSURE = re.compile(
    r"(i |im |i am )?(really |still |honestly )?"
    r"(idk|dk|dunno|no idea|no clue|not sure|unsure|stuck|(dont|do not) k?now?|have no idea"
    r"|give up)"
    r"( yet| sorry| really)?"
)
_YES = frozenset("yes y ye yh ya yea yeah yep yup sure true".split())
_NO = frozenset("no n nope nah naw false".split())
_THANKS = frozenset("thanks thank you thx ty".split())
_ONWARD = (_YES | _THANKS) | frozenset(
    "next continue ok okay okey k kk go on carry move done ready got get i it lets start begin "
    "cool alright right fine good nice great do run then now understand nxt aight".split()
)
_OFTEN_STRETCHED = _NOISE | _ONWARD | _NO
_IDIOMS = {"of course": "yes", "no way": "no", "not really": "no"}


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


def gist(text: str) -> list[str]:
    """The words, without those that are only manner: "okayyy lol" gives "okay"."""
    return [word for word in map(_unstretched, words(text)) if word not in _NOISE]


def is_unsure(text: str) -> bool:
    return set(text.strip()) == {"?"} or bool(_UNSURE.fullmatch(" ".join(gist(text))))


def is_onward(text: str) -> bool:
    """Whether this only says "go on". So does an emoji, or an empty line."""
    return "?" not in text and _ONWARD.issuperset(gist(text))


def yes_or_no(text: str) -> str | None:
    meant = gist(text)
    if idiom := _IDIOMS.get(" ".join(meant)):
        return idiom
    said = set(meant) - _THANKS
    return None if not said else "yes" if said <= _YES else "no" if said <= _NO else None


def _unstretched(word: str) -> str:
    short = word.rstrip(word[-1]) + word[-1]
    return short if short in _OFTEN_STRETCHED else word
