"""Putting the work and devices of two entries under one, with nothing dropped.

Every table with a `student_id` takes part, so one that is added later is not forgotten.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Row,
    Table,
    and_,
    bindparam,
    select,
    update,
)
from sqlmodel import SQLModel

from data.school.accounts import enrolments
from data.school.accounts.furthest_attempt import prefer_furthest
from data.storage.formats import CHAT_STATE
from data.storage.membership import may_open
from data.storage.tables.chat import access, identities, messages, students
from data.storage.tables.homework import arrangements
from data.storage.tables.marks import marks

Key = tuple[int | str, ...]  # what tells a student's row from their others in the table
_Row = Row[*tuple[Any, ...]]


@dataclass(frozen=True, slots=True)
class Merged:
    """Which rows changed hands, by table. It is stored as JSON."""

    moved: dict[str, list[Key]] = field(default_factory=dict)
    swapped: dict[str, list[Key]] = field(default_factory=dict)


def merge(
    connection: Connection, keep: int, absorb: int, chosen: Collection[tuple[str, Key]] = ()
) -> Merged:
    """Give `keep` all that `absorb` has.

    Where both have a row for the same thing, such as a mark, `absorb` is left with the one that
    does not count. `chosen` names, by table and key, those of `absorb` that are to count.
    """
    _merge_chats(connection, keep, absorb)
    merged = Merged()
    for table in _tables_of_work():
        if not table.c.student_id.primary_key:
            theirs = select(*_key_columns(table)).where(table.c.student_id == absorb)
            merged.moved[table.name] = list(map(tuple, connection.execute(theirs)))
            connection.execute(update(table).filter_by(student_id=absorb).values(student_id=keep))
            continue
        kept = keyed_rows(connection, table, keep)
        for key, row in keyed_rows(connection, table, absorb).items():
            if key not in kept:
                hand_over(connection, table, [key], absorb, keep)
                merged.moved.setdefault(table.name, []).append(key)
            elif (table.name, key) in chosen or _says_more(table, row, kept[key]):
                swap(connection, table, key, keep, absorb)
                merged.swapped.setdefault(table.name, []).append(key)
    _merge_devices(connection, keep, absorb)
    return merged


def keyed_rows(connection: Connection, table: Table, student: int) -> dict[Key, _Row]:
    rows = connection.execute(select(table).filter_by(student_id=student))
    return {tuple(row._mapping[column] for column in _key_columns(table)): row for row in rows}


def hand_over(
    connection: Connection, table: Table, keys: Collection[Key], giver: int, taker: int
) -> None:
    names = [f"key_{column.name}" for column in _key_columns(table)]
    change = update(table).where(_is_row(table, list(map(bindparam, names)), giver))
    if rows := [dict(zip(names, key, strict=True)) for key in keys]:
        connection.execute(change.values(student_id=taker), rows)


def swap(connection: Connection, table: Table, key: Key, one: int, other: int) -> None:
    """Exchange two students' rows for the same thing. If one has none, they get the other's."""
    values = select(*(column for column in table.c if not column.primary_key))
    rows = {
        student: connection.execute(values.where(_is_row(table, key, student))).first()
        for student in (one, other)
    }
    for giver, taker in (one, other), (other, one):
        if (row := rows[giver]) and rows[taker]:
            connection.execute(
                update(table).where(_is_row(table, key, taker)).values(row._asdict())
            )
        elif row:
            hand_over(connection, table, [key], giver, taker)


def _tables_of_work() -> Iterator[Table]:
    for table in SQLModel.metadata.tables.values():
        if "student_id" in table.c and table not in (identities, access):
            yield table


def _key_columns(table: Table) -> list[Column[Any]]:
    return [column for column in table.primary_key if column.name != "student_id"]


def _is_row(table: Table, key: Sequence[object], student: int) -> ColumnElement[bool]:
    parts = (column == value for column, value in zip(_key_columns(table), key, strict=True))
    return and_(table.c.student_id == student, *parts)


def _says_more(table: Table, row: _Row, kept: _Row) -> bool:
    """Whether `row` should win: points beat no mark, and a kinder arrangement a stricter."""
    if table is marks:
        return kept.points is None and row.points is not None
    if table is arrangements:
        is_later = row.due_at and (kept.due_at is None or row.due_at > kept.due_at)
        return not kept.excused and bool(row.excused or is_later)
    return False


def _merge_devices(connection: Connection, keep: int, absorb: int) -> None:
    """Give each device that could open either entry what the kept one's code would open."""
    devices = enrolments.devices_where(connection, may_open(keep) | may_open(absorb))
    enrolments.unite(connection, keep, absorb)
    connection.execute(update(identities).filter_by(student_id=absorb).values(student_id=keep))
    enrolments.detach(connection, absorb)
    enrolments.unlock(connection, devices, enrolments.opened_by_code(connection, keep))


def _merge_chats(connection: Connection, keep: int, absorb: int) -> None:
    """Go on from the chat that was used last, but with the furthest attempt at each lesson."""
    prefer_furthest(connection, keep, absorb)
    rows = connection.execute(select(students).where(students.c.id.in_([keep, absorb]))).all()
    idle, active = sorted(rows, key=lambda row: (row.attempt_id is not None, row.active_at))
    # Only one of the two chats can have a reply that is waiting for its answer.
    replies = (messages.c.student_id == idle.id) & messages.c.asking.is_not(None)
    connection.execute(update(messages).where(replies).values(asking=0))
    # A page that is open on either chat must be drawn again.
    rewrites = max(CHAT_STATE.load(row.seat).rewrites for row in rows) + 1
    chat_state = CHAT_STATE.dump(replace(CHAT_STATE.load(active.seat), rewrites=rewrites))
    active_at = max(row.active_at for row in rows)  # or the work could expire early
    place = {"seat": chat_state, "attempt_id": active.attempt_id, "active_at": active_at}
    connection.execute(update(students).filter_by(id=keep).values(place))
