"""How fast browsers may write, and how fast new ones may arrive."""

from ipaddress import IPv6Address, IPv6Network

from cachetools import TTLCache
from limits import RateLimitItemPerMinute

from bot.system.limiter import Limiter
from bot.web.pages import HttpError
from data.school.accounts.browsers import is_known
from data.storage.database import Database
from dialogue.language.sentences import _

INPUTS = RateLimitItemPerMinute(1_200)  # from one browser
TYPING = RateLimitItemPerMinute(300_000)  # characters from one browser
GUESTS = RateLimitItemPerMinute(2_000, 10)  # from one IP address, which a whole school may share


class Rates:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._limiter = Limiter()
        # Saves most turns a look-up.
        self._admitted: TTLCache[str, bool] = TTLCache(maxsize=20_000, ttl=600)

    async def admit(self, browser: str, ip: str, characters: int) -> None:
        """Count one input, or refuse it. A flood of guests never stops someone already here."""
        if browser not in self._admitted:
            known = await self._database.read(is_known, browser)
            is_new = not known and browser not in self._admitted  # by another request, meanwhile
            if is_new and not self._limiter.hit(GUESTS, _network(ip)):
                raise HttpError(429, _("A lot of people are joining from this network."))
            self._admitted[browser] = True
        if not self._limiter.hit(INPUTS, browser):
            raise HttpError(429, _("That is a lot of messages in one minute."))
        if characters and not self._limiter.hit(TYPING, browser, cost=characters):
            raise HttpError(429, _("That is a lot of writing in one minute."))

    def forget(self, browser: str) -> None:
        self._admitted.pop(browser, None)


def _network(ip: str) -> str:
    """The IPv4 address, or the IPv6 /64, within which one computer can take any address."""
    try:
        address = IPv6Address(ip)
    except ValueError:
        return ip
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
