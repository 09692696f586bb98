from contextlib import closing

import httpx
import pytest

from bot.pictures.cache import PictureCache
from bot.server.app import create_app
from bot.system.settings import Settings
from tests.bot.channels.web.student import Student
from tests.browser import browser, new_device  # noqa: F401


@pytest.fixture
def visit(tutor):
    """Makes HTTP clients of one application in this process, each holding its cookie."""
    with closing(PictureCache(tutor.database)) as picture_cache:
        usual = create_app(tutor, picture_cache, Settings())

        async def visit(url="http://classroom.test:8000", ip="127.0.0.1", **settings):
            app = create_app(tutor, picture_cache, Settings(**settings)) if settings else usual
            transport = httpx.ASGITransport(app, raise_app_exceptions=False, client=(ip, 1))
            client = httpx.AsyncClient(transport=transport, base_url=url)
            await client.get("/")
            return client

        yield visit


@pytest.fixture
async def student(server, new_device):  # noqa: F811
    """A new visitor on a phone, who has just been greeted by a real server."""
    return await Student.arrive(await new_device(), server.start().url)
