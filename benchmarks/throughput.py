"""Turns per CPU-second on Telegram, beside the peer.

The two take short rounds in alternation, so that whatever else the machine is doing slows both.
The first turns are reported apart: they pay for drawing the pictures that every class needs.
"""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
import uvloop
from rich.progress import track

from benchmarks.harness import console, cpu_seconds, report, serving, settle
from benchmarks.students import Crowd
from tests.fake_telegram import TOKEN, FakeTelegram
from tests.postgres import running_cluster

STUDENTS = 30
ROUND = 20  # turns by each student
FIRST_ROUNDS = 5


@dataclass
class Contestant:
    pid: int
    telegram: FakeTelegram
    other_pids: tuple[int, ...] = ()  # other processes that work for it

    def __post_init__(self) -> None:
        self.crowd = Crowd.on_telegram(self.telegram, STUDENTS)

    async def play_round(self) -> float:
        """Returns the CPU seconds that it took."""
        pids = self.pid, *self.other_pids
        before = sum(map(cpu_seconds, pids))
        await self.crowd.wander(ROUND)
        return sum(map(cpu_seconds, pids)) - before


@asynccontextmanager
async def tutor(*other_pids: int, **settings: str) -> AsyncIterator[Contestant]:
    async with FakeTelegram() as telegram, serving(**telegram.settings, **settings) as server:
        await settle(server)
        yield Contestant(server.process.pid, telegram, other_pids)


@asynccontextmanager
async def tutor_on_postgres() -> AsyncIterator[Contestant]:
    with running_cluster() as cluster, cluster.database() as url:
        async with tutor(cluster.process.pid, database_url=url) as contestant:
            yield contestant


@asynccontextmanager
async def peer() -> AsyncIterator[Contestant]:
    with TemporaryDirectory() as folder:
        async with FakeTelegram() as telegram:
            arguments = "-m", "benchmarks.peer", telegram.url, TOKEN, Path(folder, "peer.db")
            process = await asyncio.create_subprocess_exec(sys.executable, *arguments)
            try:
                await telegram.until(lambda: telegram.calls["getUpdates"])
                yield Contestant(process.pid, telegram)
            finally:
                process.kill()
                await process.wait()


async def compare(rounds: int) -> None:
    async with tutor() as ours, tutor_on_postgres() as shared, peer() as theirs:
        costs = [
            [await contestant.play_round() for contestant in (ours, shared, theirs)]
            for _ in track(range(FIRST_ROUNDS + rounds), "Taking turns", transient=True)
        ]
    rows = []
    for name, part in ("First", costs[:FIRST_ROUNDS]), ("Next", costs[FIRST_ROUNDS:]):
        turns = len(part) * ROUND * STUDENTS
        *mine, other = (turns / sum(seconds) for seconds in zip(*part, strict=True))
        beside = (f"{rate:,.0f} ({rate / other:.2f}×)" for rate in mine)
        rows.append((f"{name} {turns:,}", *beside, f"{other:,.0f}"))
    title = f"Turns per CPU-second, {STUDENTS} students"
    report(title, ("Turns", "labeltutor", "On PostgreSQL", "aiogram peer"), rows)
    turns = len(costs) * ROUND * STUDENTS
    calls = [contestant.telegram.calls.total() / turns for contestant in (ours, theirs)]
    console.print("Bot API calls a turn: {:.2f} and {:.2f}".format(*calls))


def main(rounds: Annotated[int, typer.Option(min=1)] = 10) -> None:
    uvloop.run(compare(rounds))


if __name__ == "__main__":
    typer.run(main)
