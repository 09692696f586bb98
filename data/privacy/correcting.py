"""Correcting or removing the words of one message, and every copy that was made of them.

A message is copied at once into the answer, request for help or comment that it was. Later the
tutor may quote it, whole, cut short or spread over the pages of a learning record.
"""

import re
from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, exists, select, update

from data.formats import SEAT, dump_display, load_reply
from data.privacy.wiping import owe_wipe
from data.school import audit
from data.tables.chat import answers, attempts, messages, students
from data.tables.marks import comments
from data.tables.school import alerts

REMOVED = "[removed]"
_CORRECTED = "[corrected]"
_ASK = "/teacher"
_BREAK = re.compile(r"([“”…\n])")  # where a quotation can begin or end
_TELLING = 12  # characters. A shorter match from the middle of the words may be chance.


def find_messages(
    connection: Connection, student: int, words: str, most: int, before: int | None = None
) -> list[Row[*tuple[Any, ...]]]:
    """Newest first: those that hold the words or, with none given, all that people wrote."""
    query = select(messages.c.id, messages.c.role, messages.c.at, messages.c.text).where(
        messages.c.student_id == student,
        messages.c.text.icontains(words, autoescape=True) if words else messages.c.role != "tutor",
    )
    if before is not None:
        query = query.where(messages.c.id < before)
    return list(connection.execute(query.order_by(messages.c.id.desc()).limit(most)))


def rewrite(
    connection: Connection, student: int, id: int, text: str, now: datetime, teacher: int
) -> bool:
    """False if the student has no such message. Verdicts and marks stay as they were."""
    theirs = select(messages).where(messages.c.student_id == student)
    message = connection.execute(theirs.where(messages.c.id == id)).first()
    if message is None:
        return False
    _set_text(connection, message, text)
    _rewrite_records(connection, message, text)
    if message.role == "student":
        stand_in = REMOVED if text == REMOVED else _CORRECTED
        later = theirs.where(messages.c.id > id, messages.c.role == "tutor")
        for reply in connection.execute(later).all():
            _set_text(connection, reply, without_quotations(reply.text, message.text, stand_in))
        _rewrite_handed_on(connection, message, text)
    detail = "a message removed" if text == REMOVED else "a message corrected"
    whose = select(students.c.id).where(students.c.id == student)
    audit.log(connection, "correction", detail, whose, now, teacher)
    owe_wipe(connection)
    return True


def without_quotations(reply: str, original: str, stand_in: str) -> str:
    parts, index = _BREAK.split(reply), 0  # words at even places, and breaks between them
    while index < len(parts):
        if end := _end_of_quotation(parts, index, original.strip()):
            parts[index:end] = [stand_in]
        index += 2
    return "".join(parts)


def _end_of_quotation(parts: list[str], start: int, original: str) -> int | None:
    """Of the longest that begins here."""
    found, opens = None, "".join(parts[:start]).rstrip().endswith("“")
    for end in range(start + 1, len(parts) + 1, 2):
        words, after = "".join(parts[start:end]).strip(), "".join(parts[end : end + 1])
        if words not in original:
            break
        is_head = original.startswith(words) and (after == "…" or (opens and after != "”"))
        is_tail = original.endswith(words) and start == 0 and after == "”"
        if words and (words == original or len(words) >= _TELLING or is_head or is_tail):
            found = end
    return found


def _set_text(connection: Connection, message: Row[*tuple[Any, ...]], text: str) -> None:
    if text == message.text:
        return
    reply = load_reply(text, message.display)
    bold = tuple(it for it in reply.bold if text[: it[1]] == message.text[: it[1]])
    display = message.display and dump_display(replace(reply, bold=bold))
    change = update(messages).where(messages.c.id == message.id)
    connection.execute(change.values(text=text, display=display))


def _rewrite_records(connection: Connection, message: Row[*tuple[Any, ...]], text: str) -> None:
    """A record holds the end of its message, without a command or heading that came first."""
    student = message.student_id
    answered = answers.c.attempt_id.in_(
        select(attempts.c.id).where(attempts.c.student_id == student)
    )
    for column, is_theirs in (
        (answers.c.answer, answered),
        (alerts.c.text, alerts.c.student_id == student),
        (comments.c.text, comments.c.answer_id.in_(select(answers.c.id).where(answered))),
    ):
        table = column.table
        made_then = select(table.c.id, column).where(is_theirs, table.c.at == message.at)
        for id, copy in connection.execute(made_then).all():
            if copy.strip() and message.text.rstrip().endswith(copy.strip()):
                lead = message.text.rstrip().removesuffix(copy.strip())
                change = update(table).where(table.c.id == id)
                connection.execute(change.values({column: text.removeprefix(lead)}))


def _rewrite_handed_on(connection: Connection, message: Row[*tuple[Any, ...]], text: str) -> None:
    """A question that the tutor cannot answer waits in a button, which makes it a request."""

    def is_copy(words: str) -> bool:
        return bool(words.strip()) and message.text.strip().startswith(words.strip())

    later = (alerts.c.student_id == message.student_id) & (alerts.c.at >= message.at)
    was_typed = exists().where(
        messages.c.student_id == message.student_id,
        messages.c.at == alerts.c.at,
        messages.c.role == "student",
        messages.c.text.contains(alerts.c.text),
    )
    tapped = select(alerts.c.id, alerts.c.text).where(later, ~was_typed)
    for id, words in connection.execute(tapped).all():
        if is_copy(words):
            connection.execute(update(alerts).where(alerts.c.id == id).values(text=text))
    is_them = students.c.id == message.student_id
    seat = SEAT.load(connection.scalars(select(students.c.seat).where(is_them)).one())
    offers = tuple(
        it._replace(action=_ASK) if is_copy(it.action.partition(f"{_ASK} ")[2]) else it
        for it in seat.offers
    )
    stored = SEAT.dump(replace(seat, offers=offers))
    connection.execute(update(students).where(is_them).values(seat=stored))
