"""Reads a written answer: which of a lesson's ideas it states, and which misconceptions."""

from dialogue.language.reader.matching import LanguageModel
from dialogue.language.reader.second_opinion import Entails
from dialogue.language.reader.verdict import Reader
from dialogue.turn.records import Reading

__all__ = ["Entails", "LanguageModel", "Reader", "Reading"]
