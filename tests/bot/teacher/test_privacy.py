"""Erasure, correction and expiry, checked in the bytes of the database's files."""

import asyncio
import sqlite3
import subprocess
from contextlib import closing
from datetime import timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.async_api import expect
from sqlalchemy import delete, insert, select, update

from bot.demo.classes import Clock
from bot.server.cleanup import sweep, wipe_if_due
from bot.system.settings import Settings
from data.school.accounts.codes import issue_pass
from data.school.accounts.students import add_student
from data.school.privacy.erasing import condemn_class
from data.school.privacy.quotations import without_quotations
from data.storage.tables.audit import log_entries
from data.storage.tables.chat import answers, messages, students
from data.storage.tables.school import alerts, classes, passes, teachings
from dialogue.language.reply_markup import unmarked
from dialogue.language.wording import quote
from dialogue.turn.replies import Reply
from tests.browser import PHONE, accessibility_faults
from tests.school import Pupil, words_in

NAME = "Quillon Zabriskie"
SECRET = "my grandmother keeps seventeen quokkas"
LONG = " ".join(f"Quokka {number} sleeps in the shed." for number in range(120))


def stored(database):
    """Read by another process: closing a file would drop all this one's locks on it."""
    files = database.path.parent.glob(f"{database.path.name}*")
    return subprocess.run(["cat", *files], capture_output=True, check=True).stdout.lower()


async def write_an_answer(pupil, words):
    """Answer a written question, and have the tutor quote that in each way that it can."""
    await pupil.say("/lesson leaves")
    while "You could start" not in pupil.reply.text:
        await pupil.say("/skip")
    step = pupil.tutor.lessons["leaves"].sequence[pupil.reply.progress.done].id
    await pupil.say(words)
    while pupil.reply.progress.done < pupil.reply.progress.total:
        await pupil.say("/skip")
    await pupil.say(*(f"/record {page}" for page in range(1, 7)), f"/revise {step}", "/cancel")


def message_with(school, words):
    query = select(messages.c.id).where(messages.c.text.contains(words)).order_by(messages.c.id)
    return school.rows(query)[0].id


@pytest.fixture
def clock(tutor):
    tutor.clock = Clock(tutor.clock())
    return tutor.clock


@pytest.fixture
async def leaver(school, school_class, pupils, client):
    leaver = Pupil(school.tutor, "telegram")
    await leaver.say(f"Hello, I am {NAME}", f"/start {school_class.code}", NAME)
    await write_an_answer(leaver, SECRET)
    await leaver.say(f"/teacher {SECRET}")
    await client.post(f"/teacher/students/{leaver.id}/reply", data={"words": f"Thanks, {NAME}"})
    assert b"quokka" in stored(school.database)
    return leaver


def assert_no_trace(database):
    data = stored(database)
    assert [word for word in (b"quillon", b"zabriskie", b"quokka") if word in data] == []


async def test_erasing_a_student_leaves_no_trace(school, pupils, leaver, client):
    here = f"/teacher/students/{leaver.id}"
    assert (await client.post(f"{here}/erase", data={"typed": "yes"})).status_code == 422
    assert school.student(leaver.id)

    page = await client.post(f"{here}/erase", data={"typed": " Erase"})
    assert_no_trace(school.database)
    assert f"Student no. {leaver.id}" in page.text
    assert (await client.get(here)).status_code == 404
    assert all(school.student(pupil.id) for pupil in pupils)
    assert "You're a guest" in (await leaver.say("/start")).text


async def test_a_wipe_clears_copies_that_moved_rows_left_behind(database, tutor):
    """With `secure_delete` and a checkpoint alone, some of these names survive."""
    chance, now = Random(1), tutor.clock()
    with database.writing() as connection:
        ids = [add_student(connection, "Someone", now) for _ in range(30)]
        said = ((chance.choice(ids), "x" * chance.randrange(400)) for _ in range(20_000))
        rows = [{"student_id": id, "text": f"<name {id}>{text}"} for id, text in said]
        connection.execute(insert(messages).values(role="student", at=now), rows)
    for id in ids[:25]:
        with database.writing() as connection:
            connection.execute(delete(students).where(students.c.id == id))
    assert await database.wipe()
    data = stored(database)
    assert [id for id in ids if f"<name {id}>".encode() in data] == ids[25:]


async def test_a_running_server_finishes_a_wipe_that_a_reader_held_up(school, leaver, server):
    await asyncio.to_thread(server.start)
    with closing(sqlite3.connect(server.database_path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM message").fetchall()
        result = server.run("erase", "--student", leaver.id, "--yes", check=False)
        assert "traces stay" in result.stderr
        assert school.student(leaver.id) is None
        reader.rollback()
        async with asyncio.timeout(60):
            while b"quokka" in stored(school.database):  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        assert_no_trace(school.database)


async def test_the_operator_erases_a_guest_after_being_asked(tutor, server):
    guest = Pupil(tutor)
    await write_an_answer(guest, SECRET)
    refused = server.run("erase", "--student", guest.id, input="n\n", check=False)
    assert "Erase 'Guest' (in no class" in refused.stderr
    assert b"quokka" in stored(tutor.database)
    server.run("erase", "--student", guest.id, input="y\n")
    assert_no_trace(tutor.database)
    again = server.run("erase", "--student", guest.id, "--yes", check=False)
    assert f"There is no student {guest.id}" in again.stderr


async def test_only_an_archived_class_is_erased_and_its_teachers_see_that(
    school, school_class, leaver, client
):
    colleague, stranger = school.add_teacher("Mr Lee"), school.add_teacher("Dr Roy")
    kept = await school.join(school.add_class(stranger, "8A"), "Kit")
    address, form = f"/teacher/classes/{school_class.id}/erase", {"typed": "erase"}
    assert "Archive the class first" in (await client.post(address, data=form)).text
    assert school.student(leaver.id)

    with school.database.writing() as connection:
        connection.execute(insert(teachings).values(teacher_id=colleague.id, class_id=1))
        connection.execute(update(classes).filter_by(id=1).values(archived_at=school.tutor.clock()))
    await client.post(address, data=form)
    assert_no_trace(school.database)
    assert school.rows(select(students.c.id)) == [(kept.id,)]
    log = (await school.client(colleague).get("/teacher/privacy")).text
    assert "4 students in <bdi>7B Science" in log
    assert "Ms Okafor" in log
    assert "7B" not in words_in((await school.client(stranger).get("/teacher/privacy")).text)


async def test_a_class_that_a_crash_left_half_erased_is_not_exported_and_goes_at_the_next_start(
    school, teacher, school_class, leaver, server
):
    for _ in range(2):  # as when the form is sent again
        await school.database.write(
            condemn_class, school_class.id, school.tutor.clock(), teacher.id
        )
    refused = server.run("export", "--all", check=False)
    assert "is being erased" in refused.stderr
    await sweep(school.tutor, Settings())
    await wipe_if_due(school.tutor)
    assert school.rows(select(classes)) == school.rows(select(students)) == []
    assert_no_trace(school.database)
    assert school.rows(select(log_entries.c.students).filter_by(action="erasure")) == [(4,)]


@pytest.mark.parametrize(
    "words",
    [SECRET, LONG, "It moved.\nQuokka!\nShe said “my quokka…” twice", "quokkas"],
    ids=["short", "over pages", "lines and quotes", "one word"],
)
async def test_removing_an_answer_removes_its_quotations(school, pupils, client, words):
    ada = pupils[0]
    await write_an_answer(ada, words)
    address = f"/teacher/students/{ada.id}/messages/{message_with(school, words)}"
    await client.post(address, data={"remove": "true"})
    assert_no_trace(school.database)
    assert ("[removed]",) in school.rows(select(answers.c.answer))
    assert (await client.get(f"/teacher/students/{ada.id}")).status_code == 200


async def test_a_correction_reaches_the_answer_and_the_request(school, pupils, client):
    ada, ben, _ = pupils
    await write_an_answer(ada, SECRET)
    await ada.say("/teacher my quokka ate it")
    here = f"/teacher/students/{ada.id}/messages"
    answer, request = message_with(school, SECRET), message_with(school, "ate it")
    as_bens = await client.post(
        f"/teacher/students/{ben.id}/messages/{answer}", data={"words": "x"}
    )
    assert as_bens.status_code == 404

    await client.post(f"{here}/{answer}", data={"words": "the centre moved"})
    await client.post(f"{here}/{request}", data={"words": "/teacher my pet ate it"})
    assert_no_trace(school.database)
    assert ("the centre moved",) in school.rows(select(answers.c.answer))
    assert school.rows(select(alerts.c.text)) == [("my pet ate it",)]
    assert (await client.get("/teacher/privacy")).text.count("a message corrected") == 2


async def test_removing_a_teachers_comment_removes_it_from_the_marking(school, pupils, client):
    ada = pupils[0]
    await write_an_answer(ada, "the centre moved")
    (answer,) = school.rows(select(answers).filter_by(answer="the centre moved"))
    form = {"lesson": "leaves", "step": answer.step, "seen": answer.id, "action": "send"}
    await client.post(f"/teacher/students/{ada.id}/mark", data=form | {"comment": SECRET})
    address = f"/teacher/students/{ada.id}/messages/{message_with(school, SECRET)}"
    await client.post(address, data={"remove": "true"})
    assert_no_trace(school.database)


@pytest.mark.parametrize("is_sent", [False, True])
async def test_removing_a_question_clears_the_button_that_hands_it_on(
    school, pupils, client, is_sent
):
    ada = pupils[0]
    await ada.say("/lesson leaves", "how high can a quokka jump?")
    if is_sent:
        await ada.tap("Send it to my teacher")
    address = f"/teacher/students/{ada.id}/messages/{message_with(school, 'quokka')}"
    await client.post(address, data={"remove": "true"})
    assert_no_trace(school.database)


async def test_a_later_request_that_only_begins_alike_is_left_alone(school, pupils, client):
    ada = pupils[0]
    await ada.say("/lesson leaves", "please help me find my quokka", "/teacher please help me")
    address = f"/teacher/students/{ada.id}/messages/{message_with(school, 'quokka')}"
    await client.post(address, data={"remove": "true"})
    assert school.rows(select(alerts.c.text)) == [("please help me",)]


@given(st.text("qz \n“”….", min_size=1, max_size=80), st.integers(2, 90))
def test_no_quotation_survives_and_the_tutors_own_words_do(words, most):
    reply = f"You wrote: {quote(words, most)}\n\nType “next” to go on."
    left = without_quotations(Reply(*unmarked(reply)), words, "[removed]").text
    assert not set(left) & set("qz")
    assert left.startswith("You wrote: ")
    assert left.endswith("\n\nType “next” to go on.")


async def test_guests_expire_by_their_last_visit(school, teacher, pupils, clock):
    tutor = school.tutor
    gone, back, terminal = Pupil(tutor), Pupil(tutor), Pupil(tutor, "terminal")
    for pupil in (back, terminal):
        await pupil.say("hello")
    await gone.say(SECRET)
    with school.database.writing() as connection:
        own_chat = add_student(connection, "Ms Okafor", clock.now, teacher_id=teacher.id)
        for days in (7, 40):
            issue_pass(connection, pupils[0].id, clock.now + timedelta(days))
    clock.now += timedelta(days=30)
    await back.say("hello again")

    await sweep(tutor, Settings())
    left = {id for (id,) in school.rows(select(students.c.id))}
    assert left == {back.id, terminal.id, own_chat, *(pupil.id for pupil in pupils)}
    assert len(school.rows(select(passes))) == 1
    clock.now += timedelta(minutes=5)
    await wipe_if_due(tutor)
    assert_no_trace(school.database)


async def test_retention_erases_students_who_have_been_away(school, clock, pupils, leaver, client):
    clock.now += timedelta(days=9)
    await pupils[0].say("/lessons")
    clock.now += timedelta(days=1)
    await sweep(school.tutor, Settings(retention_days=10))
    await wipe_if_due(school.tutor)
    assert school.rows(select(students.c.name)) == [("Ada",)]
    assert_no_trace(school.database)
    assert "not used for too long" in (await client.get("/teacher/privacy")).text


async def test_the_summary_follows_the_settings_and_keeps_their_secrets(school, client):
    usual = (await client.get("/teacher/privacy/summary")).text
    assert str(school.database.path) in usual
    assert "Telegram is off" in usual
    school.app.state.settings = Settings(
        telegram_token="1:hush",
        smtp_url="smtp://tutor:hush@127.0.0.9",
        mail_from="tutor@school.example",
        retention_days=400,
        guest_days=9,
    )
    page = (await client.get("/teacher/privacy/summary")).text
    assert all(words in page for words in ("400 days", "9 days", "Telegram is on", "127.0.0.9"))
    assert "hush" not in page


async def test_a_family_asks_for_a_removal_and_then_erasure(school, leaver, open_page, teacher):
    page = await open_page(teacher, PHONE)
    page.on("dialog", lambda dialog: dialog.accept())
    await page.goto("/teacher/classes/1")
    await page.get_by_role("link", name=NAME).first.click()
    await page.get_by_role("link", name="Correct or remove a message").click()
    await page.get_by_label("Find words").fill("THANKS, quillon")
    await page.get_by_role("button", name="Find").click()
    await page.get_by_text("Correct or remove", exact=True).click()
    assert await accessibility_faults(page) == []
    await page.get_by_role("button", name="Remove the words").click()
    await expect(page.get_by_role("blockquote").first).to_have_text("[removed]")

    await page.get_by_role("link", name=NAME).click()
    await page.get_by_role("link", name="Erase this student").click()
    await page.get_by_label("to confirm").fill("erase")
    assert await accessibility_faults(page) == []
    await page.get_by_role("button", name="Erase for good").click()
    await expect(page.get_by_role("table")).to_contain_text("Erasure")
    assert await accessibility_faults(page) == []
    assert_no_trace(school.database)

    await page.get_by_role("link", name="Open the summary").click()
    assert await accessibility_faults(page) == []
    await page.emulate_media(media="print")
    assert (await page.pdf(format="A4")).count(b"/Type /Page\n") == 1
