"""A phone that is set to show large text."""

import pytest

from tests.browser import PHONE

CUT_OFF = """[...document.querySelectorAll("header :is(h1, p, .button, nav a)")]
    .filter((part) => part.scrollWidth > part.clientWidth
        || part.scrollHeight > part.clientHeight + 2
        || part.getBoundingClientRect().right > 360)
    .map((part) => part.textContent)"""


@pytest.mark.parametrize("size", [24, 32])
async def test_nothing_in_a_top_bar_is_cut_off(teacher, pupils, open_page, size):
    await pupils[0].say("/lesson leaves")
    student, own = await open_page(pupils[0], PHONE), await open_page(teacher, PHONE)
    for page in (student, own):
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
    await own.goto("/teacher/lessons")
    assert await own.evaluate(CUT_OFF) == []
    await own.locator("button[name=lesson][value=leaves]").click()
    await student.goto("/")
    for page in (student, own):
        await page.locator("#progress").wait_for()
        assert await page.evaluate(CUT_OFF) == []
        assert (await page.locator(".top").bounding_box())["height"] < 680 / 3
