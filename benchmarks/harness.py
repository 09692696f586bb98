"""What the benchmarks share: a server to measure, its CPU time, and a way to report."""

import asyncio
import statistics
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp
import psutil
from rich.console import Console
from rich.table import Table

from tests.server import Server

console = Console()


@asynccontextmanager
async def serving(**settings: object) -> AsyncIterator[Server]:
    """`labeltutor serve` on an empty database."""
    with TemporaryDirectory() as folder:
        server = Server(folder, guest_mb_total=100_000, **settings)  # its students are guests
        try:
            yield await asyncio.to_thread(server.start)
        except TimeoutError as silence:
            raise RuntimeError(f"The server stopped answering:\n{server.output}") from silence
        finally:
            await asyncio.to_thread(server.close)


def web_session(server: Server, **connector: Any) -> aiohttp.ClientSession:
    """A client that keeps no cookies, so that many students can share it."""
    return aiohttp.ClientSession(
        server.url,
        connector=aiohttp.TCPConnector(**connector),
        cookie_jar=aiohttp.DummyCookieJar(),
        raise_for_status=True,
        timeout=aiohttp.ClientTimeout(),
    )


def cpu_seconds(pid: int) -> float:
    """The CPU time used so far by a process and by all its descendants, living or not."""
    process = psutil.Process(pid)
    family = [member.cpu_times() for member in (process, *process.children(recursive=True))]
    return sum(cpu.user + cpu.system + cpu.children_user + cpu.children_system for cpu in family)


def megabytes_in_use(server: Server) -> float:
    """The memory of the server, with the processes that make its exports."""
    process, total = psutil.Process(server.process.pid), 0
    for member in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += member.memory_info().rss
    return total / 1e6


async def settle(server: Server) -> None:
    """Wait until a new server has finished readying the reader."""
    await asyncio.sleep(1.5)
    while True:
        before = cpu_seconds(server.process.pid)
        await asyncio.sleep(0.5)
        if cpu_seconds(server.process.pid) - before < 0.05:
            return


def median_and_99th(seconds: Sequence[float]) -> tuple[str, str]:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return f"{1000 * cuts[49]:.0f} ms", f"{1000 * cuts[98]:.0f} ms"


def report(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*columns, title=title, title_justify="left")
    for row in rows:
        table.add_row(*map(str, row))
    console.print(table)
