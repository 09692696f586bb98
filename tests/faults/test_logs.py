"""However a fault reaches the log, its text stays out."""

import subprocess
import sys

from tests.faults.classroom import MARK
from tests.server import PATIENCE

FAULTS = """
import asyncio, logging, sys, threading, warnings
from bot.cli.logs import start_logging

def fail(words):
    raise ValueError(words)

async def fail_later(words):
    raise KeyError(words)

async def leave_faults_unseen(words):
    asyncio.create_task(fail_later(words))
    asyncio.get_running_loop().call_soon(divmod, words, 1)
    await asyncio.sleep(0.01)

words = sys.argv[1]
start_logging()
for _ in range(1000):
    logging.getLogger("bot.web").warning("The disk is full")
logging.getLogger("library").warning(f"Cannot parse {words}")
warnings.warn(words)
asyncio.run(leave_faults_unseen(words))
thread = threading.Thread(target=fail, args=[words])
thread.start()
thread.join()
raise ExceptionGroup(words, [OSError(words)])
"""


def test_the_log_names_each_fault_once_and_quotes_nothing():
    command = [sys.executable, "-c", FAULTS, MARK]
    log = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE).stderr
    assert MARK not in log
    for news in ("disk is full", "library", "py.warnings", "Key", "Type", "Value", "OSError"):
        assert log.count(news) == 1, news
