"""An export that is overtaken: by an erasure, a move, or the end of the server."""

import asyncio
import os
import signal
import time
from contextlib import suppress

import httpx
import psutil
import pytest
from sqlalchemy import insert, select

from bot.teacher import export_jobs
from data.storage.tables.audit import log_entries
from data.storage.tables.chat import messages
from tests.server import PATIENCE

SECRET = "my grandmother keeps quokkas"


@pytest.fixture
async def ada(school, school_class):
    ada = await school.join(school_class, "Ada")
    await ada.say(SECRET)
    return ada


@pytest.fixture
def overtake(school, teacher, school_class, ada, client):
    async def overtake(how):
        here = f"/teacher/students/{ada.id}"
        (said,) = school.rows(select(messages.c.id).filter_by(text=SECRET))
        elsewhere = school.add_class(school.add_teacher("Mr Hale"), "8A")
        address, form = {
            "erase": (f"{here}/erase", {"typed": "erase"}),
            "move": (f"{here}/move", {"to": elsewhere.code, "confirm": "yes"}),
            "remove a message": (f"{here}/messages/{said.id}", {"remove": "true"}),
            "sign out": ("/teacher/sign-out", {}),
        }[how]
        assert (await client.post(address, data=form)).status_code == 200

    return overtake


def exports_logged(school):
    return school.rows(select(log_entries.c.student).filter_by(action="export"))


def lengthen_chat(school, student):
    row = {"student_id": student, "role": "student", "at": school.tutor.clock()}
    with school.database.writing() as connection:
        connection.execute(insert(messages), [row | {"text": "quokka " * 30}] * 20_000)


@pytest.mark.parametrize("how", ["erase", "move", "remove a message", "sign out"])
async def test_a_download_is_logged_first_and_withheld_once_the_right_has_gone(
    school, ada, client, overtake, how, monkeypatch
):
    loop, make = asyncio.get_running_loop(), export_jobs._make

    def make_and_be_overtaken(*arguments):
        made = make(*arguments)
        asyncio.run_coroutine_threadsafe(overtake(how), loop).result()
        return made

    monkeypatch.setattr(export_jobs, "_make", make_and_be_overtaken)
    response = await client.post("/teacher/export", data={"format": "csv"})
    assert SECRET not in response.text
    assert ("Sign in" if how == "sign out" else "Export again") in response.text
    assert exports_logged(school) == [(ada.id,)]


@pytest.mark.parametrize(("how", "options"), [("erase", ["--output", "out.csv"]), ("move", [])])
async def test_the_command_writes_nothing_once_the_right_has_gone(
    school, school_class, ada, overtake, server, how, options
):
    lengthen_chat(school, ada.id)
    printed, errors = server.folder / "printed", server.folder / "errors"
    with printed.open("wb") as out, errors.open("wb") as err:
        command = server.spawn(
            "export", "--class", school_class.code, *options, stdout=out, stderr=err
        )
    with command:
        while not exports_logged(school):
            assert command.poll() is None
        await asyncio.sleep(0.02)  # for it to let go of the writer's lock
        command.send_signal(signal.SIGSTOP)
        try:
            await overtake(how)
        finally:
            command.send_signal(signal.SIGCONT)
    assert (command.returncode, printed.stat().st_size) == (1, 0)
    assert "Export again" in errors.read_text()
    assert not (server.folder / "out.csv").exists()


async def test_a_killed_servers_drafts_are_cleared_at_the_next_start(
    school, teacher, ada, server, monkeypatch
):
    def drafts():
        with suppress(FileNotFoundError):
            return [file for file in temporary.rglob("export") if file.stat().st_size]

    def wait_until(condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.005)

    (temporary := server.folder / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    lengthen_chat(school, ada.id)
    server.start()
    async with httpx.AsyncClient(cookies=school.cookies(teacher), timeout=PATIENCE) as browser:
        sent = browser.post(f"{server.url}/teacher/export", data={"format": "csv"})
        download = asyncio.create_task(sent)
        await asyncio.to_thread(wait_until, drafts)
        (writer,) = psutil.Process(server.process.pid).children()
        os.kill(writer.pid, signal.SIGSTOP)
        server.run("erase", "--student", ada.id, "--yes", check=False)
        assert drafts(), "one that is in use is left alone"
        server.kill()
        writer.kill()
        with pytest.raises(httpx.TransportError):
            await download
    server.start()
    assert list(temporary.glob("labeltutor*")) == []
