"""Making codes."""

import hashlib
import secrets
from datetime import datetime

from sqlalchemy import Connection, insert

from data.tables.school import passes
from dialogue import codes


def class_code() -> str:
    return _random(codes.CLASS_LENGTH)


def personal_code() -> str:
    return _random(codes.PERSONAL_LENGTH)


def issue_pass(connection: Connection, student: int, expires_at: datetime) -> str:
    """A code that works like the student's personal one until it expires."""
    code = personal_code()
    connection.execute(
        insert(passes), {"code_hash": hashed(code), "student_id": student, "expires_at": expires_at}
    )
    return code


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _random(length: int) -> str:
    while True:
        code = "".join(secrets.choice(codes.ALPHABET) for _ in range(length))
        if codes.looks_like_one(code):
            return code
