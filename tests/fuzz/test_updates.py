"""Telegram's updates, with a part that is missing or of another kind."""

import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.bot.channels.telegram.conftest import (
    channel,  # noqa: F401
    picture_cache,  # noqa: F401
)
from tests.fake_telegram import Student
from tests.faults.conftest import telegram  # noqa: F401
from tests.fuzz.strategies import fuzzing

CHAT = {"id": 7, "type": "private"}
MESSAGE = {"message_id": 1, "date": 1_800_000_000, "chat": CHAT}
UPDATES = [
    {"message": MESSAGE | {"text": "/help"}},
    {"message": MESSAGE | {"photo": [{}], "caption": "a leaf"}},
    {"message": MESSAGE | {"chat": {"id": -7, "type": "group"}, "text": "/start"}},
    {"edited_message": MESSAGE | {"text": "hello", "edit_date": 1_800_000_000}},
    {"callback_query": {"id": "tap", "data": "1.0", "message": MESSAGE}},
    {"my_chat_member": {"chat": CHAT, "new_chat_member": {"status": "member"}}},
]
ODD = [None, 0, -1, 10**400, 1.5, 1e308, "", "words", "\0", "\ud83c", [], ["a"], {}, {"a": 1}]


def slots(value):
    for key, inner in value.items():
        yield value, key
        if isinstance(inner, dict):
            yield from slots(inner)


@st.composite
def updates(draw):
    update = copy.deepcopy(draw(st.sampled_from(UPDATES)))
    every = list(slots(update))
    holder, key = every[draw(st.integers(0, len(every) - 1))]
    del holder[key]
    holder |= draw(st.just({}) | st.fixed_dictionaries({key: st.sampled_from(ODD)}))
    return update


@pytest.fixture
async def running(channel, telegram, monkeypatch):  # noqa: F811
    monkeypatch.setattr("bot.channels.telegram.sending._CHAT_BURST", 10_000)
    monkeypatch.setattr("bot.channels.telegram.rate_limits.INPUTS.amount", 10_000)
    async with channel(telegram_rate=3000) as running:
        yield running
        assert (await Student(telegram).say("/help")).rows


@fuzzing(60)
@given(updates())
async def test_an_odd_update_is_taken_or_passed_over(running, telegram, caplog, update):  # noqa: F811
    caplog.clear()
    await running.receive({"update_id": telegram.new_id(), **update})
    assert [it.exc_info for it in caplog.records] == []
