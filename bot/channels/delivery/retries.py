"""Waiting out faults that pass."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import ParamSpec, TypeVar

from data.storage.database import StorageError

P = ParamSpec("P")
T = TypeVar("T")

_FIRST_PAUSE = 0.2
_LONGEST_PAUSE = 5.0


class TryAgain(Exception):
    def __init__(self, cause: str, after: float = 0) -> None:
        super().__init__(cause)
        self.after = after  # seconds, if the other side named a time


class Unanswered(TryAgain):
    """The message was handed over, so it may have arrived, and another try may repeat it."""


async def retry_forever(attempt: Callable[P, Awaitable[T]], *args: P.args, **kwargs: P.kwargs) -> T:
    """Repeat `attempt` for as long as the channel or the database is away."""
    pause = _FIRST_PAUSE
    while True:
        try:
            return await attempt(*args, **kwargs)
        except TryAgain as fault:
            await asyncio.sleep(max(pause, fault.after))
        except StorageError:
            await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)
