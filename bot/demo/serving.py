"""Serving the demo: the web pages alone, with a link that signs in and a class that keeps going."""

import asyncio
import secrets
import socket
from contextlib import closing
from random import Random

from fastapi import Request, Response

from bot.channels.reminders.service import send_reminders
from bot.channels.turn_service import Tutor
from bot.demo.school import make_school
from bot.demo.student import SimulatedStudent
from bot.pictures.cache import PictureCache
from bot.server.app import create_app
from bot.server.process import web_server
from bot.system.addresses import served_url
from bot.system.settings import Settings
from bot.teacher.access import SessionCookie, done
from bot.web.security import digest
from data.school.teachers.sessions import LIFETIME, open_session
from dialogue.school.context import Site

_PAUSE = 3  # seconds between one simulated turn and the next


async def serve_demo(tutor: Tutor, settings: Settings, listener: socket.socket) -> None:
    tutor.site = Site(served_url(*listener.getsockname()[:2]))
    teacher, class_id, at_work = await make_school(tutor)
    way_in = f"/demo/{secrets.token_hex(8)}"

    async def sign_in(request: Request, cookie: SessionCookie) -> Response:
        secret = secrets.token_hex(32)
        await tutor.database.write(open_session, teacher, digest(secret), tutor.clock(), LIFETIME)
        response = done(f"/teacher/classes/{class_id}")
        cookie.give(request, response, secret)
        return response

    with closing(PictureCache(tutor.database)) as picture_cache:
        app = create_app(tutor, picture_cache, settings)
        app.get(way_in)(sign_in)
        print(f"Open this link to see them as their teacher:\n\n  {tutor.site.url}{way_in}\n")
        print(
            "No Telegram message or email is sent. Ctrl-C stops the demo, and throws it away.",
            flush=True,
        )
        async with asyncio.TaskGroup() as group:
            chores = (_carry_on(at_work), send_reminders(tutor, settings))
            running = [group.create_task(chore) for chore in chores]
            await web_server(app).serve([listener])
            for chore in running:
                chore.cancel()


async def _carry_on(students: list[SimulatedStudent]) -> None:
    chance = Random(0)
    while working := [student for student in students if student.is_working]:
        for student in chance.sample(working, len(working)):
            await asyncio.sleep(_PAUSE)
            await student.go_on()
