"""A class at work on both channels, which remembers all that it was told had been received."""

import asyncio
import re
import secrets
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import aiohttp
from sqlalchemy import select

from bot.web.security import digest
from data.storage.tables.chat import identities, messages
from tests.fake_telegram import Student
from tests.faults.sizes import size
from tests.server import PATIENCE

MARK = "Zqxjk"  # in every name and answer, so that a leak into the log can be found


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


class Browser:
    """Like the chat page, it sends an input again until it is answered."""

    def __init__(self, http, url):
        self.secret = secrets.token_hex(32)
        self.address = digest(self.secret)
        self.statuses = Counter()
        self._http, self._url = http, url
        self._button = None

    async def post(self, **input):
        """One try. Returns its status."""
        body, cookie = {"id": secrets.token_hex(8), **input}, {"labeltutor": self.secret}
        async with self._http.post(f"{self._url}/chat/inputs", json=body, cookies=cookie) as answer:
            if answer.ok:
                newest = (await answer.json())["html"]
                askings = re.findall(r'data-tap="(\d+)\.0"', newest)
                self._button = f"{max(map(int, askings))}.0"
            self.statuses[answer.status] += 1
            return answer.status

    async def act(self, text):
        input = {"id": secrets.token_hex(8)} | ({"text": text} if text else {"tap": self._button})
        while True:
            with suppress(aiohttp.ClientError):
                if await self.post(**input) == 200:
                    return
            await asyncio.sleep(0.1)


class Phone(Student):
    """It waits for the reply that is due, and takes no notice of one that comes again."""

    def __init__(self, telegram, id):
        super().__init__(telegram, id)
        self.address = str(id)
        self._asking = 0
        self._question = None

    async def act(self, text):
        if text:
            self.send(text=text)
        else:
            self.press(on=self._question, data=f"{self._asking}.0")
        while not self._has_next_question():
            with suppress(TimeoutError):  # an outage may be longer than a test's patience
                await self.until(self._has_next_question)
        self._question = self._newest()
        self._asking = _asking(self._question)

    def _newest(self):
        return next((it for it in reversed(self.messages) if it.rows), None)

    def _has_next_question(self):
        return (newest := self._newest()) and _asking(newest) > self._asking


def _asking(message):
    return int(message.rows[0][0]["callback_data"].partition(".")[0])


class Classroom:
    def __init__(self, database, code, browsers, phones):
        self.browsers, self.phones = browsers, phones
        self.answered = {device: [] for device in (*browsers, *phones)}  # None stands for a tap
        self.thinking = size(0.2, 2)  # seconds between a student's inputs, at most
        self._database, self._code = database, code
        self._is_over = False
        self._work = []

    async def begin(self):
        self._work = [asyncio.create_task(self._work_on(*it)) for it in enumerate(self.answered)]
        await until(lambda: all(len(inputs) >= 3 for inputs in self.answered.values()))

    def turns(self, devices):
        return sum(len(self.answered[it]) for it in devices)

    async def goes_on(self, *groups):
        """Wait until each group of devices has been answered again."""
        groups = groups or (self.browsers, self.phones)
        before = [self.turns(group) for group in groups]
        await until(
            lambda: all(self.turns(it) > was for it, was in zip(groups, before, strict=True))
        )

    async def end(self):
        """Everyone gets their last answer. What they sent is stored once, and in order."""
        self._is_over = True
        async with asyncio.timeout(PATIENCE):
            await asyncio.gather(*self._work)
        for device, (_, *inputs) in self.answered.items():  # the class code was sent as a guest
            heard = self.transcript(device.address, "student")
            assert len(heard) == len(inputs)
            assert heard == [text or label for text, label in zip(inputs, heard, strict=True)]
        for phone in self.phones:
            self.assert_delivered(phone)
        print(f"{self.turns(self.browsers)} web and {self.turns(self.phones)} Telegram turns")

    def abandon(self):
        for task in self._work:
            task.cancel()

    def assert_delivered(self, student):
        shown = iter(student.messages)
        for reply in self.transcript(str(student.id), "tutor"):
            assert "went wrong" not in reply
            assert any(reply in message.text for message in shown), reply

    def transcript(self, address, role):
        query = (
            select(messages.c.text)
            .join(identities, identities.c.student_id == messages.c.student_id)
            .where(identities.c.address == address, messages.c.role == role)
        )
        with self._database.reading() as connection:
            return connection.scalars(query.order_by(messages.c.id)).all()

    async def _work_on(self, seat, device):
        random = Random(seat)
        opening = [f"/start {self._code}", f"{MARK} {chr(65 + seat) * 5}", "/lesson leaves"]
        for turn in count():
            if self._is_over:
                return
            typed = f"{MARK} {turn}" if random.random() < 0.4 else None
            text = opening[turn] if turn < len(opening) else typed
            await device.act(text)
            self.answered[device].append(text)
            await asyncio.sleep(random.uniform(0.05, self.thinking))
