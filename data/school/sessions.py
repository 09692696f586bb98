"""Who is signed in. A session is known by the hash of the secret in its browser's cookie."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from data.tables.chat import identities
from data.tables.school import teachers
from data.tables.staff import sessions

LIFETIME = timedelta(days=14)


@dataclass(frozen=True, slots=True)
class Teacher:
    id: int
    name: str


def open_session(connection: Connection, teacher: int, session: str, now: datetime) -> None:
    row = {"secret_hash": session, "teacher_id": teacher, "expires_at": now + LIFETIME}
    connection.execute(insert(sessions), row)


def teacher_in(connection: Connection, session: str, now: datetime) -> Teacher | None:
    query = (
        select(teachers.c.id, teachers.c.name)
        .join(sessions)
        .where(sessions.c.secret_hash == session, sessions.c.expires_at > now)
    )
    row = connection.execute(query).first()
    return Teacher(*row) if row else None


def end_session(connection: Connection, session: str) -> None:
    _end(connection, sessions.c.secret_hash == session)


def end_other_sessions(connection: Connection, teacher: int, but: str = "") -> None:
    _end(connection, sessions.c.teacher_id == teacher, sessions.c.secret_hash != but)


def end_expired_sessions(connection: Connection, now: datetime) -> None:
    _end(connection, sessions.c.expires_at <= now)


def _end(connection: Connection, *which: ColumnElement[bool]) -> None:
    chats = identities.c.address.in_(select(sessions.c.chat).where(*which))
    connection.execute(
        update(identities).where(identities.c.channel == "web", chats).values(address=None)
    )
    connection.execute(delete(sessions).where(*which))
