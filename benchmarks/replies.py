"""How long a student waits for a reply, on Telegram (with pacing off) and in the web chat."""

from collections.abc import Iterator, Sequence
from typing import Annotated

import aiohttp
import typer
import uvloop

from benchmarks.harness import console, median_and_99th, report, serving
from benchmarks.students import Crowd, Timing, WebChat
from tests.fake_telegram import FakeTelegram


async def on_telegram(students: int, turns: int, pause: float) -> list[Timing]:
    async with FakeTelegram() as telegram, serving(**telegram.settings):
        await telegram.until(lambda: telegram.calls["getUpdates"])
        return await Crowd.on_telegram(telegram, students).wander(turns, pause)


async def in_the_web_chat(students: int, turns: int, pause: float) -> list[Timing]:
    async with (
        serving() as server,
        aiohttp.ClientSession(
            server.url,
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=2),
            cookie_jar=aiohttp.DummyCookieJar(),
            raise_for_status=True,
        ) as session,
    ):
        crowd = Crowd([await WebChat(session).open() for _ in range(students)])
        return await crowd.wander(turns, pause)


def rows(channel: str, timings: Sequence[Timing]) -> Iterator[tuple[object, ...]]:
    for kind, picture in ("text", False), ("picture", True):
        seconds = [timing.seconds for timing in timings if timing.picture == picture]
        if len(seconds) > 1:
            yield channel, kind, len(seconds), *median_and_99th(seconds)


def main(
    students: Annotated[int, typer.Option(min=1)] = 30,
    turns: Annotated[int, typer.Option(min=1, help="By each student.")] = 50,
    pause: Annotated[float, typer.Option(min=0, help="Mean seconds between turns.")] = 0.3,
) -> None:
    results: list[tuple[object, ...]] = []
    for channel, measure in ("Telegram", on_telegram), ("Web chat", in_the_web_chat):
        with console.status(channel):
            results += rows(channel, uvloop.run(measure(students, turns, pause)))
    title = f"Reply time, {students:,} students who each act every {pause:g} s"
    report(title, ("Channel", "Reply", "Turns", "Median", "99th percentile"), results)


if __name__ == "__main__":
    typer.run(main)
