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
from dialogue.school.homework import Reminding, Task, near_words, time_words
from dialogue.turn.builder import Chat

_MOST_LISTED = 8
_HOURS = (7, 8, 12, 15, 16, 17, 18, 19, 20)  # on buttons. Any other can be typed.
_SNOOZES = {"Until tomorrow": 1, "For 3 days": 3, "For a week": 7}
_TIME = re.compile(r"(?:at )?([01]?\d|2[0-3])(?:[:.]([0-5]\d))? ?(am|pm)?")


def homework(chat: Chat, lesson: str) -> None:
    """List what is due or, given a lesson's id, carry on with it."""
    tasks = chat.facts.school.homework()
    chosen = next((it for it in tasks if lesson.strip() in (it.lesson, id_in(it.lesson))), None)
    if chosen and chosen.is_open:
        navigation.lesson(chat, chosen.lesson)
        return
    if chosen and chosen.status == "excused":
        chat.say(f"Your teacher says you don't need to do {bold(chosen.title)}.")
    elif chosen:
        chat.say(f"You've already finished {bold(chosen.title)}. Well done!")
    elif lesson:
        chat.say("That lesson isn't set as homework now.")
    _list(chat, [it for it in tasks if it.is_open], [it for it in tasks if it is not chosen])


def _list(chat: Chat, due: list[Task], tasks: list[Task]) -> None:
    if not due:
        has_class = chat.facts.school.me().in_class
        chat.say("Nothing is due." if has_class else "You aren't in a class, so nothing is due.")
    else:
        chat.say(bold("Your homework"))
    # Of a long list, the newest matter most.
    for task in due[-_MOST_LISTED:]:
        chat.say(task.describe(chat.facts.now))
        chat.offer(task.button, task.command)
    if older := due[:-_MOST_LISTED]:
        chat.say(f"From earlier: {series(it.title for it in older)}.")
    for heading, statuses in ("✓ Done", ("done", "done late")), ("Excused", ("excused",)):
        if titles := [it.title for it in reversed(tasks) if it.status in statuses]:
            chat.say(f"{heading}: {series(titles)}.")
    classes.point_to_other_homework(chat)
    if due:
        chat.offer("Not now", "/cancel", minor=True)
        chat.offer("Reminders", "/reminders", minor=True)


def reminders(chat: Chat, typed: str) -> None:
    settings = chat.facts.school.reminding()
    if settings is None:
        raise Refusal("Reminders are for homework, and you aren't in a class.")
    wishes = settings.wishes
    match said := " ".join(typed.casefold().split()).removeprefix("turn ").rstrip(".!"):
        case "":
            _show(chat, settings)
        case "off" | "stop" | "them off":
            chat.requests.append(replace(wishes, off=True))
            chat.say(
                "OK, reminders are off. Your teacher can see that. /homework still shows what is "
                "due, and /reminders turns them back on."
            )
        case "on" | "start" | "them on":
            chat.requests.append(replace(wishes, off=False, snoozed_until=None))
            chat.say(f"Reminders are on, at {time_words(settings.hour)}.")
        case "email on" | "email off":
            chat.requests.append(replace(wishes, unsubscribed=said == "email off"))
            chat.say(f"OK, reminders by email are {said.removeprefix('email ')}.")
        case "calendar":
            _give_calendar(chat, settings)
        case "time" | "hour" | "at":
            _ask_time(chat, settings)
        case _ if said.startswith("snooze"):
            _snooze(chat, settings, said.removeprefix("snooze").strip())
        case _ if action := _button_by_place(chat, said):
            reminders(chat, action.removeprefix("/reminders"))
        case _ if found := _TIME.fullmatch(said):
            _set_time(chat, settings, found)
        case _:
            chat.say("I didn't catch that. Type a time like 6pm, or tap a button.")
            _show(chat, settings)
    if chat.requests and len(chat.facts.school.enrolments()) > 1:
        chat.say("That is for this class only. /classes takes you to your others.")


def _show(chat: Chat, settings: Reminding) -> None:
    wishes, now = settings.wishes, chat.facts.now
    if wishes.off:
        chat.say(bold("Your reminders are off."))
        chat.offer("Turn them on", "/reminders on")
    else:
        chat.say(f"I remind you about unfinished homework at {bold(time_words(settings.hour))}.")
        if wishes.snoozed_until and wishes.snoozed_until > now:
            until = wishes.snoozed_until.astimezone(ZoneInfo(settings.timezone))
            chat.say(f"Reminders are snoozed. They start again {near_words(until, now)}.")
            chat.offer("End the snooze", "/reminders on")
        else:
            chat.offer("Snooze", "/reminders snooze")
        chat.offer("Change the time", "/reminders time")
        chat.offer("Turn them off", "/reminders off")
    if wishes.unsubscribed:
        chat.offer("Email me again", "/reminders email on")
    if settings.calendar:
        chat.offer("Add to my calendar", "/reminders calendar")
    _wait_for_more(chat, "/reminders")


def _button_by_place(chat: Chat, said: str) -> str | None:
    """Under the menu of choices, "2" is the second of them, and not two o'clock."""
    main = [it for it in chat.seat.offers if not it.minor]
    if chat.seat.pending != "/reminders" or len(said) > 1:
        return None
    place = pick(said, [it.label for it in main])
    return None if place is None else main[place].action


def _ask_time(chat: Chat, settings: Reminding) -> None:
    chat.say(bold("What time suits you?"), "Tap one, or type a time like 6:30pm.")
    for hour in map(time, _HOURS):
        if hour not in settings.quiet:
            chat.offer(time_words(hour), f"/reminders {hour:%H:%M}")
    _wait_for_more(chat, "/reminders at")


def _set_time(chat: Chat, settings: Reminding, typed: re.Match[str]) -> None:
    hour, half = int(typed[1]), typed[3]
    # A student who types a bare 6 or 7 means after school.
    if half is None and 1 <= hour <= 7 and not typed[1].startswith("0"):
        half = "pm"
    if half and hour <= 12:
        hour = hour % 12 + (12 if half == "pm" else 0)
    chosen, quiet = time(hour, int(typed[2] or 0)), settings.quiet
    if chosen in quiet:
        chat.say(f"I keep quiet from {time_words(quiet.start)} to {time_words(quiet.end)}.")
        _ask_time(chat, settings)
    else:
        chat.requests.append(replace(settings.wishes, hour=chosen, off=False))
        chat.say(f"OK, I'll remind you at {bold(time_words(chosen))}.")


def _snooze(chat: Chat, settings: Reminding, length: str) -> None:
    number = re.fullmatch(r"(?:for )?([1-7])(?: days?)?", length)
    days = int(number[1]) if number else 1 if "tomorrow" in length else 7 * length.endswith("week")
    if not days:
        chat.say(bold("How long shall I leave you in peace?"))
        for label, amount in _SNOOZES.items():
            chat.offer(label, f"/reminders snooze {amount}")
        _wait_for_more(chat, "/reminders snooze")
        return
    now = chat.facts.now.astimezone(ZoneInfo(settings.timezone))
    until = datetime.combine(now.date() + timedelta(days), settings.hour, now.tzinfo)
    chat.requests.append(replace(settings.wishes, snoozed_until=until, off=False))
    chat.say(f"OK, snoozed. Reminders start again {near_words(until, now)}.")
    for task in chat.facts.school.homework()[-_MOST_LISTED:]:
        if task.is_open and now < task.due_at < until:
            chat.say(f"Just so you know, {bold(task.title)} {task.deadline(now)}.")


def _give_calendar(chat: Chat, settings: Reminding) -> None:
    if not settings.calendar:
        raise Refusal("Your calendar will be ready once your teacher sets some homework.")
    chat.say(
        "In your calendar app, choose to add a calendar from a link, and paste this one:",
        settings.calendar,
        "It keeps your deadlines up to date. It can't be used to open your work.",
    )
    chat.offer("Carry on", "/cancel")


def _wait_for_more(chat: Chat, command: str) -> None:
    chat.pending = command
    chat.offer("Leave it as it is", "/cancel", minor=True)
