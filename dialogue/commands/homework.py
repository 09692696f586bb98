"""What is due, and how to be reminded of it."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from dialogue.commands import classes, navigation
from dialogue.lab.context import Refusal
from dialogue.language.answers.options import pick
from dialogue.language.wording import bold, series
from dialogue.lessons.schema.lesson import id_in
from dialogue.school.homework import ReminderSettings, Task, near_words, time_words
from dialogue.turn.builder import TurnBuilder

_MOST_LISTED = 8
_HOURS = (7, 8, 12, 15, 16, 17, 18, 19, 20)  # on buttons. Any other can be typed.
_SNOOZES = {"Until tomorrow": 1, "For 3 days": 3, "For a week": 7}
_TIME = re.compile(r"(?:at )?([01]?\d|2[0-3])(?:[:.]([0-5]\d))? ?(am|pm)?")


def homework(turn: TurnBuilder, lesson: str) -> None:
    """List what is due or, given a lesson's id, carry on with it."""
    tasks = turn.context.school.homework()
    chosen = next((it for it in tasks if lesson.strip() in (it.lesson, id_in(it.lesson))), None)
    if chosen and chosen.is_open:
        navigation.lesson(turn, chosen.lesson)
        return
    if chosen and chosen.status == "excused":
        turn.say(f"Your teacher says you don't need to do {bold(chosen.title)}.")
    elif chosen:
        turn.say(f"You've already finished {bold(chosen.title)}. Well done!")
    elif lesson:
        turn.say("That lesson isn't set as homework now.")
    _list(turn, [it for it in tasks if it.is_open], [it for it in tasks if it is not chosen])


def _list(turn: TurnBuilder, due: list[Task], tasks: list[Task]) -> None:
    if not due:
        has_class = turn.context.school.me().in_class
        turn.say("Nothing is due." if has_class else "You aren't in a class, so nothing is due.")
    else:
        turn.say(bold("Your homework"))
    # Of a long list, the newest matter most.
    for task in due[-_MOST_LISTED:]:
        turn.say(task.describe(turn.context.now))
        turn.offer(task.button, task.command)
    if older := due[:-_MOST_LISTED]:
        turn.say(f"From earlier: {series(it.title for it in older)}.")
    for heading, statuses in ("✓ Done", ("done", "done late")), ("Excused", ("excused",)):
        if titles := [it.title for it in reversed(tasks) if it.status in statuses]:
            turn.say(f"{heading}: {series(titles)}.")
    classes.point_to_other_homework(turn)
    if due:
        turn.offer("Not now", "/cancel", minor=True)
        turn.offer("Reminders", "/reminders", minor=True)


def reminders(turn: TurnBuilder, typed: str) -> None:
    settings = turn.context.school.reminding()
    if settings is None:
        raise Refusal("Reminders are for homework, and you aren't in a class.")
    wishes = settings.wishes
    match said := " ".join(typed.casefold().split()).removeprefix("turn ").rstrip(".!"):
        case "":
            _show(turn, settings)
        case "off" | "stop" | "them off":
            turn.requests.append(replace(wishes, off=True))
            turn.say(
                "OK, reminders are off. Your teacher can see that. /homework still shows what is "
                "due, and /reminders turns them back on."
            )
        case "on" | "start" | "them on":
            turn.requests.append(replace(wishes, off=False, snoozed_until=None))
            turn.say(f"Reminders are on, at {time_words(settings.hour)}.")
        case "email on" | "email off":
            turn.requests.append(replace(wishes, unsubscribed=said == "email off"))
            turn.say(f"OK, reminders by email are {said.removeprefix('email ')}.")
        case "calendar":
            _give_calendar(turn, settings)
        case "time" | "hour" | "at":
            _ask_time(turn, settings)
        case _ if said.startswith("snooze"):
            _snooze(turn, settings, said.removeprefix("snooze").strip())
        case _ if action := _button_by_place(turn, said):
            reminders(turn, action.removeprefix("/reminders"))
        case _ if found := _TIME.fullmatch(said):
            _set_time(turn, settings, found)
        case _:
            turn.say("I didn't catch that. Type a time like 6pm, or tap a button.")
            _show(turn, settings)
    if turn.requests and len(turn.context.school.enrolments()) > 1:
        turn.say("That is for this class only. /classes takes you to your others.")


def _show(turn: TurnBuilder, settings: ReminderSettings) -> None:
    wishes, now = settings.wishes, turn.context.now
    if wishes.off:
        turn.say(bold("Your reminders are off."))
        turn.offer("Turn them on", "/reminders on")
    else:
        turn.say(f"I remind you about unfinished homework at {bold(time_words(settings.hour))}.")
        if wishes.snoozed_until and wishes.snoozed_until > now:
            until = wishes.snoozed_until.astimezone(ZoneInfo(settings.timezone))
            turn.say(f"Reminders are snoozed. They start again {near_words(until, now)}.")
            turn.offer("End the snooze", "/reminders on")
        else:
            turn.offer("Snooze", "/reminders snooze")
        turn.offer("Change the time", "/reminders time")
        turn.offer("Turn them off", "/reminders off")
    if wishes.unsubscribed:
        turn.offer("Email me again", "/reminders email on")
    if settings.calendar:
        turn.offer("Add to my calendar", "/reminders calendar")
    _wait_for_more(turn, "/reminders")


def _button_by_place(turn: TurnBuilder, said: str) -> str | None:
    """Under the menu of choices, "2" is the second of them, and not two o'clock."""
    main = [it for it in turn.seat.offers if not it.minor]
    if turn.seat.pending != "/reminders" or len(said) > 1:
        return None
    place = pick(said, [it.label for it in main])
    return None if place is None else main[place].action


def _ask_time(turn: TurnBuilder, settings: ReminderSettings) -> None:
    turn.say(bold("What time suits you?"), "Tap one, or type a time like 6:30pm.")
    for hour in map(time, _HOURS):
        if hour not in settings.quiet:
            turn.offer(time_words(hour), f"/reminders {hour:%H:%M}")
    _wait_for_more(turn, "/reminders at")


def _set_time(turn: TurnBuilder, settings: ReminderSettings, typed: re.Match[str]) -> None:
    hour, half = int(typed[1]), typed[3]
    # A student who types a bare 6 or 7 means after school.
    if half is None and 1 <= hour <= 7 and not typed[1].startswith("0"):
        half = "pm"
    if half and hour <= 12:
        hour = hour % 12 + (12 if half == "pm" else 0)
    chosen, quiet = time(hour, int(typed[2] or 0)), settings.quiet
    if chosen in quiet:
        turn.say(f"I keep quiet from {time_words(quiet.start)} to {time_words(quiet.end)}.")
        _ask_time(turn, settings)
    else:
        turn.requests.append(replace(settings.wishes, hour=chosen, off=False))
        turn.say(f"OK, I'll remind you at {bold(time_words(chosen))}.")


def _snooze(turn: TurnBuilder, settings: ReminderSettings, length: str) -> None:
    number = re.fullmatch(r"(?:for )?([1-7])(?: days?)?", length)
    days = int(number[1]) if number else 1 if "tomorrow" in length else 7 * length.endswith("week")
    if not days:
        turn.say(bold("How long shall I leave you in peace?"))
        for label, amount in _SNOOZES.items():
            turn.offer(label, f"/reminders snooze {amount}")
        _wait_for_more(turn, "/reminders snooze")
        return
    now = turn.context.now.astimezone(ZoneInfo(settings.timezone))
    until = datetime.combine(now.date() + timedelta(days), settings.hour, now.tzinfo)
    turn.requests.append(replace(settings.wishes, snoozed_until=until, off=False))
    turn.say(f"OK, snoozed. Reminders start again {near_words(until, now)}.")
    for task in turn.context.school.homework()[-_MOST_LISTED:]:
        if task.is_open and now < task.due_at < until:
            turn.say(f"Just so you know, {bold(task.title)} {task.deadline(now)}.")


def _give_calendar(turn: TurnBuilder, settings: ReminderSettings) -> None:
    if not settings.calendar:
        raise Refusal("Your calendar will be ready once your teacher sets some homework.")
    turn.say(
        "In your calendar app, choose to add a calendar from a link, and paste this one:",
        settings.calendar,
        "It keeps your deadlines up to date. It can't be used to open your work.",
    )
    turn.offer("Carry on", "/cancel")


def _wait_for_more(turn: TurnBuilder, command: str) -> None:
    turn.pending = command
    turn.offer("Leave it as it is", "/cancel", minor=True)
