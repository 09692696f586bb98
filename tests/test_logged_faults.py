"""The suite notices a fault that is only logged."""

import re
import subprocess
import sys

from tests.server import PATIENCE

TESTS = """
import sqlite3
import time
from contextlib import closing

import pytest

from data.storage.turns import Sender
from dialogue.turn.replies import Text


@pytest.fixture
async def apology(tutor, monkeypatch):
    monkeypatch.setattr("bot.channels.turn_service.take_turn", lambda *arguments: 1 / 0)
    await tutor.take(Sender("web", "ada"), "1", Text("hello"))


def test_undeclared(apology): ...


@pytest.mark.expects_fault("A turn of student")
def test_declared(apology): ...


@pytest.mark.expects_fault("Something else")
def test_declared_as_another(apology): ...


def test_in_a_server(server):
    server.start()
    with closing(sqlite3.connect(server.database_path)) as database:
        database.execute("ALTER TABLE message RENAME TO lost")
    for _ in range(200):
        if "Housekeeping failed" in server.output:
            break
        time.sleep(0.1)
"""


def test_a_logged_fault_fails_a_test_that_does_not_expect_it(tmp_path, pytestconfig):
    (file := tmp_path / "test_faulty.py").write_text(TESTS)
    options = ["-p", "tests.conftest", "-o", "asyncio_mode=auto", "-rE", "--basetemp", "base"]
    command = [
        sys.executable,
        "-m",
        "pytest",
        *options,
        "-o",
        f"pythonpath={pytestconfig.rootpath}",
    ]
    report = subprocess.run(
        [*command, file], cwd=tmp_path, capture_output=True, text=True, timeout=PATIENCE
    ).stdout
    failed = re.findall(r"^ERROR \S+::(\w+)", report, re.MULTILINE)
    assert failed == ["test_undeclared", "test_declared_as_another", "test_in_a_server"], report
    assert "4 passed, 3 errors" in report
