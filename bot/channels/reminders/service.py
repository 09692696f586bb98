"""Sending reminders.

All that is kept here is when to look next. What to send is read from the database each time, and
each way of sending has its own workers, so that a mail server that is down holds up nobody else.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from bot.channels.reminders.sender import ReminderSender, available_channels
from bot.channels.turn_service import Tutor
from bot.system.settings import Settings
from data.school.homework.class_schedule import LONG_AGO
from data.school.homework.digests import coming_digests, send_digests
from data.school.homework.notices import with_notice
from data.school.homework.recipients import ReminderChannel, changes, recipients, with_homework
from data.school.homework.schedule import next_message
from data.storage.database import StorageError

if TYPE_CHECKING:
    from bot.channels.telegram.channel import Telegram

log = logging.getLogger(__name__)

_TICK = 1.0  # seconds between asking whether anything has changed
_LONGEST_REST = timedelta(minutes=5)  # for what `changes` misses, such as a student's new hour
# Enough to fill Telegram's rate when each call takes half a second.
_AT_ONCE: dict[ReminderChannel | None, int] = {"telegram": 16, "email": 3, "web": 1, None: 1}


async def send_reminders(
    tutor: Tutor, settings: Settings, telegram: "Telegram | None" = None
) -> None:
    await Reminders(tutor, settings, telegram).run()


class Reminders:
    def __init__(
        self, tutor: Tutor, settings: Settings, telegram: "Telegram | None" = None
    ) -> None:
        self._tutor = tutor
        self._settings = settings
        self._telegram = telegram
        self._ways = available_channels(settings)
        self._seen: object = None  # how things stood at the last full look
        self._looked_at = self._rest_until = LONG_AGO
        self._rounds: dict[ReminderChannel | None, asyncio.Task[None]] = {}
        self._troubles: dict[ReminderChannel | None, str] = {}

    async def run(self) -> None:
        try:
            while True:
                try:
                    await self._look()
                except StorageError as fault:
                    log.warning("Reminders are waiting for the database: %s", fault)
                except Exception:
                    log.exception("Reminders could not be looked for")
                await asyncio.sleep(_TICK)
        finally:
            for round in self._rounds.values():
                round.cancel()

    async def catch_up(self) -> None:
        """Send all that is owed at this moment."""
        await self._look()
        while self._rounds:
            await asyncio.gather(*self._rounds.values())
            await self._look()

    async def _look(self) -> None:
        database, now = self._tutor.database, self._tutor.clock()
        has_telegram = bool(self._telegram and self._telegram.courier)
        seen = has_telegram, await database.read(changes, now)
        if seen == self._seen and self._looked_at <= now < self._rest_until:  # a clock can go back
            return
        self._seen, self._looked_at, self._rest_until = None, now, now + _LONGEST_REST
        owed, digests, later = await database.read(self._survey, now)
        self._rest_until = min([self._rest_until, *later])
        if digests:
            await database.write(send_digests, self._tutor.site.url, now)
        self._seen = seen  # only now, so that a look that fails is taken again
        for way, students in owed.items():
            # Telegram's are for the process that is in charge of it.
            if way not in self._rounds and (way != "telegram" or has_telegram):
                self._rounds[way] = asyncio.create_task(self._go_round(way, students))

    def _survey(
        self, connection: Connection, now: datetime
    ) -> tuple[dict[ReminderChannel | None, list[int]], bool, set[datetime]]:
        """Who is owed a reminder by each way, whether a digest is owed, and when more will be."""
        owed, times = defaultdict(list), {it.at for it in coming_digests(connection, now)}
        digests = now in times
        for who in recipients(connection, with_homework(now) | with_notice(now), now):
            if message := next_message(who.situation, now):
                times.add(message.at)
                if message.at <= now:
                    owed[who.way(self._ways)].append(who.student)
        return owed, digests, times - {now}

    async def _go_round(self, way: ReminderChannel | None, students: list[int]) -> None:
        queue = iter(students)
        await asyncio.gather(*(self._work(way, queue) for _ in range(_AT_ONCE[way])))
        del self._rounds[way]
        self._rest_until = LONG_AGO  # some may now need another try, or another way

    async def _work(self, way: ReminderChannel | None, queue: Iterator[int]) -> None:
        for student in queue:
            errand = ReminderSender(self._tutor, self._settings, self._telegram, student, way)
            trouble = await errand.run()
            if trouble and trouble != self._troubles.get(way):
                log.warning(
                    "A reminder could not go by %s, and will be tried again. %s", way, trouble
                )
            self._troubles[way] = trouble
