"""A link that signs in does so once on each browser, because it stays in the browser's history.

The browser remembers, in a cookie that outlasts leaving, which codes were sent from it.
"""

from dataclasses import dataclass
from datetime import timedelta

from fastapi import Request, Response

from bot.system.settings import Settings
from bot.web.security import SecretCookie, digest
from dialogue.language.sentences import N_
from dialogue.school import codes

USED = N_("That link has been used on this computer before. Type your personal code to sign in.")

_MOST_REMEMBERED = 300  # which fit in a cookie


@dataclass(frozen=True, slots=True)
class UsedLinks:
    settings: Settings

    @property
    def _cookie(self) -> SecretCookie:
        return SecretCookie("labeltutor-links", timedelta(days=400), self.settings)

    def has(self, request: Request, code: str) -> bool:
        return _fingerprint(code) in self._remembered(request)

    def add(self, request: Request, response: Response, code: str) -> None:
        others = [used for used in self._remembered(request) if used != _fingerprint(code)]
        newest = [*others, _fingerprint(code)][-_MOST_REMEMBERED:]
        self._cookie.give(request, response, ".".join(newest))

    def _remembered(self, request: Request) -> list[str]:
        stored = request.cookies.get(self._cookie.name, "").split(".")
        return [used for used in stored if len(used) == 8 and used.isascii() and used.isalnum()]


def _fingerprint(code: str) -> str:
    """A hash that is too short to find the code from: millions of codes share it."""
    return digest(codes.tidy(code))[:8]
