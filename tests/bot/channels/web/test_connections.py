import asyncio
import resource
from contextlib import closing

import psutil
import pytest
from fastapi import FastAPI, Request

from bot.server.process import listen, web_server
from tests.server import Server

POST = b"POST / HTTP/1.1\r\nHost: tutor\r\nContent-Length: 4\r\n\r\n"


@pytest.fixture
async def connection(monkeypatch):
    """To a server that takes longer to answer than it will wait for a request."""
    monkeypatch.setattr("bot.server.http_limits.PATIENCE", 0.3)
    app = FastAPI()

    @app.post("/")
    async def answer(request: Request):
        async for _ in request.stream():
            pass
        await asyncio.sleep(0.6)

    with listen("127.0.0.1", 0) as listener:
        server = web_server(app)
        serving = asyncio.create_task(server.serve([listener]))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        yield reader, writer
        writer.close()
        server.should_exit = True
        await serving


@pytest.mark.parametrize("sent", [b"", POST[:20], POST + b"ha"])
@pytest.mark.expects_fault("ClientDisconnect")
async def test_a_request_that_never_ends_is_dropped(connection, sent):
    reader, writer = connection
    writer.write(sent)
    assert await asyncio.wait_for(reader.read(), 30) == b""


async def test_a_slow_answer_is_not(connection):
    reader, writer = connection
    writer.write(POST + b"full")
    assert b" 200 " in await reader.readline()


def test_the_server_makes_room_for_a_school_s_tabs(tmp_path):
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    with closing(Server(tmp_path)) as server:
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
        try:
            server.start()
        finally:
            resource.setrlimit(resource.RLIMIT_NOFILE, limits)
        allowed, _ = psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)
    assert allowed == min(10_240, limits[1])
