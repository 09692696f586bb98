"""Keeping within a channel's rate."""

import asyncio
from collections import deque
from time import monotonic

from bot.delivery import perishable


class Pace:
    """Lets through at most `count` messages in any stretch of `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self._seconds = seconds
        self._gap = seconds / count
        self._slots = deque([float("-inf")], maxlen=count)  # when the latest went, or will go
        self._lull = asyncio.Lock()

    async def wait(self) -> None:
        now = monotonic()
        full = len(self._slots) == self._slots.maxlen
        slot = max(now, self._slots[0] + self._seconds) if full else now
        self._slots.append(slot)
        if slot > now:
            await asyncio.sleep(slot - now)

    async def wait_for_lull(self) -> None:
        """Like `wait`, but never in a burst, and only when nothing else is waiting."""
        async with self._lull:
            while (pause := self._slots[-1] + self._gap - monotonic()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(pause)
            await self.wait()
        await perishable.look_again()
