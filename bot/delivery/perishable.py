"""Messages that may stop being true while they wait, such as reminders.

Within `perishable`, a channel's pace ends with a last look at the message, and a fault is raised
at once instead of being waited out. So what leaves was needed at the moment when it left.
"""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

LastLook = Callable[[], Awaitable[None]]  # raises to keep the message from leaving

_last_look: ContextVar[LastLook | None] = ContextVar("last_look", default=None)


@contextmanager
def perishable(last_look: LastLook) -> Iterator[None]:
    token = _last_look.set(last_look)
    try:
        yield
    finally:
        _last_look.reset(token)


def in_hand() -> bool:
    return _last_look.get() is not None


async def look_again() -> None:
    if last_look := _last_look.get():
        await last_look()
