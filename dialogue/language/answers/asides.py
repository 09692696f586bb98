"""Taking away what surrounds an answer: a hedge, a tag question, a reason or a first attempt."""

from collections.abc import Collection

from dialogue.language.answers.words import words
from dialogue.language.language import Pattern, Words
from dialogue.language.sentences import current_language

_MOST_CHARACTERS = 300  # that are looked at


class AsideWords(Words):
    topic = "asides"
    first_attempt: Pattern
    reason: Pattern
    opening: Pattern
    closing: Pattern
    contrast: Pattern


def without_asides(text: str, keep: Collection[str] = ()) -> str:
    """Return the answer itself: "um, t2, no wait, maybe t3 because it moved" gives "t3"."""
    return without_hedges(_known().reason.sub("", without_hedges(text, keep)), keep)


def without_hedges(text: str, keep: Collection[str] = ()) -> str:
    """Return the last attempt, with its reason. A closing word that is in `keep` stays."""
    known = _known()
    text = known.first_attempt.sub("", " ".join(text.split())[:_MOST_CHARACTERS])
    while (closing := known.closing.search(text)) and not set(words(closing[0])) <= set(keep):
        text = text[: closing.start()]
    while opening := known.opening.match(text):
        text = text[opening.end() :]
    return text


def contrast(text: str) -> tuple[str, str] | None:
    """Return what is said and what is denied, in an answer such as "wide, not narrow"."""
    found = _known().contrast.fullmatch(text)
    return (found[1], found[2]) if found else None


def _known() -> AsideWords:
    return current_language().words(AsideWords)
