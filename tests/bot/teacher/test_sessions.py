"""How long a sign-in lasts, and how long a lock-out does."""

import time
from datetime import timedelta

import pytest

from tests.bot.teacher.test_sign_in import (
    _quick_hashes,  # noqa: F401
    accept,
    is_signed_in,
    link_from_operator,
    sign_in,
)


@pytest.mark.parametrize("stay", [False, True])
async def test_closing_the_browser_signs_out_unless_asked_to_stay(school, stay):
    invited, _ = await accept(school, await link_from_operator(school))
    await sign_in(returning := school.client(), **({"stay": "on"} if stay else {}))
    for browser in (invited, returning):
        assert await is_signed_in(browser)
        browser.cookies.jar.clear_session_cookies()
    assert [await is_signed_in(browser) for browser in (invited, returning)] == [False, stay]


async def test_a_lock_out_does_not_outlast_a_jump_in_the_clock(school, monkeypatch):
    await accept(school, await link_from_operator(school))
    real_time = time.time
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: real_time() + timedelta(days=8).total_seconds())
        guesses = [await sign_in(school.client(), "a guess") for _ in range(11)]
    assert guesses[-1].status_code == 429
    assert (await sign_in(school.client())).status_code == 200


async def test_closing_the_browser_closes_the_teachers_own_chat_too(client):
    await client.post("/teacher/try")
    assert 'data-role="teacher"' in (await client.get("/")).text
    client.cookies.jar.clear_session_cookies()
    assert 'data-role="guest"' in (await client.get("/")).text
