"""Someone sends too much, while a class is at work."""

import asyncio
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import aiohttp
import psutil
import pytest
from limits import RateLimitItemPerHour

from bot.channels.telegram import rate_limits as telegram_limits
from bot.channels.web import rate_limits as web_limits
from bot.web.pages import HttpError
from dialogue.turn.replies import MAX_TEXT
from tests.data.school.rosters.lists import workbook
from tests.fake_telegram import Student
from tests.faults.classroom import MARK, Browser, until
from tests.faults.sizes import size

MEGABYTE = 2**20
MOST_MEMORY = 450 * MEGABYTE  # the reader's model loads meanwhile, and is most of this


@asynccontextmanager
async def flood(name, classroom, server):
    """The class is answered throughout, and the server's memory stays under its cap."""
    process, peak, longest = psutil.Process(server.process.pid), 0, 0

    async def watch():
        nonlocal peak, longest
        while True:
            began = time.monotonic()
            await classroom.goes_on()
            peak = max(peak, process.memory_info().rss)
            longest = max(longest, time.monotonic() - began)

    async with asyncio.TaskGroup() as tasks:
        watching, began = tasks.create_task(watch()), time.monotonic()
        yield
        await classroom.goes_on()
        watching.cancel()
    took = time.monotonic() - began
    print(f"{name}: {took:.1f} s, {peak // MEGABYTE} MB, longest pause {longest:.1f} s")
    assert peak < MOST_MEMORY
    assert {status for it in classroom.browsers for status in it.statuses} == {200}


async def hammer(times, request):
    """Make a request many times, 20 at once, and count its statuses."""
    statuses, tries = Counter(), iter(range(times))

    async def work():
        for _ in tries:
            status = await request()
            statuses[status] += 1

    await asyncio.gather(*(work() for _ in range(20)))
    return statuses


@pytest.mark.parametrize("rate", [30])
async def test_floods_are_refused_and_the_class_goes_on(classroom, server, telegram, http):
    for text, times in [(MARK.ljust(MAX_TEXT, "a"), 100), *size([], [(MARK, 10_000)])]:
        async with flood("One browser", classroom, server):
            flooder = Browser(http, server.url)
            statuses = await hammer(times, lambda: flooder.post(text=text))  # noqa: B023
        assert set(statuses) == {200, 429}
        assert len(classroom.transcript(flooder.address, "student")) == statuses[200]

    async with flood("Guests", classroom, server):
        guests = size(100, 10_000)
        statuses = await hammer(guests, lambda: Browser(http, server.url).post(text=MARK))
    assert statuses[200] == min(guests, web_limits.GUESTS.amount - len(classroom.browsers) - 2)
    assert statuses[429] == guests - statuses[200]

    date = int(time.time()) + 600  # so that all count in one minute, which the class is not in
    async with flood("One Telegram chat", classroom, server):
        for _ in range(size(200, 10_000)):
            last = Student(telegram, 101).send(text=MARK, date=date)
        await until(lambda: last not in telegram.updates)
    assert len(classroom.transcript("101", "student")) == telegram_limits.INPUTS.amount

    async with flood("Telegram newcomers", classroom, server):
        crowd = range(1000, 1000 + size(700, 10_000))
        for id in crowd:
            last = Student(telegram, id).send(text=MARK, date=date + 60)
        await until(lambda: last not in telegram.updates)
    heard = sum(len(classroom.transcript(str(id), "student")) for id in crowd)
    assert heard == telegram_limits.NEWCOMERS.amount
    await classroom.end()


async def send_endlessly(server, head, piece):
    """Send a request that goes on for 100 MB. Returns the status, or None if it was cut off."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    answer = asyncio.create_task(reader.readline())
    with suppress(ConnectionError):
        writer.write(head)
        for _ in range(100 * MEGABYTE // len(piece)):
            if answer.done():
                break
            writer.write(piece)
            await writer.drain()
            await asyncio.sleep(0)
        else:
            pytest.fail("The server took it all.")
    writer.close()
    with suppress(ConnectionError):
        return int((await answer or b"HTTP 0").split()[1]) or None
    return None


def swollen_workbook():
    """A workbook of under 1 MB, with a cell of 500 MB."""
    swollen = BytesIO()
    with (
        ZipFile(BytesIO(workbook(a=[[MARK]]))) as real,
        ZipFile(swollen, "w", ZIP_DEFLATED) as book,
    ):
        for name in real.namelist():
            before, mark, after = real.read(name).partition(MARK.encode())
            with book.open(name, "w") as part:
                part.write(before + mark)
                for _ in range(size(50, 500) if mark else 0):
                    part.write(b"a" * MEGABYTE)
                part.write(after)
    return swollen.getvalue()


async def test_huge_and_deep_requests_are_refused(
    classroom, server, http, school, teacher, school_class
):
    post = b"POST /chat/inputs HTTP/1.1\r\nHost: tutor\r\nContent-Type: application/json\r\n"
    block = MARK.encode().ljust(0x10000, b"a")
    chunked = post + b"Transfer-Encoding: chunked\r\n\r\n"
    async with flood("Endless requests", classroom, server):
        for head, piece, status in [
            (b"GET /", block, 400),
            (post + b"Long: ", block, 400),
            (post, b"Many: a\r\n" * 7000, 400),
            (chunked + b"0\r\nTrailer: ", block, 400),
            (chunked, b"10000\r\n" + block + b"\r\n", 413),
            (post + b"Content-Length: 10000000000\r\n\r\n", block, 413),
        ]:
            assert await send_endlessly(server, head, piece) in (status, None)
        for deep in ("[" * 100_000, '{"a":' * 30_000, f'{{"after": {"9" * 100_000}}}'):
            json = {"content-type": "application/json"}
            async with http.post(f"{server.url}/chat/inputs", data=deep, headers=json) as answer:
                assert answer.status in (400, 422)

    lessons, roster = "lessons/new", f"classes/{school_class.id}/roster"
    doubling = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    async with flood("Uploads", classroom, server):
        for page, content in [
            (lessons, f"{MARK}: {'[' * 100_000}".encode()),
            (lessons, f"a0: &a0 {MARK}\n{doubling}".encode()),
            (roster, await asyncio.to_thread(swollen_workbook)),
            (roster, f"{MARK}\n".encode() * 2_000_000),
        ]:
            form = aiohttp.FormData()
            form.add_field(
                "file" if page == roster else "lesson_file", BytesIO(content), filename=MARK
            )
            address, cookies = f"{server.url}/teacher/{page}", school.cookies(teacher)
            async with http.post(address, data=form, cookies=cookies) as answer:
                assert answer.status == 422, page
    await classroom.end()


async def test_guests_are_counted_by_network_and_not_by_ipv6_address(database, monkeypatch):
    monkeypatch.setattr(web_limits, "GUESTS", RateLimitItemPerHour(1))
    limits = web_limits.Rates(database)
    for ip in ("2001:db8::1", "2001:db8:0:1::1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"):
        await limits.admit(ip, ip, 0)
    for ip in ("2001:db8::2", "192.0.2.1"):
        with pytest.raises(HttpError):
            await limits.admit(ip, ip, 0)


async def test_a_guest_who_sends_several_at_once_is_counted_once(database, monkeypatch):
    monkeypatch.setattr(web_limits, "GUESTS", RateLimitItemPerHour(2))
    limits = web_limits.Rates(database)
    await asyncio.gather(*(limits.admit(it, "192.0.2.1", 0) for it in ["ada"] * 5 + ["ben"]))
    with pytest.raises(HttpError):
        await limits.admit("cy", "192.0.2.1", 0)
