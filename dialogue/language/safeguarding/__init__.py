"""Noticing that a student may be in danger. It will miss things: see docs/safeguarding.md."""

from dialogue.language.meaning import Meanings
from dialogue.language.safeguarding.phrases import Risk, respelt, risk_by_phrase
from dialogue.language.sentences import current_language

__all__ = ["Risk", "risk_in"]


def risk_in(text: str, meanings: Meanings) -> Risk | None:
    """Return "danger" for a disclosure, "concern" for what may be one, and otherwise None.

    Phrases and the classifier each have a say, and the graver one holds.
    """
    said = respelt(text)
    by_phrase = risk_by_phrase(said)
    if by_phrase == "danger" or not any(word.isalpha() for word in said):
        return by_phrase
    # Imported here because NumPy is slow to import, and a tap never needs it.
    from dialogue.language.safeguarding.classifier import load_classifier

    return load_classifier(current_language().folder).risk_in(text, meanings) or by_phrase
