"""Noticing that a student may be in danger. It will miss things: see docs/safeguarding.md."""

from dialogue.language.meaning import Meanings
from dialogue.language.safeguarding.phrases import Risk, respelt, risk_by_phrase

__all__ = ["Risk", "risk_in", "suggests_danger"]


def risk_in(text: str, meanings: Meanings) -> Risk | None:
    """Return "danger" for a disclosure, "concern" for what may be one, and otherwise None."""
    return risk_by_phrase(respelt(text))


def suggests_danger(text: str) -> bool:
    return risk_by_phrase(respelt(text)) == "danger"
