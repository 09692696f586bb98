"""Nudging a class, and finding who will not hear of a deadline in time."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from data.school.homework.assignments import revise
from data.school.homework.recipients import ReminderChannel, StudentToRemind, class_recipients
from data.school.homework.schedule import LastTold, PlannedReminder, plan
from data.school.names import names_in
from data.storage.tables.homework import homework

NUDGE_LASTS = timedelta(minutes=10)  # another within this time is the same one


@dataclass(frozen=True, slots=True)
class Nudge:
    going: list[
        tuple[StudentToRemind, PlannedReminder]
    ]  # the messages that have still to go, soonest first
    turned_off: int  # students who would have had one
    is_repeat: bool


def nudge(connection: Connection, class_id: int, now: datetime, only: int | None = None) -> Nudge:
    """Remind a class of all its homework, or of one piece."""
    query = select(homework.c.id, homework.c.nudged_at).filter_by(class_id=class_id)
    last = {id: at for id, at in connection.execute(query) if not only or id == only}
    recent = {id: at for id, at in last.items() if at and abs(now - at) < NUDGE_LASTS}
    revise(connection, homework.c.id.in_(last.keys() - recent.keys()), now, nudged_at=now)
    going, turned_off = [], 0
    for who in class_recipients(connection, class_id, now):
        situation = who.situation
        owed = [
            standing
            for standing in situation.standings
            if standing.is_open and standing.homework in last
            if situation.told.get(standing.homework, LastTold()).at
            < recent.get(standing.homework, now)
        ]
        turned_off += bool(owed and situation.wishes.off)
        about = (message for message in plan(situation, now) if set(owed) & set(message.standings))
        if message := next(about, None):
            going.append((who, message))
    return Nudge(sorted(going, key=lambda pair: pair[1].at), turned_off, bool(recent))


def not_told_in_time(
    connection: Connection,
    class_id: int,
    lesson: str,
    ways: Collection[ReminderChannel],
    now: datetime,
) -> list[str]:
    """Names those whose deadline was given at `now`, and who will get no message before it."""
    names, found = names_in(connection, class_id), []
    for who in class_recipients(connection, class_id, now):
        for standing in who.situation.standings:
            if standing.is_open and (standing.lesson, standing.changed_at) == (lesson, now):
                in_time = any(
                    standing in message.standings and message.at < standing.due_at
                    for message in plan(who.situation, now)
                )
                if not (in_time and who.way(ways)):
                    found.append(names[who.student])
    return found
