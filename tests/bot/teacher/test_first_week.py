"""The teacher's main tasks, and the students' side of them, in a real browser."""

import re

import pytest
from playwright.async_api import expect
from sqlalchemy import select

from data.storage.tables.chat import attempts, messages, students
from dialogue.school import codes
from tests.bot.channels.web.student import Student
from tests.browser import PHONE


@pytest.fixture
def lesson(lessons):
    return next(iter(lessons.values()))


async def press(page, name):
    await page.get_by_role("button", name=name).first.click()


async def arrive(open_page, address, who=None):
    student = Student(await open_page(who, PHONE))
    await student.page.goto(address)
    await expect(student.reply).to_be_visible()
    return student


def inputs(school):
    said = select(messages.c.text).where(messages.c.role == "student").order_by(messages.c.id)
    return [row.text for row in school.rows(said)]


async def test_from_the_printed_link_to_a_student_in_a_class(server, new_device):
    link = re.search(r"http\S+/teacher/welcome/\w+", server.start().output)[0]
    page = await (await new_device(timezone_id="Asia/Tokyo")).new_page()
    await page.goto(link)
    await page.get_by_label("Your name").fill("Ms Okafor")
    await page.get_by_label("Password").fill("purple river lamp")
    await press(page, "Save and sign in")
    await expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    await page.get_by_label("Class name").fill("7B")
    await press(page, "Add class")
    await page.get_by_role("link", name="Show the class code").click()
    await expect(page.get_by_text("Nobody has joined yet")).to_be_visible()

    ada = await Student.arrive(await new_device(), server.url)
    await ada.say(await page.locator(".code").inner_text())
    await ada.send("Ada")
    await expect(ada.reply).to_contain_text("Welcome to 7B, Ada!")
    await expect(page.get_by_text("1 student has joined")).to_be_visible()

    asked_for = page.url
    await press(page, "Sign out")
    await page.wait_for_url("**/sign-in")
    await page.goto(asked_for)
    await page.get_by_label("Your name").fill("ms okafor")
    await page.get_by_label("Password").fill("purple river lamp")
    await press(page, "Sign in")
    await expect(page).to_have_url(asked_for)


async def test_a_class_link_is_sent_once_and_its_lesson_waits_for_the_name(
    school, school_class, open_page, lesson
):
    ada = await arrive(open_page, f"/?start={school_class.code}&lesson={lesson.id}")
    assert ada.page.url.endswith("/")
    await ada.page.reload()
    await expect(ada.reply).to_contain_text("Type your name")
    await ada.send("Ada")
    await expect(ada.page.locator("#lesson")).to_have_text(lesson.title)
    assert inputs(school) == ["/start [class code]", "Ada", f"/lesson {lesson.id}"]
    assert school.rows(
        select(students.c.name).join(attempts, attempts.c.student_id == students.c.id)
    ) == [("Ada",)]


@pytest.mark.parametrize("is_signed_in", [False, True])
async def test_a_personal_link_opens_its_lesson(school, pupils, open_page, lesson, is_signed_in):
    ada = pupils[0]
    address = f"/?start={school.student(ada.id).code}&lesson={lesson.id}"
    browser = await arrive(open_page, address, ada if is_signed_in else None)
    await expect(browser.page.locator("#lesson")).to_have_text(lesson.title)
    assert school.rows(select(attempts.c.student_id)) == [(ada.id,)]


async def test_no_tab_keeps_the_last_student_when_the_next_signs_in(school, pupils, open_page):
    ada, ben, _ = pupils
    first = await arrive(open_page, "/", ada)
    await first.draft.fill("Ada's unsent words")
    second = await Student.arrive(first.page.context, f"/?start={school.student(ben.id).code}")
    await press(second.page, "Switch to that one")
    for tab in (first, second):
        await expect(tab.reply).to_contain_text("Ben!")
        await expect(tab.page.locator("body")).not_to_contain_text("Ada")
        await expect(tab.draft).to_have_value("")


async def test_a_student_leaves_a_shared_computer_and_comes_back(school, pupils, open_page):
    ada = await arrive(open_page, "/", pupils[0])
    await press(ada.page, "Options")
    await expect(ada.page.get_by_role("button", name="Ask my teacher")).to_be_visible()
    await press(ada.page, "Leave this computer")
    await expect(ada.page.get_by_text("your personal code brings you back")).to_be_visible()
    await ada.page.get_by_label("Type “leave”").fill("leave")
    await ada.page.keyboard.press("Enter")
    await expect(ada.reply).to_contain_text("You're a guest")
    await ada.send(codes.shown(school.student(pupils[0].id).code))
    await expect(ada.reply).to_contain_text("Ada!")


async def test_fixing_linking_and_moving_a_student_then_a_lost_phone(
    school, teacher, school_class, open_page
):
    listed = school.enrol(school_class, "Ada Byron", school_id="1")
    other = school.add_class(teacher, "8C")
    phone = await arrive(open_page, "/", await school.join(school_class, "Batman"))
    page = await open_page(teacher, PHONE)
    page.on("dialog", lambda dialog: dialog.accept())
    await page.goto(f"/teacher/classes/{school_class.id}/students")
    await page.get_by_role("link", name="Manage Batman").click()
    await page.get_by_label("Name", exact=True).fill("Ada")
    await press(page, "Save")
    await expect(page.get_by_role("status")).to_have_text("Saved.")
    await page.get_by_role("link", name="7B Science").click()
    await press(page, "Link to Ada Byron")
    await press(page, "Link them")
    await expect(page.get_by_role("heading", name="1 student")).to_be_visible()
    await page.get_by_role("link", name="Manage Ada Byron").click()
    await page.get_by_label("To one of your classes").select_option(label="8C")
    await press(page, "Move…")
    await press(page, "Move")
    await expect(page.get_by_role("status")).to_contain_text("now in 8C")
    assert school.student(listed).class_id == other.id

    await page.goto(f"/teacher/students/{listed}/manage")
    await press(page, "Give a new code")
    await expect(page.get_by_text("No device at present")).to_be_visible()
    await expect(phone.reply).to_contain_text("You're a guest")
    await expect(phone.page.locator("body")).not_to_contain_text("Batman")


async def test_a_teacher_tries_a_lesson_and_leaves_nothing_behind(school, page, lesson):
    await page.goto("/teacher/lessons")
    await page.locator(f"[action='/teacher/try'] [value='{lesson.id}']").click()
    await expect(page.locator("#lesson")).to_have_text(lesson.title)
    chat = await Student(page).second_tab()
    await chat.press_first_button()
    assert school.rows(select(students.c.class_id, students.c.name)) == [(None, "Ms Okafor")]

    await page.get_by_role("link", name="My classes").click()
    await press(page, "Sign out")
    await expect(chat.page.get_by_role("link", name="My classes")).to_have_count(0)
    await expect(chat.page.locator("#lesson")).to_have_text("labeltutor")
