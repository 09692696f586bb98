"""A class's reminders: what will go, what went, who cannot be reached, and the schedule."""

from collections import defaultdict
from datetime import date, datetime, time
from typing import Annotated
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Form, Response
from sqlalchemy import Connection

from bot.channels.reminders.sender import available_channels
from bot.channels.web.dependencies import TheSettings
from bot.teacher.access import Context, OwnClass, Typed, done
from data.school.homework import class_schedule
from data.school.homework.dates import read_day
from data.school.homework.digests import choose_digest, wants_digest
from data.school.homework.history import history
from data.school.homework.recipients import class_recipients, plan_for
from data.school.names import names_in
from data.school.teachers.accounts import own_chat
from data.school.validation import Invalid
from dialogue.school.homework import QuietHours, day_words

router = APIRouter(prefix="/teacher/classes/{class_id}/reminders")


@router.get("")
async def show_reminders(
    context: Context, settings: TheSettings, school_class: OwnClass
) -> Response:
    channels = available_channels(settings)
    values = await context.read(_overview, school_class.id, context.clock())
    return await context.page("reminders.html", channels=channels, **values)


@router.get("/schedule")
async def show_schedule(context: Context, school_class: OwnClass) -> Response:
    return await _schedule_page(context, school_class)


@router.post("/schedule")
async def save_schedule(
    context: Context,
    school_class: OwnClass,
    days: Annotated[list[int], Form(default_factory=list)],
    hour: Annotated[time, Form()],
    quiet_from: Annotated[time, Form()],
    quiet_until: Annotated[time, Form()],
    digest: Annotated[bool, Form()] = False,
) -> Response:
    hour, start, end = (time(typed.hour, typed.minute) for typed in (hour, quiet_from, quiet_until))
    quiet, now = QuietHours(start, end), context.clock()

    def save(connection: Connection) -> None:
        class_schedule.set_schedule(connection, school_class.id, hour, days, quiet, now)
        choose_digest(connection, school_class.id, context.teacher.id, digest, now)
        if digest:
            own_chat(connection, context.teacher, now)

    try:
        await context.write(save)
    except Invalid as error:
        kept = {"hour": hour, "days": days, "quiet": quiet, "digest": digest}
        return await _schedule_page(context, school_class, str(error), **kept)
    return done(f"/teacher/classes/{school_class.id}/reminders", "The schedule is saved.")


@router.post("/holidays")
async def add_holiday(
    context: Context, school_class: OwnClass, first: Typed = "", last: Typed = ""
) -> Response:
    today = context.clock().astimezone(ZoneInfo(school_class.timezone)).date()
    try:
        days = read_day(first, today), read_day(last.strip() or first, today)
        await context.write(class_schedule.add_holiday, school_class.id, *days, today)
    except Invalid as error:
        kept = {"first": first, "last": last}
        return await _schedule_page(context, school_class, str(error), **kept)
    return done(_schedule(school_class), f"Holiday added: {_span(*days)}.")


@router.post("/holidays/remove")
async def remove_holiday(
    context: Context,
    school_class: OwnClass,
    first: Annotated[date, Form()],
    last: Annotated[date, Form()],
) -> Response:
    await context.write(
        class_schedule.remove_holiday, school_class.id, first, last, context.clock()
    )
    return done(_schedule(school_class), f"Holiday removed: {_span(first, last)}.")


def _overview(connection: Connection, class_id: int, now: datetime) -> dict[str, object]:
    names = names_in(connection, class_id)
    schedule = class_schedule.schedule_of(connection, class_id)
    people = {
        recipient.student: recipient for recipient in class_recipients(connection, class_id, now)
    }
    # Messages that differ only in their recipient make one line.
    coming, past = defaultdict(set), defaultdict(set)
    for recipient, message in plan_for(people.values(), now):
        titles = tuple(message.titles.values())
        coming[message.at, message.reason, titles].add(recipient.student)
    for sent in history(connection, class_id):
        minute = sent.at.replace(second=0, microsecond=0)
        past[minute, tuple(sent.titles), sent.outcome, sent.channel].add(sent.student)
    return {"names": names, "people": people, "coming": coming, "past": past, "schedule": schedule}


async def _schedule_page(
    context: Context, school_class: OwnClass, problem: str = "", /, **kept: object
) -> Response:
    saved = await context.read(class_schedule.schedule_of, school_class.id)
    today = saved.day_of(context.clock())
    values = {
        "hour": saved.hour,
        "days": saved.days,
        "quiet": saved.quiet,
        "digest": await context.read(wants_digest, school_class.id, context.teacher.id),
        "holidays": {_span(*holiday): holiday for holiday in saved.holidays if holiday[1] >= today},
        "choices": class_schedule.DAYS,
        "first": "",
        "last": "",
        "problem": problem,
    }
    return await context.page("schedule.html", **values | kept)


def _schedule(school_class: OwnClass) -> str:
    return f"/teacher/classes/{school_class.id}/reminders/schedule"


def _span(first: date, last: date) -> str:
    return f"{day_words(first)} to " * (first != last) + f"{day_words(last)} {last.year}"
