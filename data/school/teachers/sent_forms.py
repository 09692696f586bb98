"""Which forms have been sent, so that no server acts on one twice."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, exists, insert, select, update

from data.storage.tables.staff import sent_forms

KEPT_FOR = timedelta(days=14)
FORGOTTEN = ""  # in place of an answer


@dataclass(frozen=True, slots=True)
class Earlier:
    answer: str | None  # None until there is one
    is_overtaken: bool  # by another form of the same teacher's


def claim(
    connection: Connection, digest: str, teacher: int | None, now: datetime
) -> Earlier | None:
    """Record a form as sent and return None, unless it has been sent before."""
    row = connection.execute(select(sent_forms).filter_by(digest=digest)).first()
    if row is None:
        connection.execute(delete(sent_forms).where(sent_forms.c.at < now - KEPT_FOR))
        connection.execute(insert(sent_forms), {"digest": digest, "teacher": teacher, "at": now})
        return None
    later = exists().where(sent_forms.c.teacher == teacher, sent_forms.c.id > row.id)
    return Earlier(row.answer, bool(teacher and connection.scalar(select(later))))


def settle(connection: Connection, digest: str, answer: str | None) -> None:
    """Keep a form's answer. With none, the form changed nothing and may be sent again."""
    change = update(sent_forms).values(answer=answer) if answer else delete(sent_forms)
    connection.execute(change.where(sent_forms.c.digest == digest))


def forget_answers(connection: Connection) -> None:
    """Blank the stored answers, which may name someone erased. The forms still count as sent."""
    kept = sent_forms.c.answer != FORGOTTEN
    connection.execute(update(sent_forms).where(kept).values(answer=FORGOTTEN))
