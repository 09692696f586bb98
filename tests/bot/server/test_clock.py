"""A clock that is wrong for a while erases nobody, and locks nobody out for long."""

from datetime import timedelta

import pytest
from sqlalchemy import select

from bot.demo.classes import Clock
from bot.server.cleanup import sweep
from bot.system.settings import Settings
from data.school.accounts.codes import issue_pass
from data.storage.tables.chat import students
from data.storage.tables.school import passes
from tests.school import Pupil

KEEP_A_YEAR = Settings(retention_days=365)


@pytest.fixture
def clock(tutor):
    tutor.clock = Clock(tutor.clock())
    return tutor.clock


async def run_for(tutor, length, settings):
    """Sweep as a server that runs for so long would, but only once an hour."""
    for _ in range(length // timedelta(hours=1)):
        tutor.clock.now += timedelta(hours=1)
        await sweep(tutor, settings)


@pytest.mark.parametrize("has_served", [False, True])
@pytest.mark.parametrize("days", [31, 366, 40_000])
async def test_starts_with_the_clock_far_ahead_erase_nobody_and_say_why(
    school, clock, pupils, client, days, has_served, caplog
):
    await Pupil(school.tutor).say("/lesson leaves")
    await school.database.write(issue_pass, pupils[0].id, clock.now + timedelta(days=7))
    if has_served:
        await sweep(school.tutor, KEEP_A_YEAR)
    today, before = clock.now, set(school.rows(select(students.c.id)))
    for ahead in (days, days, days + 400):
        clock.now = today + timedelta(days=ahead)
        await sweep(school.tutor, KEEP_A_YEAR)
        assert set(school.rows(select(students.c.id))) == before
        await pupils[1].say("/help")
    assert len(school.rows(select(passes))) == 1
    assert "The clock has jumped" in caplog.text

    clock.now = today
    assert "clock has jumped" in (await client.get("/teacher/privacy")).text
    await sweep(school.tutor, KEEP_A_YEAR)
    assert "clock has jumped" not in (await client.get("/teacher/privacy")).text
    assert set(school.rows(select(students.c.id))) == before


async def test_expiry_goes_on_a_day_after_a_long_shutdown(school, clock, pupils):
    await sweep(school.tutor, KEEP_A_YEAR)
    clock.now += timedelta(days=366)
    await run_for(school.tutor, timedelta(hours=23), KEEP_A_YEAR)
    assert all(school.student(pupil.id) for pupil in pupils)
    await run_for(school.tutor, timedelta(hours=2), KEEP_A_YEAR)
    assert school.rows(select(students)) == []


async def test_wrong_codes_do_not_lock_out_past_a_jump_in_the_clock(school, school_class, clock):
    pupil = Pupil(school.tutor)
    clock.now += timedelta(days=8)
    assert "a lot of wrong codes" in (await pupil.say(*["/join ZZZZ2222"] * 11)).text
    clock.now -= timedelta(days=8)
    assert "7B Science" in (await pupil.say(f"/join {school_class.code}")).text
