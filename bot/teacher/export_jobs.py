"""Making exports while the server runs, without keeping any student waiting."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from bot.pictures.draw import draw
from bot.system.subprocess_limits import SubprocessLimits
from data.exports.export import Contents, Export, ExportRequest, log_export, require_still_allowed
from data.storage.database import Database
from data.storage.temporary_folders import temporary_folder

# In a thread, an export would take turns with the event loop, and every reply would be slow.
_PROCESS = SubprocessLimits(seconds=600, megabytes=1000, advice="Export less at a time.")
_WAITERS = ThreadPoolExecutor(2, "exports")  # so many at once; the rest wait their turn


async def make_export(database: Database, request: ExportRequest) -> BinaryIO:
    """The finished file, which is on disk until it is closed."""
    url = database.url.render_as_string(hide_password=False)
    await database.write(log_export, request)
    file, contents = await asyncio.get_running_loop().run_in_executor(_WAITERS, _make, url, request)
    with ExitStack() as undo:
        undo.enter_context(file)
        await database.read(require_still_allowed, request, contents)
        undo.pop_all()
    return file


def _make(url: str, request: ExportRequest) -> tuple[BinaryIO, Contents]:
    with temporary_folder() as folder:
        path = folder / "export"
        contents = _PROCESS.call(partial(_write, url, request, path))
        file = TemporaryFile()  # noqa: SIM115 - Windows cannot remove a folder with an open file
        with path.open("rb") as made:
            shutil.copyfileobj(made, file)
    file.seek(0)
    return file, contents


def _write(url: str, request: ExportRequest, path: Path) -> Contents:
    with closing(Database(url)) as database, database.reading() as view, path.open("wb") as file:
        return Export(view, request, draw).write(file)
