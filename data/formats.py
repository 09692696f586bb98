"""The values that are stored as JSON.

A field at its default is left out, so a format may gain fields, but a default may never change.
"""

from dataclasses import replace
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from dialogue.messages import Reply
from dialogue.records import Reading, Run
from dialogue.state import Seat, State

T = TypeVar("T")


class Format(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._adapter = TypeAdapter(kind)

    def dump(self, value: T, without: set[str] | None = None) -> str:
        return self._adapter.dump_json(value, exclude=without, exclude_defaults=True).decode()

    def load(self, stored: str) -> T:
        return self._adapter.validate_json(stored)


SEAT = Format(Seat)
STATE = Format(State)
RUN = Format(Run)
READING = Format(Reading)
_REPLY = Format(Reply)


def dump_display(reply: Reply) -> str:
    return _REPLY.dump(reply, without={"text"})


def load_reply(text: str, display: str | None) -> Reply:
    return replace(_REPLY.load(display), text=text) if display else Reply(text)
