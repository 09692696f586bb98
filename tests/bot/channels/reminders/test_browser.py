"""From setting homework to resuming it, in a real browser."""

from playwright.async_api import expect

from tests.browser import PHONE, accessibility_faults
from tests.mail import links_in


async def test_homework_is_set_and_resumed_from_the_chat_and_from_an_email(
    world, school, teacher, school_class, open_page
):
    ada = await school.join(school_class, "Ada")
    await ada.say("/lesson leaves", "/skip", "/lesson penguins")
    school.enrol(school_class, "Zoë", email="zoe@school.example")
    title = world.tutor.lessons["leaves"].title
    chat, page = await open_page(ada, PHONE), await open_page(teacher, PHONE)
    await chat.goto("/")

    await page.goto(f"/teacher/classes/{school_class.id}/homework")
    await page.get_by_role("link", name="Set homework").click()
    await page.get_by_label("7B Science").fill("friday 4pm")
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("Friday 5 March 2027 at 16:00")).to_be_visible()
    await page.get_by_role("button", name="Set homework").click()
    await expect(page.get_by_text("0 of 2 finished")).to_be_visible()
    await world.wait()
    await page.get_by_role("link", name="Reminders").click()
    await expect(page.get_by_text("Sent by email")).to_be_visible()
    assert await accessibility_faults(page) == []

    await chat.get_by_role("button", name=f"Continue: {title}"[:30]).click()
    await expect(chat.get_by_text("where you left off").first).to_be_visible()

    phone = await open_page(None, PHONE)
    await phone.goto(links_in(*world.mail.inbox("zoe@school.example"))[0])
    await phone.get_by_role("button", name="Open my lesson").click()
    await expect(phone.get_by_text("Welcome to 7B Science, Zoë!").first).to_be_visible()
    await expect(phone.get_by_role("heading", name=title)).to_be_visible()
