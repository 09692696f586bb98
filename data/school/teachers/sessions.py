"""Who is signed in. A session is known by the hash of the secret in its browser's cookie."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from data.school.accounts.devices import sign_out
from data.school.classes import Teacher
from data.storage.tables.chat import identities
from data.storage.tables.school import teachers
from data.storage.tables.staff import sessions

LIFETIME = timedelta(days=14)
SCHOOL_DAY = timedelta(hours=10)  # for a computer that is not their own


def open_session(
    connection: Connection,
    teacher: int,
    session: str,
    now: datetime,
    lifetime: timedelta = LIFETIME,
) -> None:
    row = {"secret_hash": session, "teacher_id": teacher, "expires_at": now + lifetime}
    connection.execute(insert(sessions), row)


def teacher_in(connection: Connection, session: str, now: datetime) -> Teacher | None:
    query = (
        select(teachers.c.id, teachers.c.name)
        .join(sessions)
        .where(sessions.c.secret_hash == session, sessions.c.expires_at > now)
    )
    row = connection.execute(query).first()
    return Teacher(*row) if row else None


def attach_chat(
    connection: Connection, session: str, student: int, browser: str, now: datetime
) -> None:
    """Let a browser speak in the teacher's own chat for as long as the session lasts."""
    this_one = sessions.c.secret_hash == session
    _close_chats(connection, this_one)
    connection.execute(update(sessions).where(this_one).values(chat=browser))
    row = {"student_id": student, "channel": "web", "address": browser, "created_at": now}
    connection.execute(insert(identities), row)


def end_session(connection: Connection, session: str) -> None:
    _end(connection, sessions.c.secret_hash == session)


def end_other_sessions(connection: Connection, teacher: int, but: str = "") -> None:
    _end(connection, sessions.c.teacher_id == teacher, sessions.c.secret_hash != but)


def end_expired_sessions(connection: Connection, now: datetime) -> None:
    _end(connection, sessions.c.expires_at <= now)


def _end(connection: Connection, *which: ColumnElement[bool]) -> None:
    _close_chats(connection, *which)
    connection.execute(delete(sessions).where(*which))


def _close_chats(connection: Connection, *which: ColumnElement[bool]) -> None:
    chats = identities.c.address.in_(select(sessions.c.chat).where(*which))
    sign_out(connection, identities.c.channel == "web", chats)
