"""Reads a written answer: which of a lesson's ideas it states, and which misconceptions."""

from dialogue.reader.matching import LanguageModel
from dialogue.reader.verdict import Reader
from dialogue.records import Reading

__all__ = ["LanguageModel", "Reader", "Reading"]
