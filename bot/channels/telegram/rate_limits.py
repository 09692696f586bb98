"""How fast a chat may write, and how fast new chats may arrive."""

from time import time

from cachetools import TTLCache
from limits import RateLimitItemPerMinute

from bot.channels.delivery.retries import retry_forever
from bot.channels.telegram.sending import TelegramSender
from bot.system.limiter import Limiter
from data.storage.database import Database
from data.storage.turns import Sender, load_students
from dialogue.language.sentences import N_, _

INPUTS = RateLimitItemPerMinute(120)  # from one chat
NEWCOMERS = RateLimitItemPerMinute(600)  # whose first replies take a third of Telegram's rate

_ONCE = RateLimitItemPerMinute(1)
_TOO_FAST = N_(
    "That is faster than I can read, so I missed your last messages. Your work is safe."
    " Wait a minute, then carry on."
)
_CROWDED = N_("A lot of people are starting just now. Wait a minute, then send that again.")


class Admission:
    """Each check returns why an input is refused, having told the chat so, or else ""."""

    def __init__(self, database: Database, sender: TelegramSender) -> None:
        self._database = database
        self._sender = sender
        self._limiter = Limiter()
        self._admitted: TTLCache[int, bool] = TTLCache(20_000, ttl=600)  # saves a look-up

    def check_pace(self, chat: int, sent_at: float | None) -> str:
        if self._limiter.hit(INPUTS, str(chat), _minute(sent_at)):
            return ""
        if self._limiter.hit(_ONCE, str(chat)):
            self._sender.say(chat, _(_TOO_FAST))
        return _(_TOO_FAST)

    async def check_room(self, chat: int, sent_at: float | None) -> str:
        """Refuse a new chat during a flood of them, but never someone already here."""
        if chat in self._admitted:
            return ""
        account = Sender("telegram", str(chat))
        if not await retry_forever(self._database.read_briefly, load_students, [account]):
            self._sender.note_newcomer(chat)
            if not self._limiter.hit(NEWCOMERS, "admitted", _minute(sent_at)):
                if self._limiter.hit(_ONCE, str(chat)) and self._limiter.hit(NEWCOMERS, "told"):
                    self._sender.say(chat, _(_CROWDED))
                return _(_CROWDED)
        self._admitted[chat] = True
        return ""


def _minute(sent_at: float | None) -> str:
    """The minute in which an input counts: when it was sent, so that a backlog is no flood.

    A tap has no date, but Telegram keeps none for long.
    """
    return str(int((sent_at or time()) // 60))
