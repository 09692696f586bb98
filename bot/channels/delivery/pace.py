"""Keeping within a channel's rate."""

import asyncio
from collections import deque
from math import ceil
from time import monotonic

_BUSY = 0.75  # the share of the rate past which there is no lull


class Pace:
    """Lets through at most `count` messages in any stretch of `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self._seconds = seconds
        self._gap = seconds / count
        self._busy = ceil(count * _BUSY)
        # When the latest went, or will go
        self._slots = deque([float("-inf")] * count, maxlen=count)
        self._lull = asyncio.Lock()

    async def wait(self) -> None:
        now = monotonic()
        slot = max(now, self._slots[0] + self._seconds)
        self._slots.append(slot)
        if slot > now:
            await asyncio.sleep(slot - now)

    async def wait_for_lull(self) -> None:
        """Like `wait`, but never in a burst, and leaving room for whoever cannot wait."""
        async with self._lull:
            while (pause := self._next_lull() - monotonic()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(pause)
            await self.wait()

    def _next_lull(self) -> float:
        room_at = self._slots[-self._busy] + self._seconds
        return max(self._slots[-1] + self._gap, room_at)
