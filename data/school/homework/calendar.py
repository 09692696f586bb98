"""A student's deadlines as an iCalendar feed. It holds no name, and nothing that signs them in."""

from datetime import datetime, timedelta

from icalendar import Alarm, Calendar, Event
from sqlalchemy import Connection, select

from data.school.catalogue.on_offer import IS_OFFERED
from data.school.homework.links import student_with
from data.school.homework.recipients import recipients
from data.school.homework.schedule import ReminderInputs
from data.school.homework.status import StudentHomework, student_homework
from data.storage.tables.chat import students
from data.storage.tables.homework import homework


def feed(connection: Connection, token: str, url: str, now: datetime) -> bytes | None:
    student = student_with(connection, token, "calendar")
    if student is None:
        return None
    calendar = Calendar(version="2.0", prodid="-//labeltutor//homework//EN", name="Homework")
    calendar.add("x-wr-calname", "Homework")
    calendar.add("refresh-interval", timedelta(hours=1), {"value": "DURATION"})
    me = students.c.id == student
    for who in recipients(connection, me, now):
        for it in student_homework(connection, me, IS_OFFERED):
            if it.status != "excused":
                changes = select(homework.c.revision).where(homework.c.id == it.homework)
                event = _event(it, who.situation, url)
                event.add("sequence", connection.scalar(changes))
                calendar.add_component(event)
    content: bytes = calendar.to_ical()
    return content


def _event(it: StudentHomework, situation: ReminderInputs, url: str) -> Event:
    event, address = Event(), f"{url}/?lesson={it.lesson}"
    summary = f"Homework due: {it.title}" if it.is_open else f"✓ Done: {it.title}"
    event.add("uid", f"homework-{it.homework}-{it.student}@labeltutor")
    event.add("dtstamp", max(it.changed_at, it.completed_at or it.changed_at))
    event.add("dtstart", it.due_at)
    event.add("summary", summary)
    event.add("description", f"It takes about {it.minutes} minutes.\n{address}")
    event.add("url", address)
    event.add("transp", "TRANSPARENT")
    rules = situation.rules
    # A calendar cannot know who has finished meanwhile, so it rings only before the deadline.
    for days in rules.days if it.is_open else ():
        day = rules.day_of(it.due_at) + timedelta(days)
        at = rules.after_quiet(rules.at(day, situation.wishes.hour or rules.hour))
        if at < it.due_at and not rules.is_holiday(day):
            alarm = Alarm(action="DISPLAY")
            alarm.add("description", summary)
            alarm.add("trigger", at - it.due_at)
            event.add_component(alarm)
    return event
