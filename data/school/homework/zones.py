"""What becomes of a class's deadlines when its time zone changes. Those that are past stay."""

from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, select, update

from data.school.homework.assignments import revise
from data.school.homework.class_schedule import schedule_of
from data.storage.tables.homework import arrangements, homework

# Either "Friday at 16:00" still holds, in the new zone, or the same moment gets another name.
Keep = Literal["local", "moment"]


def affected_deadlines(
    connection: Connection, class_id: int, new: str, now: datetime
) -> list[tuple[str, datetime, datetime]]:
    """Each deadline that would read differently: its name, its moment, and its local time kept."""
    old = schedule_of(connection, class_id).zone
    usual = select(homework.c.title, homework.c.due_at).filter_by(class_id=class_id)
    extended = (
        select(homework.c.title + " (extended)", arrangements.c.due_at)
        .join_from(homework, arrangements)
        .where(homework.c.class_id == class_id, arrangements.c.due_at > homework.c.due_at)
    )
    return [
        (title, due_at, local)
        for title, due_at in connection.execute(usual.union(extended).order_by("due_at"))
        if (local := _shifted(due_at, old, new, now))
    ]


def move_deadlines(
    connection: Connection, class_id: int, new: str, keep: Keep, now: datetime
) -> None:
    """Adjust the deadlines to a new zone. Students are told only if their day or time changes.

    Call this before the zone is changed.
    """
    old = schedule_of(connection, class_id).zone
    if old.key == new:
        return
    theirs = homework.c.class_id == class_id
    for table, query in (
        (homework, select(homework).where(theirs)),
        (arrangements, select(arrangements).join(homework).where(theirs)),
    ):
        for row in connection.execute(query).mappings().all():
            if row["due_at"] and (local := _shifted(row["due_at"], old, new, now)):
                key = {column.name: row[column.name] for column in table.primary_key}
                change = {"due_at": local} if keep == "local" else {"changed_at": now}
                connection.execute(update(table).filter_by(**key).values(change))
    revise(connection, theirs & (homework.c.live_until > now), now)


def _shifted(due_at: datetime, old: ZoneInfo, new: str, now: datetime) -> datetime | None:
    local = due_at.astimezone(old).replace(tzinfo=ZoneInfo(new))
    return local if due_at > now and local.timestamp() != due_at.timestamp() else None
