"""The time that expiry goes by. Erasure is for good, so a clock that jumps ahead is doubted."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, func, insert, select

from data.storage.tables.chat import students
from data.storage.tables.upkeep import ClockCheck, clock_checks

_LONG_WEEKEND = timedelta(days=4)  # a longer gap between two checks is a jump
# A jump looks just like a long shutdown, so it is believed once nobody has put it right for a day.
_WAIT = timedelta(days=1)
_CHECKS = 12  # and the server has run for two hours, so that a few starts are not enough


def check_clock(connection: Connection, now: datetime) -> ClockCheck:
    """Note what the clock says, and return what is believed now."""
    check = _last_check(connection) or _first_check(connection, now)
    if check.doubted_at and now - check.doubted_at >= _WAIT and check.checks >= _CHECKS:
        check = ClockCheck(believed_at=check.doubted_at)
    if now - check.believed_at <= _LONG_WEEKEND:
        check = ClockCheck(believed_at=now)
    else:
        check.doubted_at = min(now, check.doubted_at or now)
        check.checks += 1
    connection.execute(delete(clock_checks))
    connection.execute(insert(clock_checks), check.model_dump())
    return check


def is_expiry_held(connection: Connection) -> bool:
    check = _last_check(connection)
    return check is not None and check.doubted_at is not None


def _last_check(connection: Connection) -> ClockCheck | None:
    row = connection.execute(select(clock_checks)).mappings().first()
    return ClockCheck(**row) if row else None


def _first_check(connection: Connection, now: datetime) -> ClockCheck:
    return ClockCheck(believed_at=connection.scalar(func.max(students.c.active_at)) or now)
