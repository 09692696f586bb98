"""The disk fills, or another process holds the database's lock."""

import asyncio
import resource
from contextlib import contextmanager
from itertools import product

import pytest

from tests.faults.classroom import until
from tests.faults.sizes import size
from tests.server import PATIENCE


@contextmanager
def full_disk(server, _):
    """The server may write only the first few pages of any file."""
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (20_000, usual[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


def held_lock(_, database):
    return database.writing()


async def health_becomes(http, server, status):
    async with asyncio.timeout(PATIENCE):
        while True:
            async with http.get(f"{server.url}/health") as answer:
                if answer.status == status:
                    return await answer.json()
            await asyncio.sleep(0.1)


@pytest.mark.parametrize(
    ("fault", "mode"),
    size(
        [(full_disk, "webhook"), (held_lock, "polling")],
        list(product([full_disk, held_lock], ["polling", "webhook"])),
    ),
)
@pytest.mark.expects_fault("Cannot store a Telegram message", "Housekeeping failed")
async def test_everyone_is_told_and_the_server_recovers(classroom, server, database, http, fault):
    assert await health_becomes(http, server, 200) == {"database": "ok"}
    with fault(server, database):
        assert await health_becomes(http, server, 503) == {"database": "unavailable"}
        await until(lambda: all(it.statuses[503] for it in classroom.browsers))
        await until(lambda: all(map(was_told, classroom.phones)))
        turns = classroom.turns(classroom.browsers)
        await asyncio.sleep(size(0.2, 40))
        assert classroom.turns(classroom.browsers) == turns
        async with http.get(server.url) as page:
            assert page.status == 200
    await classroom.goes_on()
    await health_becomes(http, server, 200)
    await classroom.end()
    assert [was_told(it) for it in classroom.phones] == [1] * len(classroom.phones)


def was_told(phone):
    return sum("can't save" in message.text for message in phone.messages)
