"""Updates that Telegram brings to the web server."""

import asyncio
from contextlib import asynccontextmanager

import httpx
import pytest

from bot.channels.telegram.webhook import Webhook
from bot.server.app import create_app
from bot.system.errors import UserError
from bot.system.settings import Settings
from data.storage.database import StorageError
from tests.fake_telegram import TOKEN, Student
from tests.fake_telegram.webhook import SECRET_HEADER


@pytest.fixture
def process(channel, tutor, picture_cache, telegram):
    """A server's client that knows the secret. The address that it registers leads nowhere."""

    @asynccontextmanager
    async def process(webhook=True):
        app = create_app(tutor, picture_cache, Settings())
        async with channel(telegram_webhook=webhook, public_url=telegram.url) as running:
            app.state.telegram = running
            headers = {SECRET_HEADER: "none"}
            if webhook:
                headers[SECRET_HEADER] = (await telegram.until(lambda: telegram.webhook)).secret
            transport = httpx.ASGITransport(app)
            yield httpx.AsyncClient(transport=transport, base_url=telegram.url, headers=headers)

    return process


async def post(client, **request):
    return (await client.post("/telegram/webhook", **request)).status_code


async def test_any_process_receives_and_one_delivers(process, telegram, stored):
    sam = Student(telegram)
    async with process() as first, process() as second:
        assert telegram.webhook.url == f"{telegram.url}/telegram/webhook"
        updates = [sam.send(text="/help"), sam.send(text="/privacy")]
        for client in (second, first):
            for update in updates:
                assert await post(client, json=update) == 200
            assert stored.heard == ["/help", "/privacy"]
        await stored.delivered()
    assert [it.text for it in sam.messages] == stored.said
    assert (telegram.calls["setWebhook"], telegram.calls["getUpdates"]) == (1, 0)


async def test_only_an_update_with_the_secret_is_taken(process, telegram, stored):
    update = Student(telegram).send(text="/help")
    async with process() as client:
        for body in (b"", b"[]", b"{}", b'{"update_id": "1"}', b"\xff", b"[" * 100_000):
            assert await post(client, content=body) == 400
        secret = client.headers.pop(SECRET_HEADER)
        assert await post(client, json=update) == 403
        for wrong in (b"", secret[:-1].encode(), TOKEN.encode(), b"\xe9"):
            assert await post(client, json=update, headers={SECRET_HEADER: wrong}) == 403
    assert stored.heard == []


async def test_a_bot_that_polls_has_no_webhook(process, telegram):
    async with process(webhook=False) as client:
        assert await post(client, json={"update_id": 1}) == 404


@pytest.mark.expects_fault("Cannot store a Telegram message")
async def test_what_is_not_stored_is_not_acknowledged(process, telegram, database, monkeypatch):
    async def full_disk(*_):
        raise StorageError("database or disk is full")

    sam = Student(telegram)
    update = sam.send(text="/help")
    async with process() as client:
        with monkeypatch.context() as patch:
            patch.setattr("bot.server.service_routes._UPDATE_TIME", 0.1)
            patch.setattr(database, "write", full_disk)
            statuses = await asyncio.gather(*(post(client, json=update) for _ in range(3)))
            assert {*statuses, await post(client, json=update)} == {503}
        assert await post(client, json=update) == 200
    assert sum("can't save" in it.text for it in sam.messages) == 1
    assert sum(bool(it.rows) for it in sam.messages) == 1


@pytest.mark.parametrize(
    ("site", "api"),
    [
        (None, "http://127.0.0.1:8081"),
        ("http://tutor.school.example", "http://127.0.0.1:8081"),
        ("http://127.0.0.1:8000", "https://api.telegram.example"),
    ],
)
def test_an_address_that_telegram_cannot_use_is_refused(site, api):
    with pytest.raises(UserError, match="LABELTUTOR_PUBLIC_URL to the https"):
        Webhook.of(Settings(public_url=site, telegram_api=api), TOKEN)


def test_each_bot_has_a_secret_of_its_own():
    settings = Settings(public_url="https://tutor.school.example")
    ours, theirs = Webhook.of(settings, TOKEN), Webhook.of(settings, "1:other")
    assert ours.url == "https://tutor.school.example/telegram/webhook"
    assert not ours.admits(theirs.secret)
    assert TOKEN.partition(":")[2] not in ours.secret


async def test_the_secret_stays_out_of_the_log(process, telegram, caplog):
    telegram.fail("setWebhook", "garbage")
    async with process() as client:
        assert "will keep trying" in caplog.text
        assert client.headers[SECRET_HEADER] not in caplog.text
