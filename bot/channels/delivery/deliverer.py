"""Emptying the outbox.

Invariants:

- A letter leaves the outbox only after it was sent or refused for good, so a crash can repeat
  a letter but never lose one.
- A recipient's live replies go in order, and so do their other letters.
- A live reply waits for no other recipient, and for no reminder.
"""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from datetime import UTC, datetime

from bot.channels.delivery.retries import retry_forever
from data.storage import outbox
from data.storage.database import Database, StorageError
from data.storage.outbox import OutboxMessage
from data.storage.turns import Channel, Sender
from dialogue.turn.replies import Reply

log = logging.getLogger(__name__)

# Takes the address, the content and whether it is live. It waits out faults that pass.
Send = Callable[[str, Reply, bool], Awaitable[None]]

_TICK = 0.25  # seconds between looks at what other processes may have done
_GATHER = 0.1  # seconds for which sent letters gather, since a commit costs more than a message
_OTHER_LETTERS_AT_ONCE = 16


class Refused(Exception):
    """The channel will never take this message. The text names the cause, and is fit to log."""


class Unreachable(Refused):
    """The channel will take nothing for this recipient."""


@asynccontextmanager
async def leader_lock(
    database: Database, channel: Channel, on_write: Callable[[], None]
) -> AsyncIterator[None]:
    """Wait until no other process runs the channel. The lock dies with its process.

    If the lock is lost, the block is cancelled, and ends with a `StorageError`.
    """
    try:
        async with (
            asyncio.timeout(None) as tenure,
            database.store.charge(channel, on_write, on_loss=lambda: tenure.reschedule(0)),
        ):
            yield
    except TimeoutError:
        if tenure.expired():
            raise StorageError(f"the connection with the lock on {channel} was lost") from None
        raise


class Deliverer:
    def __init__(self, database: Database, channel: Channel, send: Send) -> None:
        self._database = database
        self._channel: Channel = channel
        self._send = send
        self._newest = 0  # the id of the last letter collected
        self._queues: dict[tuple[str | None, bool], deque[OutboxMessage]] = {}
        self._finished: set[int] = set()  # still to be removed from the outbox
        self._any_finished = asyncio.Event()
        self._room = asyncio.Semaphore(_OTHER_LETTERS_AT_ONCE)
        self._woken = asyncio.Event()
        self._closing = False

    def wake(self) -> None:
        """There may be new letters."""
        self._woken.set()

    def close(self) -> None:
        """Make `run` return once all that is in the outbox has gone."""
        self._closing = True
        self.wake()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                chores = tasks.create_task(self._tick()), tasks.create_task(self._tidy())
                while not self._closing:
                    await self._woken.wait()
                    await self._collect(tasks)
                await self._collect(tasks)
                for chore in chores:
                    chore.cancel()
        finally:
            with suppress(StorageError):
                await self._remove_finished()

    async def _tick(self) -> None:
        while True:
            self.wake()
            await asyncio.sleep(_TICK)

    async def _tidy(self) -> None:
        while await self._any_finished.wait():
            await asyncio.sleep(_GATHER)
            self._any_finished.clear()
            await retry_forever(self._remove_finished)

    async def _remove_finished(self) -> None:
        if letters := set(self._finished):
            await self._database.write(outbox.remove, letters)
            self._finished -= letters

    async def _collect(self, tasks: asyncio.TaskGroup) -> None:
        self._woken.clear()
        letters = await retry_forever(
            self._database.read_briefly, outbox.waiting, self._channel, self._newest
        )
        for letter in letters:
            self._newest = letter.id
            key = letter.address, letter.live
            if key not in self._queues:
                self._queues[key] = deque()
                tasks.create_task(self._empty(key))
            self._queues[key].append(letter)

    async def _empty(self, key: tuple[str | None, bool]) -> None:
        queue = self._queues[key]
        while queue:
            letter = queue.popleft()
            # Whoever has just written may have lifted their block.
            if letter.address and (letter.live or not letter.blocked):
                async with nullcontext() if letter.live else self._room:
                    await self._deliver(letter, letter.address)
            self._finished.add(letter.id)
            self._any_finished.set()
        del self._queues[key]

    async def _deliver(self, letter: OutboxMessage, address: str) -> None:
        try:
            await self._send(address, letter.content(), letter.live)
        except Unreachable:
            await self._set_blocked(address, datetime.now(UTC))
        except Refused as refusal:
            log.warning("A message was refused on %s: %s", self._channel, refusal)
        except Exception:
            log.exception("A message could not be sent on %s", self._channel)
        else:
            if letter.blocked:
                await self._set_blocked(address, None)

    async def _set_blocked(self, address: str, since: datetime | None) -> None:
        who = Sender(self._channel, address)
        await retry_forever(self._database.write, outbox.set_blocked, who, since)
