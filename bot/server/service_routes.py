"""Routes for programs rather than people: a monitor's, and Telegram's."""

import asyncio
from typing import TYPE_CHECKING

from cachetools import TTLCache
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from bot.system.addresses import WEBHOOK_PATH
from bot.web.pages import HttpError
from data.storage.database import Database, StorageError
from data.storage.health import try_writing

if TYPE_CHECKING:
    from bot.channels.telegram.channel import Telegram

_FRESH = 3  # seconds for which one check of the database answers everyone who asks
_CHECK_TIME, _UPDATE_TIME = 2, 30  # seconds


def service_routes(database: Database) -> APIRouter:
    router = APIRouter()
    checks: TTLCache[None, asyncio.Task[bool]] = TTLCache(1, _FRESH)
    one_at_a_time = asyncio.Lock()

    async def can_write() -> bool:
        if one_at_a_time.locked():
            return False  # the last check is still waiting
        async with one_at_a_time:
            try:
                await database.write(try_writing)
            except StorageError:
                return False
            return True

    @router.api_route("/health", methods=["GET", "HEAD"])
    async def health() -> Response:
        if (check := checks.get(None)) is None:
            check = checks[None] = asyncio.create_task(can_write())
        await asyncio.wait([check], timeout=_CHECK_TIME)
        if check.done() and check.result():
            return JSONResponse({"database": "ok"})
        return JSONResponse({"database": "unavailable"}, 503)

    @router.post(WEBHOOK_PATH)
    async def take_update(request: Request) -> Response:
        telegram: Telegram | None = request.app.state.telegram
        if not (telegram and telegram.webhook):
            raise HttpError(404, "There is no page at this address.")
        if not telegram.webhook.admits(request.headers.get("x-telegram-bot-api-secret-token", "")):
            raise HttpError(403, "Only Telegram may write here.")
        try:
            update = await request.json()
        except (ValueError, RecursionError):
            update = None
        if not (isinstance(update, dict) and isinstance(update.get("update_id"), int)):
            raise HttpError(400, "That is not an update.")
        try:
            await asyncio.wait_for(telegram.receive(update), _UPDATE_TIME)
        except TimeoutError:
            raise HttpError(503, "That could not be stored yet.") from None
        return Response()

    return router
