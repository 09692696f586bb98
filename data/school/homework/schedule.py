"""Which reminders a student has, and when. The plan that a teacher reads is what the sender does.

Invariants:

- It is a pure function of what is stored, and of the time.
- Nothing goes in quiet hours, and no reminder is about work that is finished or excused.
- Nothing goes in a snooze, but for news of a deadline that would otherwise come too late.
- One message settles all the reminders that are owed by then, so there is never a pile.
- Holidays silence the schedule, but not what a teacher does on purpose.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple, cast, get_args

from data.school.homework.class_schedule import LONG_AGO, ClassSchedule
from data.school.homework.status import StudentHomework
from data.storage.tables.homework import Notice
from dialogue.school.homework import ReminderPreferences
from dialogue.school.reminders import LetOff, Reason

STALE_AFTER = timedelta(days=7)  # past both its time and the deadline, a reminder is of no use
_LATE = timedelta(hours=1)  # a message held up for longer stands for the rest of its day's too
_SOON = timedelta(minutes=15)  # and any message stands for those that would follow so closely
_FAIR_WARNING = timedelta(days=1)  # news waits for a snooze that ends this long before the deadline
_NEWS = ("set", "again", "moved")


class LastTold(NamedTuple):
    """The last that a student heard about one piece of homework."""

    at: datetime = LONG_AGO
    day: date = date.min  # of the schedule, so that a change of hour does not repeat that day's


@dataclass(frozen=True, slots=True)
class ReminderInputs:
    """All that decides one student's reminders."""

    rules: ClassSchedule
    standings: tuple[StudentHomework, ...]
    wishes: ReminderPreferences = ReminderPreferences()
    wished_at: datetime = LONG_AGO
    told: Mapping[int, LastTold] = field(default_factory=dict)  # by homework
    retry_at: datetime = LONG_AGO  # after a failure
    notices: tuple[Notice, ...] = ()


@dataclass(frozen=True, slots=True)
class PlannedReminder:
    """One message."""

    at: datetime
    reason: Reason | LetOff
    standings: tuple[StudentHomework, ...]
    day: date | None  # the last day of the schedule that it stands for
    notices: tuple[Notice, ...] = ()  # in place of standings

    @property
    def titles(self) -> dict[str, str]:
        """Of the lessons that it names, by key."""
        named: tuple[StudentHomework | Notice, ...] = (*self.standings, *self.notices)
        return {about.lesson: about.title for about in named}


class _Call(NamedTuple):
    """One reason to write about one piece of homework."""

    at: datetime
    reason: Reason
    standing: StudentHomework
    day: date | None = None


def plan(situation: ReminderInputs, now: datetime) -> Iterator[PlannedReminder]:
    """The messages to come, if the student does no more work. One that is owed is at `now`."""
    while message := next_message(situation, now):
        yield message
        told, now = dict(situation.told), message.at
        for it in message.standings:
            told[it.homework] = LastTold(now, message.day or told.get(it.homework, LastTold()).day)
        notices = tuple(notice for notice in situation.notices if notice not in message.notices)
        situation = replace(situation, told=told, notices=notices)


def next_message(situation: ReminderInputs, now: datetime) -> PlannedReminder | None:
    if situation.wishes.off:
        return None
    start = max(now, situation.retry_at)
    coming = filter(None, (_next_notice(situation, start), _next_reminder(situation, start)))
    return min(coming, key=lambda message: message.at, default=None)


def _next_notice(situation: ReminderInputs, start: datetime) -> PlannedReminder | None:
    back_on = {standing.lesson for standing in situation.standings if standing.is_open}
    owed = defaultdict(list)
    for notice in situation.notices:
        if notice.outcome in (None, "failed") and notice.lesson not in back_on:
            held_until = max(notice.given_at, _snooze_for_news(situation.wishes, notice.due_at))
            at = situation.rules.after_quiet(max(start, held_until))
            if at <= held_until + STALE_AFTER:
                owed[at, cast(LetOff, notice.reason)].append(notice)
    if not owed:
        return None
    at, reason = min(owed)
    return PlannedReminder(at, reason, (), None, tuple(owed[at, reason]))


def _next_reminder(situation: ReminderInputs, start: datetime) -> PlannedReminder | None:
    rules = situation.rules
    timed = [
        (at, call)
        for standing in situation.standings
        if standing.is_open
        for call in _calls(situation, standing)
        if (at := _free_at(situation, call, start)) <= _last_use(call)
    ]
    if not timed:
        return None
    first = min(at for at, _ in timed)
    owed = [call for at, call in timed if at == first]
    is_late = any(first - _free_at(situation, call, LONG_AGO) > _LATE for call in owed)
    horizon = rules.at(rules.day_of(first), time.max) if is_late else first + _SOON
    calls = [call for at, call in timed if at == first or (call.day and at <= horizon)]
    return PlannedReminder(
        first,
        min((call.reason for call in calls), key=get_args(Reason).index),
        tuple({call.standing.homework: call.standing for call in calls}.values()),
        max((call.day for call in calls if call.day), default=None),
    )


def _calls(situation: ReminderInputs, it: StudentHomework) -> Iterator[_Call]:
    rules, wishes = situation.rules, situation.wishes
    told = situation.told.get(it.homework, LastTold())
    events: dict[Reason, datetime | None] = {
        _news_of(situation, it): it.changed_at,
        "nudge": it.nudged_at,
        "snooze": wishes.snoozed_until,
    }
    for reason, at in events.items():
        if at and at > told.at and (reason != "snooze" or at > it.changed_at):
            yield _Call(at, reason, it)
    # Times that were already past when they came into the schedule are dropped.
    since = max(told.at, it.changed_at, rules.changed_at, situation.wished_at)
    due_day = rules.day_of(it.due_at)
    for day in (due_day + timedelta(days) for days in rules.days):
        at = rules.at(day, wishes.hour or rules.hour)
        if at > since and day > told.day and not rules.is_holiday(day):
            yield _Call(at, "scheduled", it, day)


def _news_of(situation: ReminderInputs, standing: StudentHomework) -> Reason:
    """How to word the deadline that they were last given."""
    told = situation.told.get(standing.homework)
    for notice in situation.notices:
        if notice.lesson == standing.lesson and (told is None or told.at <= notice.given_at):
            return "again"
    return "moved" if told else "set"


def _snooze_for_news(wishes: ReminderPreferences, due_at: datetime) -> datetime:
    """Until when a snooze holds up news about a deadline."""
    until = wishes.snoozed_until
    return until if until and until <= due_at - _FAIR_WARNING else LONG_AGO


def _free_at(situation: ReminderInputs, call: _Call, start: datetime) -> datetime:
    """The first moment from `start` at which the call may be answered."""
    rules, wishes = situation.rules, situation.wishes
    snoozed_until = wishes.snoozed_until or start
    if call.reason in _NEWS:
        snoozed_until = _snooze_for_news(wishes, call.standing.due_at)
    at = rules.after_quiet(max(start, call.at, snoozed_until))
    while call.reason in ("scheduled", "snooze") and rules.is_holiday(day := rules.day_of(at)):
        at = rules.after_quiet(rules.at(day + timedelta(1), time()))
    return at


def _last_use(call: _Call) -> datetime:
    due_at = call.standing.due_at
    return (due_at if call.reason == "snooze" else max(due_at, call.at)) + STALE_AFTER
