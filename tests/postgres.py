"""A throwaway PostgreSQL, which listens only on a socket in a folder of its own."""

import os
import pwd
import shutil
import signal
import subprocess
import time
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest

from data.storage.database import Database
from tests.server import PATIENCE

PASSWORD = "swordfish"


def _programs():
    on_path = shutil.which("initdb")
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not (on_path or debians):
        pytest.fail("These tests need PostgreSQL. `make test` installs it on Debian.")
    return Path(on_path or debians[-1]).resolve().parent


class Cluster:
    def __init__(self, folder):
        self.folder = Path(folder)
        self._numbers = count()
        self._options = {"cwd": folder, "env": {}}
        if os.geteuid() == 0:  # as whom PostgreSQL refuses to run
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            self._options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        command = "-D data -U tutor -A scram-sha-256 --pwfile password -E UTF8 --no-locale -N"
        initdb = [_programs() / "initdb", *command.split()]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self._options)

    def url(self, name, password=PASSWORD):
        return f"postgresql://tutor@/{name}?host={self.folder}&port=5432&password={password}"

    def start(self):
        command = [_programs() / "postgres", "-D", "data", "-F", "-h", "", "-k", self.folder]
        # A zone that is not UTC shows up anything that leans on the server's.
        command += ["-c", "timezone=Asia/Kolkata"]
        log = self.folder / "log"
        with log.open("ab") as file:
            self.process = subprocess.Popen(command, stderr=file, **self._options)
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                return self.run("SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()}")

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(PATIENCE)

    def run(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    @contextmanager
    def database(self, options="TEMPLATE migrated"):
        """The URL of a new database."""
        name = f"test{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name} {options}")
        yield self.url(name)
        self.run(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def running_cluster():
    # Not among pytest's folders, which another user cannot enter and are too deep for a socket.
    with TemporaryDirectory(prefix="labeltutor-pg-") as folder:
        cluster = Cluster(folder)
        cluster.start()
        try:
            cluster.run("CREATE DATABASE migrated")
            with closing(Database(cluster.url("migrated"))):
                pass
            yield cluster
        finally:
            cluster.stop()


@pytest.fixture(scope="session")
def cluster():
    with running_cluster() as cluster:
        yield cluster
