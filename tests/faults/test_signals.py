"""The server is killed, or told to stop, while a class is at work."""

import asyncio
import time
from random import Random

import pytest

from tests.faults.sizes import size

pytestmark = pytest.mark.parametrize("mode", ["polling", "webhook"])


async def test_nothing_is_lost_or_doubled_by_kills(classroom, server, mode):
    random, classroom.thinking = Random(mode), 0.1
    for _ in range(size(2, 100)):
        await classroom.goes_on()
        await asyncio.sleep(random.uniform(0, 0.4))
        server.kill()
        await asyncio.to_thread(server.start)
    await classroom.end()


async def test_sigterm_ends_the_server_cleanly(classroom, server):
    for _ in range(size(1, 5)):
        await classroom.goes_on()
        began = time.monotonic()
        assert await asyncio.to_thread(server.stop) == 0
        print(f"Stopped in {time.monotonic() - began:.1f} s")
        await asyncio.to_thread(server.start)
    await classroom.end()
