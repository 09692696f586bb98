"""Working out turns off the event loop, so that those which end close together share a commit.

Most take a few milliseconds, and more when threads compete for the interpreter. So one thread takes
them in order, and another joins it only while a long one holds the rest up.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

T = TypeVar("T")

_PATIENCE = 0.03  # seconds without a finished turn, after which the rest get another thread
_MOST_WAITS = 3  # of that length, that a finished turn spends waiting for others
_MOST_THREADS = 3
# Threads of their own, so that slow turns never use up those that pages and replies need.
_THREADS = ThreadPoolExecutor(_MOST_THREADS, "slow-turn")


class SlowTurns(Generic[T]):
    def __init__(self) -> None:
        self._waiting: deque[tuple[asyncio.Future[T], Callable[[], T]]] = deque()
        self._finished: deque[Callable[[], None]] = deque()  # each hands over one outcome
        self._supervising: asyncio.Task[None] | None = None

    def work_out(self, work: Callable[[], T]) -> asyncio.Future[T]:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((done, work))
        if self._supervising is None or self._supervising.done():
            self._supervising = asyncio.create_task(self._supervise())
        return done

    async def _supervise(self) -> None:
        busy: set[asyncio.Future[None]] = set()
        is_held_up = False
        while self._waiting or busy:
            if self._waiting and (not busy or is_held_up) and len(busy) < _MOST_THREADS:
                busy.add(asyncio.wrap_future(_THREADS.submit(self._work)))
            for _ in range(_MOST_WAITS):
                before = len(self._finished)
                idle, busy = await asyncio.wait(
                    busy, timeout=_PATIENCE, return_when="FIRST_COMPLETED"
                )
                is_held_up = len(self._finished) == before
                if idle or is_held_up:
                    break
            while self._finished:
                with suppress(asyncio.InvalidStateError):  # whoever asked has given up
                    self._finished.popleft()()

    def _work(self) -> None:
        with suppress(IndexError):  # none is left
            while True:
                done, work = self._waiting.popleft()
                try:
                    if not done.cancelled():
                        self._finished.append(partial(done.set_result, work()))
                except Exception as error:
                    self._finished.append(partial(done.set_exception, error))
