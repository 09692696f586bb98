"""What a teacher was typing when their sign-in ended."""

from playwright.async_api import expect
from sqlalchemy import select

from data.school.teachers.sessions import end_other_sessions
from data.storage.tables.chat import messages
from tests.bot.teacher.marking.conftest import desk  # noqa: F401


async def sign_in_again(school, teacher, page):
    async with page.context.expect_page() as opened:
        await page.get_by_role("link", name="Sign in again").click()
    await expect((await opened.value).get_by_label("Password")).to_be_visible()
    await (await opened.value).close()
    cookies = school.cookies(teacher).items()
    url = school.tutor.site.url
    await page.context.add_cookies([{"name": k, "value": v, "url": url} for k, v in cookies])


async def test_a_reply_waits_for_the_teacher_to_sign_in_again(school, teacher, pupils, page):
    await page.goto(f"/teacher/students/{pupils[0].id}")
    box, send = page.get_by_label("Message to Ada"), page.get_by_role("button", name="Send")
    await box.fill("Well done")
    await school.database.write(end_other_sessions, teacher.id)
    await send.click()
    await expect(page.get_by_text("You are signed out")).to_be_in_viewport()
    await expect(page.get_by_text("Check your connection")).to_be_hidden()
    await sign_in_again(school, teacher, page)
    await send.click()
    await expect(box).to_have_value("")
    await expect(page.get_by_text("You are signed out")).to_be_hidden()
    (sent,) = school.rows(select(messages).filter_by(role="teacher"))
    assert sent.text.endswith("Well done")


async def test_a_comment_waits_too(school, teacher, desk, page):  # noqa: F811
    ada = await desk.student("Ada")
    await page.goto(f"{desk.here}/marking")
    await school.database.write(end_other_sessions, teacher.id)
    await page.get_by_label("Comment for Ada").fill("Good start")
    await page.get_by_role("button", name="Send").click()
    await sign_in_again(school, teacher, page)
    await expect(page.get_by_role("link", name="Sign in again")).to_be_hidden()
    assert desk.comments_to(ada) == ["Good start"]
