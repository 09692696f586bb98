"""The limits on how fast people may write and arrive."""

import time

import pytest
from limits import RateLimitItemPerMinute

from bot.channels.telegram import rate_limits
from tests.fake_telegram import Student


@pytest.fixture(autouse=True)
def _small_limits(monkeypatch):
    monkeypatch.setattr(rate_limits, "INPUTS", RateLimitItemPerMinute(5))
    monkeypatch.setattr(rate_limits, "NEWCOMERS", RateLimitItemPerMinute(3))
    monkeypatch.setattr("bot.channels.telegram.sending._CHAT_BURST", 1000)


async def test_a_backlog_is_no_flood(channel, telegram, stored):
    students = [Student(telegram, id) for id in range(1, 9)]
    began, sent = int(time.time()) - 3600, []
    for minute in range(8):
        for student in students[: minute + 1]:
            sent.append(f"{student.id} in minute {minute}")
            student.send(text=sent[-1], date=began + 60 * minute)
    async with channel(telegram_rate=3000):
        await telegram.until(lambda: not telegram.updates)
    assert sorted(stored.heard) == sorted(sent)


async def test_past_the_limit_newcomers_are_asked_to_wait_and_nobody_else_is(
    channel, telegram, stored
):
    sam, now = Student(telegram), int(time.time())
    async with channel():
        await sam.say("/help")
    crowd = [Student(telegram, id) for id in range(2, 12)]
    async with channel(telegram_rate=3000):
        for newcomer in crowd:
            newcomer.send(text="hello", date=now)
        await telegram.until(lambda: not telegram.updates)
        await sam.reply_to(sam.send, text="/privacy", date=now)
        await telegram.until(lambda: sum(len(it.messages) for it in crowd) == 6)
        told = [it for it in crowd if it.messages and "Wait a minute" in it.last.text]
        assert (stored.heard.count("hello"), len(told)) == (3, 3)
        assert (await told[0].reply_to(told[0].send, text="hello", date=now + 60)).rows
