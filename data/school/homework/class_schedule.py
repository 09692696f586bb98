"""When a class may be reminded: its schedule, its quiet hours and its holidays."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, delete, insert, select, update

from data.school.validation import Invalid
from data.storage.tables.homework import holidays, homework, schedules
from data.storage.tables.school import classes
from data.storage.upsert import upsert
from dialogue.school.homework import QuietHours, day_words

DAYS = (-7, -5, -3, -2, -1, 0, 1, 3, 7)  # from the due date: those that a teacher can choose
MOST_HOLIDAYS = 50
LONGEST_HOLIDAY = timedelta(days=120)
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
# What is dated further ahead than this was written while the clock was wrong, and does not count.
CLOCK_SLACK = timedelta(hours=1)


def unless_ahead(moment: datetime | None, now: datetime) -> datetime:
    """When something last happened, or `LONG_AGO` if it never has or is dated in the future."""
    return moment if moment and moment <= now + CLOCK_SLACK else LONG_AGO


@dataclass(frozen=True, slots=True)
class ClassSchedule:
    zone: ZoneInfo
    hour: time = time(17)
    days: tuple[int, ...] = (-3, -1, 1)
    quiet: QuietHours = QuietHours(time(20), time(7))
    holidays: tuple[tuple[date, date], ...] = ()  # the first and last day of each
    changed_at: datetime = LONG_AGO

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def at(self, day: date, hour: time) -> datetime:
        return datetime.combine(day, hour, self.zone).astimezone(UTC)

    def is_holiday(self, day: date) -> bool:
        return any(first <= day <= last for first, last in self.holidays)

    def after_quiet(self, moment: datetime) -> datetime:
        """The moment itself, or else when the quiet hours that it falls in end."""
        local = moment.astimezone(self.zone)
        if local.time() not in self.quiet:
            return moment
        day = local.date() + timedelta(local.time() >= self.quiet.end)
        end = self.at(day, self.quiet.end)
        # When the clocks go back, the end can come twice.
        return end if end > moment else self.at(day, self.quiet.end.replace(fold=1))


def schedule_of(connection: Connection, class_id: int) -> ClassSchedule:
    return schedules_by_class(connection, [class_id])[class_id]


def schedules_by_class(connection: Connection, ids: Collection[int]) -> dict[int, ClassSchedule]:
    breaks = defaultdict(list)
    query = select(holidays).where(holidays.c.class_id.in_(ids)).order_by(holidays.c.first)
    for class_id, first, last in connection.execute(query):
        breaks[class_id].append((first, last))
    found = {}
    own = select(classes.c.id, classes.c.timezone, schedules).outerjoin_from(classes, schedules)
    for row in connection.execute(own.where(classes.c.id.in_(ids))):
        found[row.id] = ClassSchedule(ZoneInfo(row.timezone), holidays=tuple(breaks[row.id]))
        if row.class_id:
            found[row.id] = replace(
                found[row.id],
                hour=row.hour,
                days=tuple(map(int, row.days.split())),
                quiet=QuietHours(row.quiet_from, row.quiet_until),
                changed_at=row.changed_at,
            )
    return found


def set_schedule(
    connection: Connection,
    class_id: int,
    hour: time,
    days: Collection[int],
    quiet: QuietHours,
    now: datetime,
) -> None:
    if hour in quiet:
        raise Invalid(
            f"{hour:%H:%M} is within the quiet hours, {quiet.start:%H:%M} to {quiet.end:%H:%M}. "
            "Change one or the other."
        )
    upsert(
        connection,
        schedules,
        {"class_id": class_id},
        hour=hour,
        days=" ".join(str(day) for day in DAYS if day in days),
        quiet_from=quiet.start,
        quiet_until=quiet.end,
        changed_at=now,
    )
    theirs = update(homework).where(homework.c.class_id == class_id)
    connection.execute(theirs.values(revision=homework.c.revision + 1))


def add_holiday(
    connection: Connection, class_id: int, first: date, last: date, today: date
) -> None:
    if last < first:
        raise Invalid(f"That holiday ends on {day_words(last)} {last.year}, before it begins.")
    if last < today:
        raise Invalid(f"That holiday is in the past: it ends on {day_words(last)} {last.year}.")
    if last - first >= LONGEST_HOLIDAY:
        raise Invalid(f"A holiday can last up to {LONGEST_HOLIDAY.days} days. Check the dates.")
    known = schedule_of(connection, class_id).holidays
    if sum(end >= today for _, end in known) >= MOST_HOLIDAYS:
        raise Invalid(f"A class can have up to {MOST_HOLIDAYS} holidays to come.")
    if (first, last) not in known:
        connection.execute(insert(holidays).values(class_id=class_id, first=first, last=last))


def remove_holiday(
    connection: Connection, class_id: int, first: date, last: date, now: datetime
) -> None:
    connection.execute(delete(holidays).filter_by(class_id=class_id, first=first, last=last))
    # Saved afresh, so that what the holiday has already silenced does not come after all.
    schedule = schedule_of(connection, class_id)
    set_schedule(connection, class_id, schedule.hour, schedule.days, schedule.quiet, now)
