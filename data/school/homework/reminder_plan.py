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

    schedule: ClassSchedule
    assignments: tuple[StudentHomework, ...]
    preferences: ReminderPreferences = ReminderPreferences()
    preferences_changed_at: datetime = LONG_AGO
    told: Mapping[int, LastTold] = field(default_factory=dict)  # by homework
    retry_at: datetime = LONG_AGO  # after a failure
    notices: tuple[Notice, ...] = ()


@dataclass(frozen=True, slots=True)
class PlannedReminder:
    """One message."""

    at: datetime
    reason: Reason | LetOff
    assignments: tuple[StudentHomework, ...]
    day: date | None  # the last day of the schedule that it stands for
    notices: tuple[Notice, ...] = ()  # in place of assignments

    @property
    def titles(self) -> dict[str, str]:
        """The titles of the lessons that it names, by key."""
        named: tuple[StudentHomework | Notice, ...] = (*self.assignments, *self.notices)
        return {about.lesson: about.title for about in named}


class _Prompt(NamedTuple):
    """One reason to write about one piece of homework."""

    at: datetime
    reason: Reason
    assignment: StudentHomework
    day: date | None = None


def plan(inputs: ReminderInputs, now: datetime) -> Iterator[PlannedReminder]:
    """The messages to come, if the student does no more work. One that is owed is at `now`."""
    while message := next_message(inputs, now):
        yield message
        told, now = dict(inputs.told), message.at
        for assignment in message.assignments:
            told[assignment.homework] = LastTold(
                now, message.day or told.get(assignment.homework, LastTold()).day
            )
        notices = tuple(notice for notice in inputs.notices if notice not in message.notices)
        inputs = replace(inputs, told=told, notices=notices)


def next_message(inputs: ReminderInputs, now: datetime) -> PlannedReminder | None:
    if inputs.preferences.off:
        return None
    start = max(now, inputs.retry_at)
    coming = filter(None, (_next_notice(inputs, start), _next_reminder(inputs, start)))
    return min(coming, key=lambda message: message.at, default=None)


def _next_notice(inputs: ReminderInputs, start: datetime) -> PlannedReminder | None:
    back_on = {assignment.lesson for assignment in inputs.assignments if assignment.is_open}
    owed = defaultdict(list)
    for notice in inputs.notices:
        if notice.outcome in (None, "failed") and notice.lesson not in back_on:
            held_until = max(notice.given_at, _snooze_for_news(inputs.preferences, notice.due_at))
            at = inputs.schedule.after_quiet(max(start, held_until))
            if at <= held_until + STALE_AFTER:
                owed[at, cast(LetOff, notice.reason)].append(notice)
    if not owed:
        return None
    at, reason = min(owed)
    return PlannedReminder(at, reason, (), None, tuple(owed[at, reason]))


def _next_reminder(inputs: ReminderInputs, start: datetime) -> PlannedReminder | None:
    schedule = inputs.schedule
    timed = [
        (at, prompt)
        for assignment in inputs.assignments
        if assignment.is_open
        for prompt in _prompts(inputs, assignment)
        if (at := _sendable_at(inputs, prompt, start)) <= _useful_until(prompt)
    ]
    if not timed:
        return None
    first = min(at for at, _ in timed)
    owed = [prompt for at, prompt in timed if at == first]
    is_late = any(first - _sendable_at(inputs, prompt, LONG_AGO) > _LATE for prompt in owed)
    horizon = schedule.at(schedule.day_of(first), time.max) if is_late else first + _SOON
    prompts = [prompt for at, prompt in timed if at == first or (prompt.day and at <= horizon)]
    return PlannedReminder(
        first,
        min((prompt.reason for prompt in prompts), key=get_args(Reason).index),
        tuple({prompt.assignment.homework: prompt.assignment for prompt in prompts}.values()),
        max((prompt.day for prompt in prompts if prompt.day), default=None),
    )


def _prompts(inputs: ReminderInputs, assignment: StudentHomework) -> Iterator[_Prompt]:
    schedule, preferences = inputs.schedule, inputs.preferences
    told = inputs.told.get(assignment.homework, LastTold())
    events: dict[Reason, datetime | None] = {
        _news_of(inputs, assignment): assignment.changed_at,
        "nudge": assignment.nudged_at,
        "snooze": preferences.snoozed_until,
    }
    for reason, at in events.items():
        if at and at > told.at and (reason != "snooze" or at > assignment.changed_at):
            yield _Prompt(at, reason, assignment)
    # Times that were already past when they came into the schedule are dropped.
    since = max(told.at, assignment.changed_at, schedule.changed_at, inputs.preferences_changed_at)
    due_day = schedule.day_of(assignment.due_at)
    for day in (due_day + timedelta(days) for days in schedule.days):
        at = schedule.at(day, preferences.hour or schedule.hour)
        if at > since and day > told.day and not schedule.is_holiday(day):
            yield _Prompt(at, "scheduled", assignment, day)


def _news_of(inputs: ReminderInputs, assignment: StudentHomework) -> Reason:
    """How to word the deadline that they were last given."""
    told = inputs.told.get(assignment.homework)
    for notice in inputs.notices:
        if notice.lesson == assignment.lesson and (told is None or told.at <= notice.given_at):
            return "again"
    return "moved" if told else "set"


def _snooze_for_news(preferences: ReminderPreferences, due_at: datetime) -> datetime:
    """Until when a snooze holds up news about a deadline."""
    until = preferences.snoozed_until
    return until if until and until <= due_at - _FAIR_WARNING else LONG_AGO


def _sendable_at(inputs: ReminderInputs, prompt: _Prompt, start: datetime) -> datetime:
    """Return the first moment from `start` at which a message about this may go."""
    schedule, preferences = inputs.schedule, inputs.preferences
    snoozed_until = preferences.snoozed_until or start
    if prompt.reason in _NEWS:
        snoozed_until = _snooze_for_news(preferences, prompt.assignment.due_at)
    at = schedule.after_quiet(max(start, prompt.at, snoozed_until))
    while prompt.reason in ("scheduled", "snooze") and schedule.is_holiday(
        day := schedule.day_of(at)
    ):
        at = schedule.after_quiet(schedule.at(day + timedelta(1), time()))
    return at


def _useful_until(prompt: _Prompt) -> datetime:
    due_at = prompt.assignment.due_at
    return (due_at if prompt.reason == "snooze" else max(due_at, prompt.at)) + STALE_AFTER
