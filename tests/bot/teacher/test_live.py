"""The class page and a student's page."""

import re
from datetime import timedelta

import pytest
from playwright.async_api import expect
from sqlalchemy import select

from bot.demo.classes import Clock
from data.school.live.class_view import live_class
from data.school.live.stuck import WASTED_TURNS
from data.storage.tables.chat import messages, outbox
from dialogue.lessons.schema.steps import Choice
from dialogue.school.notes import MAX_NOTE
from tests.browser import DESKTOP, PHONE, accessibility_faults

AWKWARD = "<script>alert(1)</script> is x < t?"


@pytest.fixture
def clock(tutor):
    tutor.clock = Clock(tutor.clock())
    return tutor.clock


@pytest.fixture
def desks(school, school_class):
    def desks(lesson=""):
        with school.database.reading() as connection:
            room = live_class(
                connection, school_class.id, school.tutor.lessons, lesson, school.tutor.clock()
            )
        return {student.name: student for student in room.students}

    return desks


async def reach_a_choice(pupil, lesson):
    """Skip to the lesson's first multiple-choice question, and return a wrong answer to it."""
    step = next(it for it in lesson.steps if isinstance(it, Choice))
    await pupil.say(f"/lesson {lesson.id}")
    while pupil.reply.progress.done < lesson.position[step.id]:
        await pupil.say("/skip")
    return next(it.text for it in step.options if it.id != step.answer)


async def test_a_new_class_is_told_what_to_do(client, school_class):
    page = await client.get(f"/teacher/classes/{school_class.id}")
    assert "What to do next" in page.text


async def test_the_place_shown_is_the_one_that_the_student_would_resume(pupils, desks):
    ada = pupils[0]
    await ada.say("/lesson leaves", "/skip", "/skip", "/restart yes", "/records")
    await ada.tap("Leaf detective, attempt 1")
    resumed = (await ada.tap("Carry on with this attempt")).progress.done
    await ada.say("/lesson sorter")
    assert desks("leaves")["Ada"].place.steps_done == resumed > 0


async def test_each_student_has_a_status(school, school_class, pupils, clock, desks):
    ada, ben, _ = pupils
    school.enrol(school_class, "Dev")
    await ben.say("/lesson leaves")
    clock.now += timedelta(hours=1)
    await ada.say("/lesson leaves", "/skip")
    assert {name: (it.status, it.has_joined) for name, it in desks().items()} == {
        "Ada": ("working", True),
        "Ben": ("paused", True),
        "Dev": ("not started", False),
        "Zoë Иванова": ("not started", True),
    }
    assert desks()["Ada"].place.steps_done == 1
    while ada.reply.progress.done < ada.reply.progress.total:
        await ada.say("/skip")
    assert desks()["Ada"].status == "finished"


async def test_the_page_follows_the_lesson_that_the_class_is_on(pupils, clock, desks, client):
    ada, ben, zoe = pupils
    for pupil in pupils:
        await pupil.say("/lesson leaves")
    clock.now += timedelta(days=7)
    await ada.say("/lesson sorter")
    assert [it.status for it in desks().values()] == ["working", "not started", "not started"]
    assert desks()["Ben"].elsewhere.lesson.id == "leaves"
    assert [it.status for it in desks("leaves").values()] == ["working", "paused", "paused"]
    await ben.say("/lab sorter")
    await zoe.say("/practice")
    page = await client.get("/teacher/classes/1?lesson=no-such")
    assert ": lab</p>" in page.text
    assert ": practice</p>" in page.text


async def test_work_that_is_marked_by_hand_is_finished(
    school, school_class, pupils, lessons, clock, desks, client
):
    ada, dev = pupils[0], school.enrol(school_class, "Dev")
    here = f"/teacher/classes/{school_class.id}"
    marks = {f"mark-{ada.id}": "0", f"mark-{dev}": "17/20"}
    await client.post(f"{here}/marking/sheet?lesson=leaves", data=marks)
    expected = ["finished", "not started", "finished", "not started"]
    assert [it.status for it in desks().values()] == expected
    page = (await client.get(here)).text
    assert (page.count("Marked by hand"), "Not joined yet" in page) == (2, False)
    assert "Your mark: 85%" in (await client.get(f"/teacher/students/{dev}")).text

    await ada.say("/redo leaves")
    wrong = await reach_a_choice(ada, lessons["leaves"])
    await ada.say(wrong, wrong)
    assert desks()["Ada"].status == "stuck"
    clock.now += timedelta(hours=1)
    assert desks()["Ada"].status == "finished"


async def test_last_weeks_misses_do_not_hide_who_has_not_started(pupils, lessons, clock, desks):
    ada, ben, _ = pupils
    wrong = await reach_a_choice(ada, lessons["leaves"])
    await ada.say(wrong, wrong)
    clock.now += timedelta(days=7)
    await ben.say("/lesson sorter")
    assert [desks(it)["Ada"].status for it in ("", "leaves")] == ["not started", "stuck"]


async def test_two_misses_are_stuck_and_one_is_not(pupils, lessons, desks):
    wrong = await reach_a_choice(pupils[0], lessons["leaves"])
    await pupils[0].say(wrong)
    assert desks()["Ada"].status == "working"
    await pupils[0].say(wrong)
    assert desks()["Ada"].why_stuck == "2 misses at this step"


async def test_a_run_of_missed_questions_is_stuck(pupils, desks):
    ada = pupils[0]
    await ada.say("/lesson leaves")
    while len(desks()["Ada"].progress.tries) < 3:
        assert desks()["Ada"].status == "working"
        await ada.say("/skip")
    assert desks()["Ada"].why_stuck == "Missed the last 3 questions at the first try"


async def test_unreadable_messages_are_stuck_until_they_move_on(pupils, desks):
    await pupils[0].say("/lesson leaves", *["qwerty"] * (WASTED_TURNS - 1))
    assert desks()["Ada"].status == "working"
    await pupils[0].say("qwerty")
    assert "do not answer this step" in desks()["Ada"].why_stuck
    await pupils[0].say("/skip")
    assert desks()["Ada"].status == "working"


async def test_silence_is_stuck_only_while_others_work(pupils, clock, desks):
    ada, ben, _ = pupils
    await ada.say("/lesson leaves")
    clock.now += timedelta(minutes=6)
    assert desks()["Ada"].status == "paused"
    await ben.say("/lesson leaves")
    assert "gone quiet" in desks()["Ada"].why_stuck


async def test_a_reply_reaches_the_chat_and_closes_what_was_read(school, school_class, client):
    ada = await school.join(school_class, "Ada", "telegram")
    await ada.say(f"/teacher {AWKWARD}")
    here = f"/teacher/classes/{school_class.id}"
    page = await client.get(here)
    assert "&lt;script&gt;alert(1)" in page.text
    seen = re.search(r'name="seen" value="(\d+)"', page.text)[1]
    await ada.say("/teacher and another thing")

    form = {"words": "Look at\r\nT3.", "seen": seen, "back": here}
    page = await client.post(f"/teacher/students/{ada.id}/reply", data=form)
    assert page.url.path == here
    assert "and another thing" in page.text
    assert "alert(1)" not in page.text
    sending = select(messages.c.text).join(outbox).where(messages.c.role == "teacher")
    assert school.rows(sending) == [("Ms Okafor says:\n\nLook at\nT3.",)]


@pytest.mark.parametrize("words", [" ", "x" * (MAX_NOTE + 1)], ids=["blank", "too long"])
async def test_a_reply_that_cannot_be_sent_is_kept(school, pupils, client, words):
    page = await client.post(f"/teacher/students/{pupils[0].id}/reply", data={"words": words})
    assert page.status_code == 422
    assert f"\n{words}</textarea>" in page.text
    assert school.rows(select(messages).where(messages.c.role == "teacher")) == []


async def test_a_reply_never_leads_to_another_site(pupils, client):
    here = f"/teacher/students/{pupils[0].id}"
    page = await client.post(f"{here}/reply", data={"words": "Hi", "back": "//classroom.test/"})
    assert page.url.path == here


async def test_a_flag_heads_every_page_unquoted_until_acknowledged(pupils, client):
    ada = pupils[0]
    await ada.say("i want to hurt myself")
    for path in ("/teacher/classes/1", "/teacher/privacy", f"/teacher/students/{pupils[1].id}"):
        page = await client.get(path)
        assert "may need urgent help" in page.text
        assert "hurt myself" not in page.text

    here = f"/teacher/students/{ada.id}"
    page = await client.post(f"{here}/reply", data={"words": "I'm coming over.", "seen": 99})
    assert "may need urgent help" in page.text
    assert "hurt myself" in page.text
    seen = re.search(r'value="(\d+)">Acknowledge', page.text)[1]
    page = await client.post(f"{here}/acknowledge", data={"seen": seen})
    assert "may need urgent help" not in page.text


async def test_the_transcript_pages_back_to_its_start(school, pupils, client):
    ada, ben, _ = pupils
    await ada.say("/lesson leaves", *["/skip"] * 45)
    address, shown, pictures = f"/teacher/students/{ada.id}", [], []
    while address:
        page = (await client.get(address)).text
        shown = re.findall(r'id="message-(\d+)"', page) + shown
        pictures += re.findall(r'<img src="(/teacher/[^"]+)"', page)
        address = "".join(re.findall(r'href="([^"#]+)#chat">Earlier', page))
    stored = select(messages.c.id).where(messages.c.student_id == ada.id).order_by(messages.c.id)
    assert shown == [str(id) for (id,) in school.rows(stored)]
    assert (await client.get(pictures[0])).content.startswith(b"\x89PNG")
    as_bens = pictures[0].replace(f"students/{ada.id}/", f"students/{ben.id}/")
    assert (await client.get(as_bens)).status_code == 404


async def test_the_page_keeps_up_without_disturbing_the_teacher(pupils, open_page, teacher):
    ada, ben, zoe = pupils
    await ada.say("/lesson leaves", "/teacher What is a centre for?")
    await ben.say("/lesson leaves", f"/teacher {AWKWARD}")
    page = await open_page(teacher, PHONE)
    await page.clock.install()
    await page.goto("/teacher/classes/1")
    to_ada, to_ben = (page.get_by_label(f"Message to {name}") for name in ("Ada", "Ben"))
    await to_ada.fill("It is the average")
    await to_ben.press_sequentially("Half typ")
    before = await to_ben.bounding_box()

    await zoe.say("/lesson sorter", "i don't feel safe")  # which adds to the top of the page
    await page.clock.fast_forward(5000)
    await expect(page.get_by_role("alert").first).to_contain_text("Zoë Иванова")
    await page.keyboard.type("ed")
    await expect(to_ben).to_have_value("Half typed")
    assert (await to_ben.bounding_box())["y"] == pytest.approx(before["y"], abs=1)

    await page.locator(f"#help-{ada.id}").get_by_role("button", name="Send").click()
    await expect(to_ada).to_have_count(0)
    await expect(to_ben).to_have_value("Half typed")
    await page.get_by_role("button", name="Helped in person").click()
    await expect(page.get_by_role("heading", name="Asking for help")).to_have_count(0)

    chat = await open_page(ada)
    await chat.goto("/")
    await expect(chat.get_by_text("It is the average")).to_be_visible()


async def test_a_lost_connection_is_shown_and_loses_no_reply(pupils, page):
    await page.clock.install()
    await page.goto(f"/teacher/students/{pupils[0].id}")
    await page.get_by_label("Message to Ada").fill("Well done")
    await page.context.set_offline(True)
    await page.get_by_role("button", name="Send").click()
    await expect(page.get_by_text("That did not go through")).to_be_visible()
    await page.clock.fast_forward(5000)
    await expect(page.get_by_text("has stopped updating")).to_be_visible()
    await page.context.set_offline(False)
    await page.get_by_role("button", name="Send").click()
    await expect(page.get_by_role("region", name="Transcript")).to_contain_text("Well done")
    await expect(page.get_by_text("has stopped updating")).to_be_hidden()
    await expect(page.get_by_label("Message to Ada")).to_have_value("")

    await page.context.clear_cookies()
    await page.clock.fast_forward(5000)
    await expect(page).to_have_url(re.compile("sign-in"))


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_the_pages_are_accessible(pupils, open_page, teacher, device):
    ada, ben, _ = pupils
    await ada.say("/lesson leaves", *["/skip"] * 9, f"/teacher {'long' * 600}", "i feel unsafe")
    await ben.say("/lesson sorter")
    page = await open_page(teacher, device)
    for path in ("/teacher/classes/1", f"/teacher/students/{ada.id}"):
        await page.goto(path)
        assert await accessibility_faults(page) == []
        assert await page.evaluate("document.body.scrollWidth") <= device["viewport"]["width"]
