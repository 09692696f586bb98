"""Correcting or removing the words of one message, and every copy that was made of them.

A message is copied into the answer, request for help or comment that it was: at once, or when a
button confirms it. The reply to it may quote any part of it. Later the tutor may quote it or its
copies, whole, cut short or spread over the pages of a learning record.
"""

import re
from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, exists, select, update

from data.school import audit
from data.school.privacy.wiping import owe_wipe
from data.storage.formats import CHAT_STATE, dump_display, load_reply
from data.storage.tables.chat import answers, attempts, messages, students
from data.storage.tables.marks import comments
from data.storage.tables.school import alerts
from dialogue.language.answers.words import words as words_in
from dialogue.turn.questions import MOST_HANDED_ON

REMOVED = "[removed]"
_CORRECTED = "[corrected]"
_REVISE = re.compile(r"^\s*/revise \S+ ", re.IGNORECASE)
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
    copies = _rewrite_records(connection, message, text)
    if message.role == "student":
        copies |= _rewrite_confirmed(connection, message, text)
        _rewrite_replies(connection, message, copies, REMOVED if text == REMOVED else _CORRECTED)
    _rewrite_seat(connection, message)
    detail = "a message removed" if text == REMOVED else "a message corrected"
    whose = select(students.c.id).where(students.c.id == student)
    audit.log(connection, "correction", detail, whose, now, teacher)
    owe_wipe(connection)
    return True


def _rewrite_replies(
    connection: Connection, message: Row[*tuple[Any, ...]], copies: set[str], stand_in: str
) -> None:
    later = select(messages).where(
        messages.c.student_id == message.student_id,
        messages.c.id > message.id,
        messages.c.role == "tutor",
    )
    originals = sorted({message.text, *copies}, key=len, reverse=True)
    for place, reply in enumerate(connection.execute(later.order_by(messages.c.id)).all()):
        text = reply.text
        for original in originals:
            text = without_quotations(text, original, stand_in)
        if place == 0:
            text = _without_echoes(text, message.text, stand_in)
        _set_text(connection, reply, text)


def _without_echoes(reply: str, original: str, stand_in: str) -> str:
    """Replace each quotation of any part of the original, whatever its case and punctuation."""
    said, start = "".join(words_in(original)), 0
    while start := reply.find("“", start) + 1:
        end = start
        while (close := reply.find("”", end + 1)) > 0:
            if "".join(words_in(reply[start:close])) not in said:
                break
            end = close
        if end > start:
            reply = reply[:start] + stand_in + reply[end:]
    return reply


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


def _rewrite_records(connection: Connection, message: Row[*tuple[Any, ...]], text: str) -> set[str]:
    """Rewrite the records made with the message, and return what they held.

    A record holds the end of its message, without a command or heading that came first.
    """
    student, copies = message.student_id, set()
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
                copies.add(copy)
    return copies


def _rewrite_confirmed(
    connection: Connection, message: Row[*tuple[Any, ...]], text: str
) -> set[str]:
    """Rewrite the requests and revisions that a later button made, and return what they held."""
    student, copies = message.student_id, set()
    revised = answers.c.kind.in_(["written", "addition"]) & answers.c.attempt_id.in_(
        select(attempts.c.id).where(attempts.c.student_id == student)
    )
    for column, is_theirs in (
        (alerts.c.text, alerts.c.student_id == student),
        (answers.c.answer, revised),
    ):
        table = column.table
        was_typed = exists().where(
            messages.c.student_id == student,
            messages.c.at == table.c.at,
            messages.c.role == "student",
            messages.c.text.contains(column),
        )
        tapped = select(table.c.id, column).where(is_theirs, table.c.at >= message.at, ~was_typed)
        for id, copy in connection.execute(tapped).all():
            if _is_copy(copy, message.text):
                change = update(table).where(table.c.id == id)
                connection.execute(change.values({column: _REVISE.sub("", text)}))
                copies.add(copy)
    return copies


def _rewrite_seat(connection: Connection, message: Row[*tuple[Any, ...]]) -> None:
    """Clear the words from buttons and a revision that wait for a tap, and tell open pages."""
    is_them = students.c.id == message.student_id
    seat = CHAT_STATE.load(connection.scalars(select(students.c.seat).where(is_them)).one())
    offers = tuple(
        offer._replace(action=_without_copy(offer.action, message.text)) if offer.minor else offer
        for offer in seat.offers
    )
    is_waiting = any(_is_copy(part, message.text) for part in seat.unconfirmed)
    unconfirmed = () if is_waiting else seat.unconfirmed
    seat = replace(seat, offers=offers, unconfirmed=unconfirmed, rewrites=seat.rewrites + 1)
    connection.execute(update(students).where(is_them).values(seat=CHAT_STATE.dump(seat)))


def _without_copy(action: str, original: str) -> str:
    """A button's command, without the student's words if it ends in them."""
    words = original[:MOST_HANDED_ON].rstrip()
    command, found, _ = action.partition(f" {words}")
    return command if found and _is_copy(action[len(command) :], original) else action


def _is_copy(words: str, original: str) -> bool:
    whole = _REVISE.sub("", original)
    return words.strip() in (whole.strip(), whole[:MOST_HANDED_ON].strip())
