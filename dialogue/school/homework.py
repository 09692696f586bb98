"""Homework as a student sees it. Every time here is in their class's zone."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time

from dialogue.language.wording import bold, count
from dialogue.school.progress import Status, is_to_do
from dialogue.turn.replies import MAX_LABEL

TITLE_ROOM = MAX_LABEL - len("Continue: ")  # on a task's button
END_OF_DAY = time(23, 59, 59)  # the deadline when a teacher gives only a day


@dataclass(frozen=True, slots=True)
class Task:
    lesson: str  # its key
    title: str
    due_at: datetime
    status: Status
    part: str  # the one that they have reached, if it has a title
    minutes_left: int

    @property
    def is_open(self) -> bool:
        return is_to_do(self.status)

    @property
    def button(self) -> str:
        return f"{'Start' if self.status == 'not started' else 'Continue'}: {self.title}"

    @property
    def command(self) -> str:
        return f"/homework {self.lesson}"

    def deadline(self, now: datetime) -> str:
        return f"{'was' if now > self.due_at else 'is'} due {near_words(self.due_at, now)}"

    def describe(self, now: datetime) -> str:
        length = f"about {count(self.minutes_left, 'minute')}"
        if self.status == "not started":
            place = f"It takes {length}."
        else:
            reached = f"You got to “{self.part}”" if self.part else "You've made a start"
            place = f"{reached}, with {length} to go."
        return f"{bold(self.title)} {self.deadline(now)}. {place}"


@dataclass(frozen=True, slots=True)
class ReminderPreferences:
    """How a student wants to be reminded."""

    hour: time | None = None  # None for the class's
    snoozed_until: datetime | None = None
    off: bool = False
    unsubscribed: bool = False  # from email


@dataclass(frozen=True, slots=True)
class QuietHours:
    start: time
    end: time  # the same as `start` for none

    def __contains__(self, at: time) -> bool:
        if self.start <= self.end:
            return self.start <= at < self.end
        return at >= self.start or at < self.end


@dataclass(frozen=True, slots=True)
class ReminderSettings:
    wishes: ReminderPreferences
    timezone: str
    class_hour: time
    quiet: QuietHours
    calendar: str  # the address of their feed, once there has been any homework

    @property
    def hour(self) -> time:
        return self.wishes.hour or self.class_hour


def due_notes(tasks: Iterable[Task], now: datetime) -> dict[str, str]:
    """For the list of lessons: a note on each that is still to do, by key, most urgent first."""
    return {
        it.lesson: f"homework, {it.deadline(now).removeprefix('is ')}" for it in tasks if it.is_open
    }


def time_words(at: time) -> str:
    """For example "5pm" or "8:30am"."""
    minutes = f":{at.minute:02}" if at.minute else ""
    words = f"{at.hour % 12 or 12}{minutes}{'am' if at.hour < 12 else 'pm'}"
    return {"12pm": "noon", "12am": "00:00"}.get(words, words)


def day_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def full_words(moment: datetime) -> str:
    """For example "Friday 5 March 2027 at 08:00", for a teacher to check."""
    end = ", the end of the day" if moment.time() == END_OF_DAY else ""
    return f"{day_words(moment)} {moment.year} at {moment:%H:%M}{end}"


def near_words(moment: datetime, now: datetime) -> str:
    """For example "tomorrow (Friday) at 4pm". It names the day, since it may be read later."""
    today = now.astimezone(moment.tzinfo).date()
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((moment.date() - today).days)
    year = f" {moment.year}" if abs(moment - now).days > 300 else ""
    day = f"{near} ({moment:%A})" if near else f"on {day_words(moment)}{year}"
    return day if moment.time() == END_OF_DAY else f"{day} at {time_words(moment.time())}"
