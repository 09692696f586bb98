"""What a teacher's export costs in time and memory, and what it does to students' replies."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import Annotated

import aiohttp
import psutil
import typer
import uvloop
from sqlalchemy import insert

from benchmarks.harness import console, median_and_99th, report, serving
from benchmarks.students import WebChat
from bot.catalogue import load_lessons
from bot.demo import populate
from bot.tutor import Tutor
from bot.web.security import digest
from data.database import Database
from data.school.classes import add_class
from data.school.sessions import open_session
from data.tables.school import teachers
from tests.server import Server

CLASS_SIZE = 30
FORMATS = ("xlsx", "html", "csv", "canvas")
_PAUSE = 0.02  # seconds between one student's messages, and between looks at memory


async def add_school(server: Server, classes: int) -> dict[str, str]:
    """A teacher whose students have done every lesson. Returns that teacher's cookies."""
    with closing(Database(server.settings["database_url"])) as database:
        tutor, secret = Tutor(database, load_lessons()), secrets.token_hex(32)
        now = tutor.clock()
        with database.writing() as connection:
            row = {"name": "Teacher", "login": "teacher", "password_hash": "-", "created_at": now}
            teacher = connection.scalars(insert(teachers).returning(teachers.c.id), row).one()
            open_session(connection, teacher, digest(secret), now)
            made = [add_class(connection, f"7{n}", "UTC", now, teacher) for n in range(classes)]
        await populate(tutor, [it.id for it in made], CLASS_SIZE)
    return {"labeltutor-teacher": secret}


async def download(session: aiohttp.ClientSession, cookies: dict[str, str], format: str) -> int:
    async with session.post("/teacher/export", data={"format": format}, cookies=cookies) as file:
        assert "content-disposition" in file.headers
        return sum([len(piece) async for piece in file.content.iter_any()])


def children_cpu(server: Server) -> float:
    used = psutil.Process(server.process.pid).cpu_times()
    return used.children_user + used.children_system


async def watch(
    server: Server, session: aiohttp.ClientSession, work: asyncio.Task[object]
) -> tuple[list[float], int]:
    """Until the work is done: each reply's time, and the most memory in the server's children."""
    replies: list[float] = []
    peak = 0
    while not work.done():
        if len(replies) % 100 == 0:  # before one student would be told to slow down
            chat = await WebChat(session).open()
        start = time.perf_counter()
        await chat.say("/help")
        replies.append(time.perf_counter() - start)
        with suppress(psutil.NoSuchProcess):
            children = psutil.Process(server.process.pid).children()
            peak = max(peak, sum(it.memory_info().rss for it in children))
        await asyncio.sleep(_PAUSE)
    return replies, peak


async def measure(classes: int) -> list[Sequence[object]]:
    students = classes * CLASS_SIZE
    async with (
        serving() as server,
        aiohttp.ClientSession(
            server.url, cookie_jar=aiohttp.DummyCookieJar(), raise_for_status=True
        ) as session,
    ):
        cookies = await add_school(server, classes)
        replies, _ = await watch(server, session, asyncio.create_task(asyncio.sleep(3)))
        rows: list[Sequence[object]] = [(students, "none", *[""] * 4, *median_and_99th(replies))]
        for format in FORMATS:
            start, used = time.perf_counter(), children_cpu(server)
            work = asyncio.create_task(download(session, cookies, format))
            replies, peak = await watch(server, session, work)
            seconds = time.perf_counter() - start, children_cpu(server) - used
            took = (f"{it:.1f} s" for it in seconds)
            sizes = (f"{size / 1e6:.1f} MB" for size in (work.result(), peak))
            rows.append((students, format, *took, *sizes, *median_and_99th(replies)))
    return rows


def main(
    classes: Annotated[int, typer.Option(min=1)] = 5,
    times: Annotated[int, typer.Option(min=1, help="How much larger the second school is.")] = 10,
) -> None:
    rows: list[Sequence[object]] = []
    for amount in sorted({classes, classes * times}):
        with console.status(f"{amount} classes"):
            rows += uvloop.run(measure(amount))
    columns = "Students", "Export", "Time", "CPU", "File", "Memory", "Median reply", "99th"
    report("Exports of all of a teacher's classes, and replies meanwhile", columns, rows)


if __name__ == "__main__":
    typer.run(main)
