"""Choosing and checking passwords, and how often one may be tried."""

import asyncio
import hmac
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from limits import RateLimitItemPerMinute

from bot.system.limiter import Limiter
from bot.web.security import digest
from data.school.teachers.accounts import TeacherAccount
from data.school.validation import Invalid
from dialogue.language.wording import folded

SHORTEST, LONGEST = 10, 200
TRIES = RateLimitItemPerMinute(10, 5)  # at one name, or from one familiar browser
STRANGERS = RateLimitItemPerMinute(60)  # from one IP address, at any names
FAMILIAR_FOR = timedelta(days=400)

_hasher = PasswordHasher()
_hashing = ThreadPoolExecutor(1, "passwords")  # each hash takes 64 MB, so they take turns


async def hash_new(password: str, name: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise Invalid(
            f"A password needs {SHORTEST} to {LONGEST} characters. Three unrelated words will do."
        )
    is_obvious = folded(password).strip("0123456789!") in ("", "password", "teacher", folded(name))
    if is_obvious or len(set(password)) < 4:
        raise Invalid("A student could guess that password. Try three unrelated words.")
    return await asyncio.wrap_future(_hashing.submit(_hasher.hash, _even(password)))


async def is_right(password: str, account: TeacherAccount | None) -> bool:
    return await asyncio.wrap_future(
        _hashing.submit(_verify, _even(password), account.password_hash if account else None)
    )


def proof_for(password_hash: str, browser: str = "") -> str:
    """What a browser keeps to show that this password was once typed into it."""
    browser = browser or secrets.token_hex(16)
    return f"{browser}.{hmac.digest(password_hash.encode(), browser.encode(), 'sha256').hex()}"


class Tries:
    """Limits on tries at passwords. A browser that has signed in before has its own allowance.

    So a student who guesses, even from the school's one IP address, cannot keep them out of it.
    """

    def __init__(self) -> None:
        self._limiter = Limiter()

    def take(self, name: str, account: TeacherAccount | None, proof: str, ip: str) -> bool:
        """Count one try, before it is checked. False if there is none left."""
        if _is_familiar(account, proof):
            return self._limiter.hit(TRIES, proof)
        return self._limiter.hit(STRANGERS, ip) and self._limiter.hit(TRIES, _key(name))

    def forgive(self, account: TeacherAccount, proof: str) -> None:
        self._limiter.clear(TRIES, proof if _is_familiar(account, proof) else _key(account.name))


def _is_familiar(account: TeacherAccount | None, proof: str) -> bool:
    if account is None or account.password_hash is None:
        return False
    expected = proof_for(account.password_hash, proof.partition(".")[0])
    return hmac.compare_digest(proof.encode(), expected.encode())


def _key(name: str) -> str:
    return digest(folded(name))


def _even(password: str) -> str:
    """Normalise the password, since keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFKC", password)


def _verify(password: str, password_hash: str | None) -> bool:
    if password_hash is None:
        _hasher.hash(password)  # so that an unknown name takes as long as a known one
        return False
    try:
        return _hasher.verify(password_hash, password)
    except (VerificationError, InvalidHashError):
        return False
