"""A school for tests. Its fixtures are available everywhere:

    async def test_the_class_page(school, teacher, school_class, client):
        ada = await school.join(school_class, "Ada")
        await ada.say("/teacher I am stuck")
        assert "Ada" in (await client.get(f"/teacher/classes/{school_class.id}")).text

`client` is the teacher's HTTP client, and `page` their browser, whose `goto` takes a path. Both
talk to an application in this process, so `tutor.clock` can be replaced.
"""

import asyncio
import re
import secrets
import socket
from contextlib import closing, nullcontext
from dataclasses import dataclass, field

import httpx
import pytest
import uvicorn
from sqlalchemy import insert, select

from bot.channels.turn_service import Tutor
from bot.pictures.cache import PictureCache
from bot.server.app import create_app
from bot.system.settings import Settings
from bot.web.security import digest
from data.school.accounts.students import add_student, update_student
from data.school.classes import Teacher, add_class
from data.school.teachers.sessions import open_session
from data.storage.tables.chat import students
from data.storage.tables.school import teachers
from data.storage.turns import Sender
from dialogue.language.wording import folded
from dialogue.school.context import Site
from dialogue.turn.replies import Tap, Text
from tests.browser import DESKTOP

URL = "http://classroom.test:8000"


def words_in(markup):
    """Whole words, in attributes too. A page's random tokens may hold any short run of letters."""
    return set(re.findall(r"[\w-]+", markup))


@dataclass
class Pupil:
    """Someone at the chat. `id` is the student whom they last spoke as."""

    tutor: Tutor
    channel: str = "web"
    id: int = 0
    secret: str = field(default_factory=lambda: secrets.token_hex(32))

    def __post_init__(self):
        address = digest(self.secret) if self.channel == "web" else str(secrets.randbits(40))
        self.sender = Sender(self.channel, address)

    async def say(self, *texts):
        """Type each text in turn, and return the last reply."""
        for text in texts:
            await self._send(Text(text))
        return self.reply

    async def go_to(self, lesson, step):
        """Open the lesson, and skip to the step."""
        position = self.tutor.lessons[lesson].position[step]
        await self.say(f"/lesson {lesson}")
        while self.reply.progress.done < position:
            await self.say("/skip")
        return self.reply

    async def tap(self, label):
        (button,) = (it for it in self.reply.buttons if it.label == label)
        return await self._send(Tap(button.data))

    async def _send(self, input):
        outcome = await self.tutor.take(self.sender, secrets.token_hex(8), input)
        self.id, self.reply = outcome.student, outcome.turn.reply
        return self.reply


class School:
    def __init__(self, tutor, app):
        self.tutor, self.database, self.app = tutor, tutor.database, app

    def add_teacher(self, name):
        """A teacher who has an account, but no password that could be typed."""
        row = {"name": name, "login": folded(name), "password_hash": "none"}
        with self.database.writing() as connection:
            add = insert(teachers).values(**row, created_at=self.tutor.clock())
            return Teacher(connection.scalar(add.returning(teachers.c.id)), name)

    def add_class(self, teacher, name, timezone="Europe/London"):
        with self.database.writing() as connection:
            return add_class(connection, name, timezone, self.tutor.clock(), teacher.id)

    def enrol(self, school_class, name, **columns):
        """Add a roster row, and return its id."""
        columns |= {"class_id": school_class.id, "on_roster": True}
        with self.database.writing() as connection:
            return add_student(connection, name, self.tutor.clock(), **columns)

    async def join(self, school_class, name, channel="web"):
        """A student who joins through the chat, with the class code."""
        pupil = Pupil(self.tutor, channel)
        await pupil.say(f"/start {school_class.code}", name)
        return pupil

    def move(self, student, school_class):
        with self.database.writing() as connection:
            update_student(connection, student, class_id=school_class.id)

    def rows(self, query):
        with self.database.reading() as connection:
            return connection.execute(query).all()

    def student(self, id):
        """Their row as it is now, or None."""
        return next(iter(self.rows(select(students).where(students.c.id == id))), None)

    def cookies(self, who):
        """Those of a teacher's browser, or a pupil's, or for None a visitor's."""
        if not isinstance(who, Teacher):
            return {"labeltutor": who.secret} if who else {}
        secret = secrets.token_hex(32)
        with self.database.writing() as connection:
            open_session(connection, who.id, digest(secret), self.tutor.clock())
        return {"labeltutor-teacher": secret}

    def client(self, who=None, ip="127.0.0.1", follow_redirects=True):
        client = httpx.AsyncClient(
            transport=httpx.ASGITransport(self.app, client=(ip, 1)),
            base_url=URL,
            headers={"accept": "text/html"},
            follow_redirects=follow_redirects,
        )
        for name, value in self.cookies(who).items():
            client.cookies.set(name, value, "classroom.test")
        return client


@pytest.fixture
def school(tutor):
    tutor.site = Site(URL)
    with closing(PictureCache(tutor.database)) as picture_cache:
        yield School(tutor, create_app(tutor, picture_cache, Settings()))


@pytest.fixture
def teacher(school):
    return school.add_teacher("Ms Okafor")


@pytest.fixture
def school_class(school, teacher):
    return school.add_class(teacher, "7B Science")


@pytest.fixture
async def pupils(school, school_class):
    return [await school.join(school_class, name) for name in ("Ada", "Ben", "Zoë Иванова")]


@pytest.fixture
def client(school, teacher):
    return school.client(teacher)


@pytest.fixture
async def open_page(school, new_device):
    """Opens a browser as a teacher, a pupil or a visitor: `await open_page(teacher, PHONE)`."""
    config = uvicorn.Config(school.app, log_config=None, timeout_graceful_shutdown=1)
    server = uvicorn.Server(config)
    server.capture_signals = nullcontext
    listener = socket.create_server(("127.0.0.1", 0))
    url = f"http://classroom.test:{listener.getsockname()[1]}"
    school.tutor.site = Site(url)
    serving = asyncio.create_task(server.serve([listener]))
    contexts = []

    async def open_page(who=None, device=DESKTOP, **options):
        contexts.append(context := await new_device(device, base_url=url, **options))
        cookies = school.cookies(who).items()
        await context.add_cookies([{"name": k, "value": v, "url": url} for k, v in cookies])
        return await context.new_page()

    yield open_page
    for context in contexts:
        await context.close()
    server.should_exit = True
    await serving


@pytest.fixture
async def page(open_page, teacher):
    return await open_page(teacher)
