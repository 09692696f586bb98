"""Noticing that a student may be in danger. It matches phrases, so it will miss things."""

from dialogue.language.answers.words import words
from dialogue.language.language import Pattern, Words
from dialogue.language.sentences import current_language


class SafeguardingWords(Words):
    topic = "safeguarding"
    danger: Pattern


def suggests_danger(text: str) -> bool:
    return bool(current_language().words(SafeguardingWords).danger.search(" ".join(words(text))))
