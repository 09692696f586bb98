"""What every test shares. None sees the user's settings or data, or reaches another computer."""

import os
import shutil
import socket
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import make_url

from bot.channels.turn_service import Tutor
from bot.encoders import entailment_model, language_model, picture_model, stored_meanings
from bot.system.lesson_files import load_lessons
from data.storage.database import Database
from dialogue.language.bank.entries import read_entries
from dialogue.language.bank.matching import Bank, built_in_bank
from dialogue.language.reader import Reader
from tests.server import Server, is_inherited

pytest_plugins = ["tests.browser", "tests.logged_faults", "tests.postgres", "tests.school"]
collect_ignore = ["outside"]  # unless it is named, as by `make outside`

# These run on PostgreSQL as well as on SQLite, but for those that need a browser.
ON_BOTH = (
    "tests/data/storage/test_database.py",
    "tests/data/storage/test_backups.py",
    "tests/data/storage/test_many_rows.py",
    "tests/data/school/test_restoring.py",
    "tests/data/exports/",
    "tests/data/school/rosters/",
    "tests/bot/channels/test_turn_service.py",
    "tests/bot/server/test_clock.py",
    "tests/bot/channels/test_guests.py",
    "tests/bot/channels/test_joining.py",
    "tests/bot/channels/test_languages.py::test_a_choice",
    "tests/bot/channels/test_projects.py::test_a_run",
    "tests/bot/channels/test_projects.py::test_erasure",
    "tests/bot/channels/test_projects.py::test_a_message",
    "tests/bot/channels/test_projects.py::test_nothing",
    "tests/bot/channels/test_safeguarding.py",
    "tests/bot/channels/reminders/",
    "tests/bot/channels/telegram/test_delivery.py",
    "tests/bot/channels/telegram/test_files.py::test_an_album_is_one_input",
    "tests/bot/channels/web/test_http.py",
    "tests/bot/lti/test_students.py",
    "tests/bot/teacher/",
)
# Save for these, which reach into SQLite's files.
IN_THE_FILES = (
    "tests/bot/channels/test_turn_service.py::test_a_turn_waits_for_a_lock",
    "tests/bot/channels/test_turn_service.py::test_a_lock_that_lasts",
    "tests/bot/teacher/test_privacy.py",
)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    if (
        test.nodeid.startswith(ON_BOTH)
        and not test.nodeid.startswith(IN_THE_FILES)
        and "database_kind" in metafunc.fixturenames
        and "new_device" not in metafunc.fixturenames
        and not test.get_closest_marker("sqlite_only")
    ):
        metafunc.parametrize("database_kind", ["sqlite", "postgres"])


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite_only: it looks at the database's files or locks")
    config.addinivalue_line("markers", "quick: a test of core or dialogue that needs no model")


def pytest_itemcollected(item):
    if item.nodeid.startswith(("tests/core/", "tests/dialogue/")) and (
        "reader_model" not in item.fixturenames
    ):
        item.add_marker("quick")


def pytest_collection_finish(session):
    """Tests cannot reach the network, so fetch the models first, if any may load them."""
    if not all(item.get_closest_marker("quick") for item in session.items):
        language_model.fetch()
        picture_model.MODEL.fetch()
        entailment_model.MODEL.fetch()
        if not stored_meanings.FILE.exists():  # or each short-lived server would begin it afresh
            stored_meanings.study(Bank(read_entries()), language_model.load().meanings)


@pytest.fixture(scope="session", autouse=True)
def _isolation(tmp_path_factory):
    look_up = socket.getaddrinfo

    def look_up_loopback(host, *args, **kwargs):
        name = os.fsdecode(host or "localhost")
        if name not in ("localhost", "::1") and not name.startswith("127."):
            pytest.fail(f"A test tried to reach {name}.")
        return look_up(host, *args, **kwargs)

    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch, socket.socket() as refusing:
        for name in [name for name in os.environ if not is_inherited(name)]:
            patch.delenv(name)
        refusing.bind(("127.0.0.1", 0))  # it never listens, so it refuses every connection
        patch.setenv("LABELTUTOR_TELEGRAM_API", f"http://127.0.0.1:{refusing.getsockname()[1]}")
        patch.setenv("LABELTUTOR_DATABASE_URL", f"sqlite:///{home / 'labeltutor.db'}")
        patch.setenv("XDG_DATA_HOME", str(home))
        patch.setattr(socket, "getaddrinfo", look_up_loopback)
        patch.chdir(home)  # away from any .env file
        yield


@pytest.fixture(scope="session")
def lessons():
    return load_lessons()


@pytest.fixture(scope="session")
def reader_model():
    return language_model.load()


@pytest.fixture(scope="session")
def meanings(reader_model):
    """For a `Tutor` or an `InMemoryChat` that should understand what is typed."""
    stored_meanings.study(built_in_bank(), reader_model.meanings)
    return reader_model.meanings


@pytest.fixture(scope="session")
def reader(reader_model):
    return Reader(reader_model, entailment_model.on_demand())


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def database_url(database_kind, tmp_path, request):
    if database_kind == "sqlite":
        yield f"sqlite:///{tmp_path / 'labeltutor.db'}"
    else:
        with request.getfixturevalue("cluster").database() as url:
            yield url


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """An empty database to copy, which takes far less time than migrating another."""
    with closing(Database(f"sqlite:///{tmp_path_factory.mktemp('empty') / 'empty.db'}")) as empty:
        return empty.path


@pytest.fixture
def database(database_url, migrated_file):
    """An empty database: the same one that `server` and its commands use."""
    url = make_url(database_url)
    if url.drivername == "sqlite" and not Path(url.database).exists():
        shutil.copy(migrated_file, url.database)
    with closing(Database(database_url)) as database:
        yield database


@pytest.fixture
def tutor(database, lessons):
    return Tutor(database, lessons)


@pytest.fixture
def server(tmp_path, database_url):
    """A server that is not yet started. Its other commands can be run at once."""
    with closing(Server(tmp_path, database_url=database_url)) as server:
        yield server
