"""Bringing updates to a bot that has set a webhook."""

import asyncio
from collections import defaultdict
from contextlib import suppress

import aiohttp

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Webhook:
    """Each update is brought until it gets a 2xx. A chat's messages go one at a time."""

    def __init__(self, url, secret, connections, confirm):
        self.url = url
        self.secret = secret
        self._confirm = confirm
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=connections))
        self._queues = defaultdict(asyncio.Lock)
        self._tasks = set()

    def bring(self, update):
        self._tasks.add(task := asyncio.create_task(self._bring(update)))
        task.add_done_callback(self._tasks.discard)

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await self._session.close()

    async def _bring(self, update):
        chat = update.get("message", {}).get("chat", {}).get("id", update["update_id"])
        async with self._queues[chat]:
            while not await self._is_taken(update):  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        self._confirm(update)

    async def _is_taken(self, update):
        with suppress(aiohttp.ClientError):
            headers = {SECRET_HEADER: self.secret}
            async with self._session.post(self.url, json=update, headers=headers) as response:
                return response.status // 100 == 2
        return False
