"""A student at the web chat, and messages that reach them from outside the dialogue."""

from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime

from playwright.async_api import expect
from sqlalchemy import insert, select, update

from data.storage.formats import dump_display, load_reply
from data.storage.tables.chat import messages
from dialogue.turn.replies import Picture


class Student:
    def __init__(self, page):
        self.page = page
        self.draft = page.get_by_label("Your message")
        self.reply = page.locator(".message.open")
        self.answers = self.reply.locator(".answers button")
        self.said = page.locator("#messages .student:visible .bubble")
        self.unsent = page.locator("#unsent .bubble")

    @classmethod
    async def arrive(cls, device, url):
        student = cls(await device.new_page())
        await student.page.goto(url)
        await expect(student.reply).to_be_visible()
        return student

    async def second_tab(self):
        return await self.arrive(self.page.context, self.page.url)

    @asynccontextmanager
    async def answered(self):
        """Waits, when the block ends, for a new reply."""
        before = await self.reply.get_attribute("data-id")
        yield
        await expect(self.reply).not_to_have_attribute("data-id", before)

    async def send(self, text):
        await self.draft.fill(text)
        await self.draft.press("Enter")

    async def say(self, text):
        async with self.answered():
            await self.send(text)

    async def press_first_button(self):
        async with self.answered():
            await self.reply.locator("[data-tap]").first.dispatch_event("click")

    async def shown(self):
        return await self.page.locator("#messages .bubble").all_text_contents()


def _newest(connection):
    return connection.execute(select(messages).order_by(messages.c.id.desc())).first()


def write_to_student(database, role, *replies):
    """Add messages to the latest chat, as a teacher's page or a reminder does."""
    with database.writing() as connection:
        row = {"student_id": _newest(connection).student_id, "role": role, "at": datetime.now(UTC)}
        rows = [row | {"text": it.text, "display": dump_display(it)} for it in replies]
        connection.execute(insert(messages), rows)


def attach_plot(database, lesson, tappable):
    """Give the latest reply a picture, and return that message's id."""
    picture = Picture(lesson.version, "examples", "Four leaves on a plot.", tappable=tappable)
    with database.writing() as connection:
        newest = _newest(connection)
        display = dump_display(replace(load_reply(newest.text, newest.display), picture=picture))
        connection.execute(update(messages).where(messages.c.id == newest.id), {"display": display})
    return newest.id


def stored_inputs(database):
    with database.reading() as connection:
        query = select(messages.c.text).where(messages.c.role == "student").order_by(messages.c.id)
        return list(connection.scalars(query))
