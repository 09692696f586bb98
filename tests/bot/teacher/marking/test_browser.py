from playwright.async_api import expect

from dialogue.turn.records import Reading
from tests.bot.channels.web.student import Student
from tests.bot.teacher.marking.conftest import WRONG
from tests.browser import PHONE, accessibility_faults


async def test_marking_by_keyboard_and_a_revision_from_the_web_chat(desk, page, open_page):
    ada, ben = await desk.student("Ada"), await desk.student("Ben")
    chat = Student(await open_page(ben, PHONE))
    await chat.page.goto("/")
    await page.goto(f"{desk.here}/marking")
    first, second = (page.get_by_role("form", name=name) for name in ("Ada", "Ben"))
    await expect(first).to_be_focused()
    await page.keyboard.type("0x3j1cName 2 checks")
    await page.keyboard.press("Control+Enter")
    await expect(second.get_by_role("status")).to_have_text("Comment sent")
    await expect(second.get_by_role("textbox")).to_be_empty()
    await expect(second.get_by_role("button", pressed=True)).to_have_text("1 A start")
    await expect(first.get_by_role("button", pressed=True)).to_have_text("3 Got it")
    await expect(page.locator("[data-left]")).to_have_text("All marked")
    assert (desk.comments_to(ada), desk.comments_to(ben)) == ([], ["Name 2 checks"])

    await chat.page.get_by_role("button", name="Revise my answer").click()
    await expect(chat.reply).to_contain_text("Type your new version")
    await chat.say("The labels, and other trees")
    await chat.press_first_button()
    await page.reload()
    await expect(second).to_be_focused()
    await expect(second).to_contain_text("Revised")
    await expect(second).to_contain_text("The labels, and other trees")

    await page.keyboard.type("cBetter")
    await page.keyboard.press("Escape")
    await page.keyboard.press("n")
    await expect(page.get_by_role("heading", level=2)).to_contain_text("something else")
    assert "Better" in await desk.card(ben)


async def test_marking_that_cannot_be_saved_says_so_and_is_saved_later(desk, page):
    ada = await desk.student("Ada")
    await page.goto(f"{desk.here}/marking")
    card = page.get_by_role("form", name="Ada")
    await expect(card).to_be_focused()
    await page.context.set_offline(True)
    await page.keyboard.type("2cKeep this")
    await expect(card.get_by_role("status")).to_contain_text("Not saved")
    await expect(page.get_by_role("alert")).to_be_visible()
    await expect(card.get_by_role("button", pressed=True)).to_have_count(0)

    await page.context.set_offline(False)
    await expect(card.get_by_role("status")).to_have_text("Draft saved")
    await expect(page.get_by_role("alert")).to_have_count(0)
    await page.reload()
    await expect(card.get_by_role("textbox")).to_have_value("Keep this")
    await expect(card.get_by_role("button", pressed=True)).to_have_text("2 Nearly")
    assert desk.comments_to(ada) == []


async def test_a_key_does_not_mark_an_answer_that_is_out_of_sight(desk, page):
    for name in ("Ada", "Ben", "Cy", "Dev", "Eve"):
        await desk.student(name)
    await page.goto(f"{desk.here}/marking")
    card = page.get_by_role("form", name="Ada")
    await expect(card).to_be_focused()
    await page.evaluate("scrollTo(0, document.body.scrollHeight)")
    await page.keyboard.type("3j1")
    await expect(page.get_by_role("button", pressed=True)).to_have_text("1 A start")
    assert "To mark" in await desk.read("marking", await card.get_attribute("id"))


async def test_marking_on_a_phone_without_script(desk, open_page, teacher):
    ada = await desk.student("Ada")
    desk.school.enrol(desk.school_class, "Pat")
    page = await open_page(teacher, PHONE, java_script_enabled=False)
    await page.goto(f"{desk.here}/marking")
    await page.get_by_label("Comment for Ada").fill("Good start")
    await page.get_by_role("button", name="2 Nearly").tap()
    await expect(page.get_by_role("button", pressed=True)).to_have_text("2 Nearly")
    await page.get_by_role("button", name="Send").tap()
    await expect(page.locator(".sent")).to_contain_text("Good start")
    assert desk.comments_to(ada) == ["Good start"]

    await page.get_by_role("link", name="Marks sheet", exact=True).tap()
    await page.get_by_label("Mark by hand for Pat").fill("15/20")
    await page.get_by_role("button", name="Save marks").tap()
    await expect(page.locator(".total")).to_have_text(["2 of 3 67%", "by hand 75%"])


async def test_every_page_is_accessible_and_fits_a_phone(desk, open_page, teacher):
    ada = await desk.student("Ada" * 12, "long" * 200, quiz=WRONG)
    await ada.say("I can explain with my own example", "/skip", "plan" * 100)
    desk.add_reading(ada, "check", Reading(("unseen",), ("test-trains",), ("check",)))
    desk.add_reading(ada, "dispute")
    await desk.act(ada, "send", comment="word" * 100)
    await desk.act(ada, "1")
    page = await open_page(teacher, PHONE)
    for address in ("marking", "marking/sheet", "insight", "insight/skills"):
        await page.goto(f"{desk.here}/{address}")
        await page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")
        assert await page.evaluate("document.documentElement.scrollWidth") == 360, address
        assert await accessibility_faults(page) == []
