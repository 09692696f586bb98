import csv
import json
import signal
import socket
import subprocess
import sys
from importlib.metadata import version

import httpx
import pytest

from tests.bot.sums import ADA, BEN, say


def test_the_version(server):
    assert server.run("--version").stdout == f"labeltutor {version('labeltutor')}\n"


def test_help_loads_no_large_library():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.split()[-1] for line in result.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"sqlalchemy", "pydantic", "fastapi", "uvicorn", "telegram", "rich"}


def test_lessons_are_listed_for_people_and_for_programs(server, lessons):
    rows = map(json.loads, server.run("lesson", "list", "--json").stdout.splitlines())
    assert [row["id"] for row in rows] == list(lessons)
    assert lessons["leaves"].summary in server.run("lesson", "list").stdout


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_the_server_gives_its_address_and_stops_cleanly(server, stop):
    server.start()
    with httpx.Client() as browser:
        assert browser.get(server.url).status_code == 200
        assert server.stop(stop) == 0
    address, first_teacher, saved = server.output.splitlines()
    assert address == f"labeltutor is running at {server.url} (Ctrl-C stops it)"
    assert first_teacher.startswith("To become the first teacher")
    assert saved == f"Work is saved in {server.database_path}"
    assert [file.name for file in server.folder.glob("*.db-wal")] == []


@pytest.mark.expects_fault("timeout graceful shutdown exceeded")
def test_a_stalled_browser_cannot_keep_the_server_running(server):
    server.start()
    with socket.create_connection(("127.0.0.1", server.port)) as browser:
        browser.sendall(
            b"POST /chat/inputs HTTP/1.1\r\nHost: localhost\r\nSec-Fetch-Site: same-origin\r\n"
            b"Content-Length: 50\r\nExpect: 100-continue\r\n\r\n"
        )
        assert b"100 Continue" in browser.recv(100)
        assert server.stop() == 0
    assert "File" not in server.output


def test_the_default_database_is_in_the_users_data_folder(server):
    server.settings["database_url"] = None
    server.run("chat")
    assert (server.folder / "labeltutor" / "labeltutor.db").is_file()


async def test_an_export_replaces_a_file_in_the_format_of_its_name(server, tutor):
    await say(tutor, ADA, "hello")
    ben = await say(tutor, BEN, "Zoë")
    file = server.folder / "Ben.CSV"
    file.write_text("last week")

    assert server.run("export", "--student", ben.student, "--output", file).stdout == ""
    with file.open(encoding="utf-8-sig", newline="") as opened:
        rows = [(row["name"], row["role"], row["text"]) for row in csv.DictReader(opened)]
    assert rows == [("Ben", "student", "Zoë"), ("Ben", "tutor", ben.turn.reply.text)]
    assert file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("command", [["chat"], ["export", "--all"]])
async def test_a_closed_pipe_ends_a_command_quietly(server, tutor, command):
    await say(tutor, ADA, "hello")
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with server.spawn(*command, **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
