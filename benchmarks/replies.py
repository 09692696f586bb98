"""How long a student waits for a reply, on Telegram (with pacing off) and in the web chat."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager

import uvloop

from benchmarks.harness import console, median_and_99th, report, serving, settle, web_session
from benchmarks.students import Crowd, Timing, WebChat
from tests.fake_telegram import FakeTelegram

CROWDS = ((30, 60, 0.3), (1000, 8, 10))  # students, turns by each, and mean seconds between them
CLASS = 30


@asynccontextmanager
async def on_telegram(students: int) -> AsyncIterator[Crowd]:
    async with FakeTelegram() as telegram, serving(**telegram.settings) as server:
        await settle(server)
        yield Crowd.on_telegram(telegram, students)


@asynccontextmanager
async def in_the_web_chat(students: int) -> AsyncIterator[Crowd]:
    async with (
        serving() as server,
        web_session(server, limit=0, keepalive_timeout=2) as session,
        asyncio.TaskGroup() as tabs,
    ):
        await settle(server)
        chats = [await WebChat(session).open() for _ in range(students)]
        looking = [tabs.create_task(chat.keep_looking()) for chat in chats]
        yield Crowd(chats)
        for task in looking:
            task.cancel()


def rows(timings: Sequence[Timing]) -> Iterator[tuple[object, ...]]:
    for kind, picture in ("text", False), ("picture", True):
        seconds = [timing.seconds for timing in timings if timing.picture == picture]
        yield kind, len(seconds), *median_and_99th(seconds)


async def new_pictures(crowd: Crowd, lesson: str, point: str) -> str:
    """The wait of the last student, when all try a different point at once."""
    chats = [student.chat for student in crowd.students]
    for text in (f"/lab {lesson}", "/features bill length and body mass", "/train"):
        await asyncio.gather(*(chat.say(text) for chat in chats))
    start = time.perf_counter()
    tries = (chat.say(f"/try {point.format(n)}") for n, chat in enumerate(chats))
    assert all(seen.picture for seen in await asyncio.gather(*tries))
    return f"{1000 * (time.perf_counter() - start):.0f} ms"


async def main() -> None:
    waits, pictures = [], []
    for channel, crowd_of in ("Telegram", on_telegram), ("Web chat", in_the_web_chat):
        with console.status(channel):
            for students, turns, pause in CROWDS:
                async with crowd_of(students) as crowd:
                    timings = await crowd.wander(turns, pause)
                waits += [(channel, students, f"{pause:g} s", *row) for row in rows(timings)]
            async with crowd_of(CLASS) as crowd:
                leaves = await new_pictures(crowd, "leaves", "2.{:02} 3")
                penguins = await new_pictures(crowd, "penguins", "45 40{:02}")
                pictures.append((channel, leaves, penguins))
    columns = ("Channel", "Students", "Act every", "Reply", "Turns", "Median", "99th percentile")
    report("Reply time", columns, waits)
    report(f"{CLASS} different new pictures at once", ("Channel", "Leaves", "Penguins"), pictures)


if __name__ == "__main__":
    uvloop.run(main())
