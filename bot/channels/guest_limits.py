"""Whether a guest may go on working. One who may not can still join a class or sign in."""

import logging
import time
from dataclasses import dataclass, field

from sqlalchemy import Connection

from data.storage.guest_usage import total_guest_bytes
from data.storage.turns import StudentAtTurn
from dialogue.turn import turned_away

log = logging.getLogger(__name__)

MEGABYTE = 10**6
_RECOUNT = 5  # seconds, after which expiry and other servers' guests are taken into account


@dataclass(slots=True)
class GuestLimits:
    are_allowed: bool = True
    bytes_each: float = 2 * MEGABYTE
    bytes_in_all: float = 200 * MEGABYTE
    _total: int = field(default=0, init=False)
    _recount_at: float = field(default=0, init=False)

    def refusal(self, connection: Connection, speaker: StudentAtTurn) -> str:
        """The reason why this speaker, as a guest, cannot work, or else ""."""
        if speaker.guest_bytes is None:
            return ""
        if speaker.guest_bytes >= self.bytes_each and self.are_allowed:
            return turned_away.CHAT_FULL
        return self.refusal_of_all(connection)

    def refusal_of_all(self, connection: Connection) -> str:
        """The reason why no guest can work, or else ""."""
        if not self.are_allowed:
            return turned_away.NO_GUESTS
        if time.monotonic() >= self._recount_at:
            self._total = total_guest_bytes(connection)
            self._recount_at = time.monotonic() + _RECOUNT
        if self._total < self.bytes_in_all:
            return ""
        log.warning("Guests are turned away, since they have filled LABELTUTOR_GUEST_MB_TOTAL")
        return turned_away.NO_ROOM

    def count(self, size: int) -> None:
        self._total += size
