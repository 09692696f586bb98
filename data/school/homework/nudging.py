"""Nudging a class, and finding who will not hear of a deadline in time."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from data.school.homework.assignments import revise
from data.school.homework.recipients import ReminderChannel, StudentToRemind, class_recipients
from data.school.homework.reminder_plan import LastTold, PlannedReminder, plan
from data.school.names import names_in
from data.storage.tables.homework import homework

NUDGE_LASTS = timedelta(minutes=10)  # another within this time is the same one


@dataclass(frozen=True, slots=True)
class Nudge:
    going: list[tuple[StudentToRemind, PlannedReminder]]  # the messages still to go, soonest first
    turned_off: int  # students who would have had one
    is_repeat: bool


def nudge(connection: Connection, class_id: int, now: datetime, only: int | None = None) -> Nudge:
    """Remind a class of all its homework, or of one piece."""
    query = select(homework.c.id, homework.c.nudged_at).filter_by(class_id=class_id)
    last = {id: at for id, at in connection.execute(query) if not only or id == only}
    recent = {id: at for id, at in last.items() if at and abs(now - at) < NUDGE_LASTS}
    revise(connection, homework.c.id.in_(last.keys() - recent.keys()), now, nudged_at=now)
    going, turned_off = [], 0
    for recipient in class_recipients(connection, class_id, now):
        inputs = recipient.inputs
        owed = [
            assignment
            for assignment in inputs.assignments
            if assignment.is_open and assignment.homework in last
            if inputs.told.get(assignment.homework, LastTold()).at
            < recent.get(assignment.homework, now)
        ]
        turned_off += bool(owed and inputs.preferences.off)
        about = (message for message in plan(inputs, now) if set(owed) & set(message.assignments))
        if message := next(about, None):
            going.append((recipient, message))
    return Nudge(sorted(going, key=lambda pair: pair[1].at), turned_off, bool(recent))


def not_told_in_time(
    connection: Connection,
    class_id: int,
    lesson: str,
    channels: Collection[ReminderChannel],
    now: datetime,
) -> list[str]:
    """Return the names of those given a deadline at `now` who will get no message before it."""
    names, found = names_in(connection, class_id), []
    for recipient in class_recipients(connection, class_id, now):
        for assignment in recipient.inputs.assignments:
            if assignment.is_open and (assignment.lesson, assignment.changed_at) == (lesson, now):
                in_time = any(
                    assignment in message.assignments and message.at < assignment.due_at
                    for message in plan(recipient.inputs, now)
                )
                if not (in_time and recipient.best_channel(channels)):
                    found.append(names[recipient.student])
    return found
