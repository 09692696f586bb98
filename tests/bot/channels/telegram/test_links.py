import asyncio

import httpx

from tests.server import PATIENCE, Server


async def test_the_join_page_links_to_a_bot_whose_name_came_late(tmp_path, telegram):
    telegram.fail("getMe", 502)
    server = Server(tmp_path, **telegram.settings)
    try:
        await asyncio.to_thread(server.start)
        link = (await asyncio.to_thread(server.run, "teacher", "invite", "Ms A")).stdout.split()[-1]
        async with httpx.AsyncClient(base_url=server.url, timeout=PATIENCE) as browser:
            await browser.post(link, data={"password": "purple river lamp"})
            await browser.post("/teacher/classes", data={"name": "7B", "timezone": "UTC"})
            async with asyncio.timeout(PATIENCE):
                while "https://t.me/" not in (await browser.get("/teacher/classes/1/join")).text:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
    finally:
        await asyncio.to_thread(server.close)
