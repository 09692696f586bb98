"""Making codes, and finding whose one is."""

import hashlib
import secrets
from datetime import datetime

from sqlalchemy import Connection, insert, select, union

from data.storage.tables.chat import students
from data.storage.tables.school import passes
from dialogue.school import codes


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


def holder_of(connection: Connection, code: str, now: datetime) -> int | None:
    """The student whom a tidied personal code, or a pass, signs in."""
    is_valid = (passes.c.code_hash == hashed(code)) & (passes.c.expires_at > now)
    holders = union(
        select(students.c.id).where(students.c.code == code),
        select(passes.c.student_id).where(is_valid),
    )
    holder = connection.scalar(holders)
    return None if holder is None else entry_for(connection, holder)


def entry_for(connection: Connection, student: int) -> int:
    """The entry that this one has been linked to, or else itself."""
    kept = connection.scalar(select(students.c.linked_to).filter_by(id=student))
    return student if kept is None else entry_for(connection, kept)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _random(length: int) -> str:
    while True:
        code = "".join(secrets.choice(codes.ALPHABET) for _ in range(length))
        if codes.looks_like_code(code):
            return code
