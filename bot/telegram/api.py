"""Calling the Bot API. No error or log line that leaves this module holds the token."""

import asyncio
import json
import logging
from collections.abc import Coroutine
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from typing import Any

import aiohttp
from pydantic_core import to_json
from telegram import Bot, InputFile, error
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot.delivery.deliverer import Refused, Unreachable
from bot.delivery.retries import TryAgain, persevere

Json = dict[str, Any]

LONG_POLL = 25  # seconds for which Telegram may hold a request for updates
_TIMEOUT = 15  # seconds for any other answer
_ERRAND_LIFE = 60  # seconds after which a call that can be done without is given up
# Parameters that are plain JSON pass through the library as one, which spares it sifting each.
_WHOLE = "whole"
_REJECTED = (
    "Telegram rejected the bot's token. Check LABELTUTOR_TELEGRAM_TOKEN against the one that"
    " @BotFather gave you."
)


class TokenRejected(TryAgain):
    """Not a refusal of any one message: each must wait for a token that works."""


class Api:
    """Bot API calls on plain dicts, which cost half as much as the library's objects."""

    def __init__(self, token: str, address: str) -> None:
        logging.getLogger("telegram").setLevel(logging.INFO)  # its debug lines hold the token
        self._secret = token.rpartition(":")[2] or token
        self._transport = _Transport()
        self._bot = _Bot(
            token,
            base_url=f"{address.rstrip('/')}/bot",
            request=self._transport,
            get_updates_request=self._transport,
        )
        self._errands: set[asyncio.Task[None]] = set()

    async def call(self, method: str, **parameters: Any) -> Any:
        """Make one attempt. Raises `TryAgain` or `Refused`."""
        timeout = _TIMEOUT + parameters.get("timeout", 0)
        if not any(isinstance(value, InputFile) for value in parameters.values()):
            parameters = {_WHOLE: {name: it for name, it in parameters.items() if it is not None}}
        try:
            return await self._bot.do_api_request(method, parameters, read_timeout=timeout)
        except error.TelegramError as fault:
            raise self._translate(fault) from None

    def errand(self, work: Coroutine[None, None, object]) -> None:
        """Do in the background what nothing waits for, and what does no harm if it fails."""
        self._start(_try_for_a_while(work))

    def tell(self, method: str, **parameters: Any) -> None:
        self._start(self._tell(method, parameters))

    async def _tell(self, method: str, parameters: Json) -> None:
        """The first attempt is nearly always enough, so it goes without the means to retry."""
        try:
            with suppress(Refused):
                await self.call(method, **parameters)
        except TryAgain as fault:
            await asyncio.sleep(min(fault.after, _ERRAND_LIFE))
            await _try_for_a_while(persevere(self.call, method, **parameters))

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    async def finish_errands(self) -> None:
        await asyncio.gather(*self._errands)

    async def aclose(self) -> None:
        for task in self._errands:
            task.cancel()
        await asyncio.gather(*self._errands, return_exceptions=True)
        await self._transport.shutdown()

    def _translate(self, fault: error.TelegramError) -> Exception:
        # The library goes on to quote a proxy's error page, which may quote our request.
        cause = fault.message.partition(". Parsing the server response")[0]
        cause = cause.replace(self._secret, "…")
        match fault:
            case error.InvalidToken():
                return TokenRejected(_REJECTED)
            case error.Conflict():
                return TryAgain("Another program is using this Telegram bot's token.")
            case error.Forbidden():
                return Unreachable(cause)
            case error.BadRequest() | error.ChatMigrated():
                return Refused(cause)
            case _Pause():
                return TryAgain(cause, fault.seconds)
            case _:
                return TryAgain(f"Telegram cannot be reached: {cause}.")


async def _try_for_a_while(work: Coroutine[None, None, object]) -> None:
    with suppress(Refused, TimeoutError):
        async with asyncio.timeout(_ERRAND_LIFE):
            await work


class _Pause(error.TelegramError):
    """In place of the library's `RetryAfter`, which warns of a change of type whenever raised."""

    def __init__(self, seconds: float) -> None:
        super().__init__("Telegram asks for a pause.")
        self.seconds = seconds


class _Bot(Bot):
    @classmethod
    def _warn(cls, *args: Any, **kwargs: Any) -> None:
        """Every call would be advised to use the library's objects instead."""


class _Transport(BaseRequest):
    """aiohttp in place of httpx, which would take half of each turn's time."""

    def __init__(self) -> None:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=200), cookie_jar=aiohttp.DummyCookieJar()
        )

    @property
    def read_timeout(self) -> float:
        return _TIMEOUT

    async def initialize(self) -> None:
        """The session is open from the start."""

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        body = request_data and _body(request_data)
        try:
            async with self._session.request(
                method,
                _parsed(url),
                data=body,
                timeout=_within(read_timeout),
                allow_redirects=False,
            ) as response:
                status, payload = response.status, await response.read()
        except (aiohttp.ClientError, TimeoutError) as fault:
            raise error.NetworkError(str(fault) or "no answer in time") from None
        if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:  # which the library takes to be passing
            raise error.BadRequest("Too large")
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            raise _Pause(
                self.parse_json_payload(payload).get("parameters", {}).get("retry_after", 1)
            )
        return status, payload

    @staticmethod
    def parse_json_payload(payload: bytes) -> Json:
        # The library's own logs the payload, and a proxy's error page may quote the token.
        with suppress(ValueError):
            # Not pydantic's parser: half an emoji in one update would spoil its batch for good.
            match json.loads(payload.decode(errors="replace")):
                case {"result": _} | {"ok": False} as answer:
                    return dict(answer)
        raise error.NetworkError("the answer was not the Bot API's")


_parsed = cache(URL)


@cache
def _within(seconds: float) -> aiohttp.ClientTimeout:
    return aiohttp.ClientTimeout(total=seconds)


def _body(request: RequestData) -> aiohttp.FormData | aiohttp.BytesPayload:
    if (whole := request.parameters.get(_WHOLE)) is not None:
        return aiohttp.BytesPayload(to_json(whole), content_type="application/json")
    form = aiohttp.FormData(request.json_parameters)
    for field, (name, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form
