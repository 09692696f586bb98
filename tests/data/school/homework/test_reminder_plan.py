"""What must hold of any plan, in any zone and with any settings."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from data.school.homework.class_schedule import DAYS, ClassSchedule
from data.school.homework.reminder_plan import LastTold, ReminderInputs, plan
from data.school.homework.status import StudentHomework
from dialogue.school.homework import QuietHours, ReminderPreferences

START = datetime(2027, 3, 22, tzinfo=UTC)
ZONES = ["Europe/London", "Australia/Lord_Howe", "America/Santiago", "Asia/Kathmandu"]

moments = st.integers(0, 20 * 48).map(lambda it: START + it * timedelta(minutes=30))
hours = moments.map(datetime.time)


def assignment(id, due_at, status="not started", nudged_at=None):
    return StudentHomework(
        1, id, "leaves", "Leaves", 20, due_at, False, status, None, None, START, nudged_at
    )


@st.composite
def situations(draw):
    first = draw(moments).date()
    schedule = ClassSchedule(
        ZoneInfo(draw(st.sampled_from(ZONES))),
        draw(hours),
        tuple(sorted(draw(st.sets(st.sampled_from(DAYS))))),
        QuietHours(draw(hours), draw(hours)),
        ((first, first + timedelta(draw(st.integers(0, 9)))),),
    )
    statuses = st.sampled_from(["not started", "in progress", "done", "excused"])
    work = [
        assignment(id, draw(moments), draw(statuses), draw(st.none() | moments)) for id in (1, 2)
    ]
    preferences = ReminderPreferences(draw(st.none() | hours), draw(st.none() | moments))
    return ReminderInputs(schedule, tuple(work), preferences)


@given(situations(), moments)
def test_nothing_goes_when_it_should_not(inputs, now):
    schedule, messages = inputs.schedule, list(plan(inputs, now))
    assert all(one.at < other.at for one, other in pairwise(messages))
    for it in messages:
        assert it.at >= now
        if it.at < (until := inputs.preferences.snoozed_until or now):
            assert it.reason == "set"
            assert all(about.due_at < until + timedelta(1) for about in it.assignments)
        assert it.at.astimezone(schedule.zone).time() not in schedule.quiet
        assert all(about.is_open for about in it.assignments)
        assert it.reason != "scheduled" or not schedule.is_holiday(schedule.day_of(it.at))


@given(situations())
def test_all_unfinished_homework_is_announced_once(inputs):
    inputs = replace(inputs, preferences=ReminderPreferences())
    news = [it.assignments for it in plan(inputs, START) if it.reason == "set"]
    unfinished = tuple(it for it in inputs.assignments if it.is_open)
    assert news == ([unfinished] if unfinished else [])


def times(now, told=START):
    due_at = datetime(2027, 3, 29, 7, tzinfo=UTC)
    inputs = ReminderInputs(
        ClassSchedule(ZoneInfo("Europe/London")), (assignment(1, due_at),), told={1: LastTold(told)}
    )
    return [f"{it.at:%d %H:%M:%S}" for it in plan(inputs, datetime(2027, *now, tzinfo=UTC))]


def test_five_seconds_late_changes_nothing_else():
    assert times((3, 26, 17, 0, 5)) == ["26 17:00:05", "28 16:00:00", "30 16:00:00"]


def test_one_that_is_days_late_stands_for_that_days_too():
    assert times((3, 28, 9)) == ["28 09:00:00", "30 16:00:00"]


def test_one_that_is_weeks_late_is_dropped():
    assert times((4, 14, 9)) == []
