import ssl
from contextlib import aclosing

import pytest
import trustme
from aiohttp import web
from aiohttp.test_utils import TestServer as Site

from bot.delivery.retries import TryAgain
from bot.telegram.api import Api
from tests.fake_telegram import TOKEN


@pytest.fixture
async def secure_api(tmp_path):
    """The address of a Bot API behind TLS, whose authority is in `tmp_path / "ca.pem"`."""

    async def answer(request):
        return web.json_response({"ok": True, "result": await request.json()})

    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    app = web.Application()
    app.router.add_post("/{bot}/{method}", answer)
    site = Site(app)
    await site.start_server(ssl=context)
    yield f"https://127.0.0.1:{site.port}"
    await site.close()


async def test_it_speaks_to_a_server_that_it_can_trust(secure_api, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    async with aclosing(Api(TOKEN, secure_api)) as api:
        assert await api.call("sendMessage", text="Zoë 🌿") == {"text": "Zoë 🌿"}


async def test_it_gives_the_token_to_no_other(secure_api):
    async with aclosing(Api(TOKEN, secure_api)) as api:
        with pytest.raises(TryAgain, match="certificate"):
            await api.call("getMe")


async def test_it_passes_by_a_proxy(telegram, monkeypatch):
    monkeypatch.setenv("http_proxy", "http://127.0.0.1:9")
    async with aclosing(Api(TOKEN, telegram.url)) as api:
        assert (await api.call("getMe"))["is_bot"]
