"""Starting and stopping the Telegram channel."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress

from bot.delivery.deliverer import Deliverer, Refused, sole_charge
from bot.delivery.retries import TryAgain
from bot.errors import UserError
from bot.pictures.gallery import Gallery
from bot.settings import Settings
from bot.telegram.api import Api, Json, TokenRejected
from bot.telegram.polling import Line, Poller
from bot.telegram.receiving import Receiver
from bot.telegram.sending import Courier
from bot.tutor import Outcome, Tutor
from dialogue.commands import MENU

log = logging.getLogger(__name__)

_FIRST_ANSWER = 0.7  # seconds for which starting waits to hear whether the token is good
_LAST_TURNS = 3.0  # seconds for which stopping waits; what is left is done after the next start


@asynccontextmanager
async def telegram_channel(
    tutor: Tutor, gallery: Gallery, settings: Settings
) -> AsyncIterator["Telegram"]:
    assert settings.telegram_token is not None
    token = settings.telegram_token.get_secret_value()
    async with aclosing(Api(token, str(settings.telegram_api))) as api:
        telegram = Telegram(tutor, api, gallery, settings.telegram_rate)
        await telegram.check_token()
        running = asyncio.create_task(telegram.run())
        try:
            yield telegram
        finally:
            if not telegram.stop():
                running.cancel()
            await asyncio.wait([running], timeout=_LAST_TURNS)
            running.cancel()
            await asyncio.wait([running])


class Telegram:
    def __init__(self, tutor: Tutor, api: Api, gallery: Gallery, rate: float) -> None:
        self._tutor = tutor
        self._api = api
        self._limited = rate > 0
        self._courier = Courier(api, tutor.database, gallery, rate)
        self._deliverer = Deliverer(tutor.database, "telegram", self._courier.send)
        self._me: Json = {}
        self._polling: asyncio.Task[None] | None = None

    @property
    def username(self) -> str | None:
        """The bot's name, once Telegram has told it."""
        return self._me.get("username")

    async def check_token(self) -> None:
        with suppress(TimeoutError, TryAgain, Refused):
            try:
                self._me = await asyncio.wait_for(self._api.call("getMe"), _FIRST_ANSWER)
            except TokenRejected as rejection:
                raise UserError(str(rejection)) from None

    async def run(self) -> None:
        self._tutor.listeners.append(self._on_commit)
        try:
            self._me = self._me or await Line(self._api).call("getMe")
            async with sole_charge(self._tutor.database, "telegram"):
                await self._serve()
        except Exception:
            log.exception("The Telegram channel has stopped")
        finally:
            self._tutor.listeners.remove(self._on_commit)

    def stop(self) -> bool:
        """Take no more updates. Returns whether `run` will now finish by itself."""
        return self._polling is not None and self._polling.cancel()

    async def _serve(self) -> None:
        commands = [{"command": name, "description": words} for name, words in MENU.items()]
        self._api.tell("setMyCommands", commands=commands, scope={"type": "all_private_chats"})
        self._api.tell("deleteWebhook")  # one that was set earlier would keep updates from us
        receiver = Receiver(self._tutor, self._api, self._courier, self._me, self._limited)
        poller = Poller(self._api, receiver.receive)
        async with asyncio.TaskGroup() as sending:
            sending.create_task(self._deliverer.run())
            async with asyncio.TaskGroup() as turns:
                self._polling = turns.create_task(poller.run(turns))
            poller.confirm()
            self._deliverer.close()
        await self._api.finish_errands()

    def _on_commit(self, outcome: Outcome) -> None:
        if outcome.sender.channel == "telegram":
            self._deliverer.wake()
