"""A language: what the tutor says in it, and the words that students type in it."""

from dataclasses import dataclass
from gettext import NullTranslations

from babel import Locale


@dataclass(frozen=True, eq=False)
class Language:
    locale: Locale
    sentences: NullTranslations


ENGLISH = Language(Locale("en", "GB"), NullTranslations())
