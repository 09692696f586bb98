"""Long polling. An offset confirms all earlier updates for good, so it never passes one in hand."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from bot.channels.delivery.deliverer import Refused
from bot.channels.delivery.retries import TryAgain, retry_forever
from bot.channels.telegram.api import LONG_POLL, Api, Json
from bot.channels.telegram.receiving import KINDS

log = logging.getLogger(__name__)

_PATIENCE = 0.05  # seconds to wait for the turns in hand before looking for more
_REPEAT_AFTER = 0.5  # asked again sooner with the same offset, Telegram may hold updates back


class RetryingApi:
    """Repeats each call until it succeeds. Each new error, and the recovery, is logged once."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._last_error = ""

    async def call(self, method: str, **parameters: Any) -> Any:
        return await retry_forever(self._attempt, method, parameters)

    async def _attempt(self, method: str, parameters: Json) -> Any:
        try:
            result = await self._api.call(method, **parameters)
        except (TryAgain, Refused) as fault:
            if str(fault) != self._last_error:
                self._last_error = str(fault)
                log.warning("%s The tutor will keep trying.", fault)
            raise fault if isinstance(fault, TryAgain) else TryAgain(str(fault)) from None
        if self._last_error:
            self._last_error = ""
            log.warning("Telegram is answering again.")
        return result


class Poller:
    def __init__(self, api: Api, receive: Callable[[Json], Coroutine[None, None, None]]) -> None:
        self._api = api
        self._receive = receive
        self._unconfirmed: dict[int, asyncio.Task[None]] = {}

    async def run(self, turns: asyncio.TaskGroup) -> None:
        """Poll until cancelled, which leaves the turns in hand running in `turns`."""
        api = RetryingApi(self._api)
        get_updates = partial(api.call, "getUpdates", timeout=LONG_POLL, allowed_updates=KINDS)
        while True:
            offset = self._offset()
            updates = await get_updates(offset=offset)
            held = {id: task for id, task in self._unconfirmed.items() if id >= (offset or 0)}
            for update in updates:
                match update:
                    case {"update_id": int(id)} if id not in held:
                        held[id] = turns.create_task(self._receive(update))
            self._unconfirmed = held
            await self._wait(_PATIENCE)
            if held and self._offset() == offset:
                await self._wait(_REPEAT_AFTER)

    def confirm(self) -> None:
        """Confirm the finished updates, so that the next process does not get them."""
        if self._unconfirmed:
            self._api.call_in_background("getUpdates", offset=self._offset(), limit=1)

    def _offset(self) -> int | None:
        """The first id to ask for, or None for any: after an idle week, ids may start lower."""
        if not self._unconfirmed:
            return None
        unfinished = (id for id, task in self._unconfirmed.items() if not _succeeded(task))
        return min(unfinished, default=max(self._unconfirmed) + 1)

    async def _wait(self, seconds: float) -> None:
        if unfinished := [task for task in self._unconfirmed.values() if not task.done()]:
            await asyncio.wait(unfinished, timeout=seconds)


def _succeeded(task: asyncio.Task[None]) -> bool:
    return task.done() and not task.cancelled()
