"""The words of a reminder, which never scolds, and of a teacher's digest."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from dialogue.language.marks import unmarked
from dialogue.language.wording import bold, count, paragraphs, quote, series
from dialogue.school.homework import Task, near_words
from dialogue.school.notes import ALWAYS_LIVE, lasting_button
from dialogue.school.progress import Status
from dialogue.turn.replies import Button, Reply

# Where one message has several reasons, the earliest of these words it.
Reason = Literal["set", "again", "moved", "nudge", "snooze", "scheduled"]
LetOff = Literal["excused", "cancelled"]  # why a lesson is no longer a student's homework

MOST_NAMED = 5  # lessons in one message
_OPENINGS: dict[Reason, str] = {
    "set": "You have new homework.",
    "again": "Your teacher has put this back on your homework list.",
    "moved": "Your teacher has changed a deadline.",
    "nudge": "Here's a friendly nudge from your teacher.",
    "snooze": "You asked me to remind you later, so here I am.",
    "scheduled": "Here's a quick homework reminder.",
}
_HEADINGS = {"set": "New homework", "again": "Homework is back on", "moved": "New deadline"}


def reminder(reason: Reason, tasks: Sequence[Task], next_step: str, now: datetime) -> Reply:
    named, others = tasks[:MOST_NAMED], len(tasks[MOST_NAMED:])
    is_late = any(now > it.due_at for it in named)
    parts = [
        f"Hi! {_OPENINGS[reason]}",
        *(it.describe(now) for it in named),
        f"Type /homework to see {others} more." if others else "",
        "It's not too late, and if you're stuck I can help." if is_late else "",
        f"Last time, you chose this next step: {quote(next_step, 200)}" if next_step else "",
    ]
    buttons = [lasting_button(it.button, it.command) for it in named]
    settings = Button("Snooze or change", f"{ALWAYS_LIVE}/reminders", minor=True)
    return _note(parts, *buttons, settings)


def subject(reason: Reason, tasks: Sequence[Task], now: datetime) -> str:
    heading = _HEADINGS.get(reason, "Homework")
    more = f", and {count(len(tasks) - 1, 'more lesson')}" if tasks[1:] else ""
    return f"{heading}: {tasks[0].title} {tasks[0].deadline(now)}{more}"


def let_off(reason: LetOff, titles: Sequence[str]) -> Reply:
    what = "excused you from" if reason == "excused" else "cancelled the homework"
    parts = [
        f"Hi! Your teacher has {what} {series(map(bold, titles), most=MOST_NAMED)}.",
        f"You don't have to do {'them' if titles[1:] else 'it'}. Any work you've done is kept.",
    ]
    return _note(parts, lasting_button("My homework", "/homework"))


def let_off_subject(reason: LetOff, titles: Sequence[str]) -> str:
    heading = "You are excused" if reason == "excused" else "Homework cancelled"
    return f"{heading}: {series(titles, most=2)}"


def tally(statuses: Sequence[Status]) -> str:
    """For example "18 of 29 finished, 6 in progress, 5 not started, 1 excused"."""
    counts = Counter(statuses)
    finished, asked = counts["done"] + counts["done late"], len(statuses) - counts["excused"]
    others: tuple[Status, ...] = ("in progress", "not started", "excused")
    rest = (f"{counts[it]} {it}" for it in others if counts[it])
    return ", ".join([f"{finished} of {asked} finished", *rest])


def digest(
    class_name: str, lessons: Sequence[tuple[str, datetime, str]], address: str, now: datetime
) -> Reply:
    """Given each lesson's title, deadline and tally. No student is named on a teacher's phone."""
    lines = (
        f"{bold(title)}, due {near_words(due_at, now)}: {counts}."
        for title, due_at, counts in lessons
    )
    return _note([bold(f"Homework in {class_name}"), *lines, f"See who: {address}"])


def _note(parts: Sequence[str], *buttons: Button) -> Reply:
    return Reply(*unmarked(paragraphs(*parts)), buttons)
