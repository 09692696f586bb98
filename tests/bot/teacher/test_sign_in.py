import asyncio
import re
from datetime import timedelta

import pytest
from argon2 import PasswordHasher
from sqlalchemy import select

from bot.teacher import passwords
from bot.web.security import MAX_BODY
from data.school.classes import add_class
from data.school.teachers import invitations
from data.storage.tables.chat import students
from data.storage.tables.school import teachers
from data.storage.tables.staff import invitations as invitation_rows
from data.storage.tables.staff import sessions
from dialogue.school.context import Site
from tests.school import URL, Pupil

PASSWORD = "purple river lamp"


@pytest.fixture(autouse=True)
def _quick_hashes(monkeypatch):
    monkeypatch.setattr(passwords, "_hasher", PasswordHasher(1, 8, 1))


async def link_from_operator(school, name="Ms Okafor"):
    _, secret = await school.database.write(invitations.invite_or_reset, name, school.tutor.clock())
    return f"/teacher/welcome/{secret}"


async def accept(school, link, name="", password=PASSWORD):
    client = school.client()
    return client, await client.post(link, data={"name": name, "password": password})


@pytest.fixture
async def own_browser(school):
    """That of a teacher who has just accepted their invitation."""
    return (await accept(school, await link_from_operator(school)))[0]


async def sign_in(client, password=PASSWORD, name="Ms Okafor", **more):
    return await client.post("/teacher/sign-in", data={"name": name, "password": password, **more})


async def is_signed_in(client):
    return (await client.get("/teacher")).url.path == "/teacher"


def wait(school, **time):
    later = school.tutor.clock() + timedelta(**time)
    school.tutor.clock = lambda: later


def link_in(response):
    return re.search(r"/teacher/welcome/\w+", response.text)[0]


async def test_the_first_link_works_once_and_brings_the_classes_made_so_far(school):
    write, now = school.database.write, school.tutor.clock()
    await write(add_class, "8C", "UTC", now)
    link = f"/teacher/welcome/{await write(invitations.invite_first, now)}"
    for _ in range(2):
        assert (await school.client().get(link)).status_code == 200

    results = await asyncio.gather(*(accept(school, link, name) for name in ("Ms A", "Ms B")))
    (welcomed,) = (response for _, response in results if response.status_code == 200)
    assert "8C" in welcomed.text
    assert len(school.rows(select(teachers))) == 1
    assert (await school.client().get(link)).status_code == 410
    assert await write(invitations.invite_first, now) is None


async def test_the_first_link_ends_when_someone_gets_in_another_way(school):
    secret = await school.database.write(invitations.invite_first, school.tutor.clock())
    await accept(school, await link_from_operator(school))
    assert (await accept(school, f"/teacher/welcome/{secret}", "Eve"))[1].status_code == 410


@pytest.mark.parametrize("weak", ["short", "x" * 201, "1234567890", "Password123", "ms okafor1"])
async def test_a_weak_password_is_refused_and_the_link_still_works(school, weak):
    link = await link_from_operator(school)
    assert (await accept(school, link, password=weak))[1].status_code == 422
    assert await is_signed_in((await accept(school, link))[0])


async def test_a_link_expires_or_is_replaced(school):
    first, second = [await link_from_operator(school) for _ in range(2)]
    assert [(await school.client().get(it)).status_code for it in (first, second)] == [410, 200]
    wait(school, days=7)
    assert (await school.client().get(second)).status_code == 410


async def test_only_hashes_are_stored(school, own_browser):
    link = await link_from_operator(school, "Mr Hale")
    stored = str([school.rows(select(it)) for it in (teachers, sessions, invitation_rows)])
    assert "$argon2id$" in stored
    for secret in (PASSWORD, own_browser.cookies["labeltutor-teacher"], link.rpartition("/")[2]):
        assert secret not in stored


async def test_a_wrong_name_and_a_wrong_password_look_the_same(school, own_browser):
    await link_from_operator(school, "Not Yet")
    for name, password in [("Nobody", PASSWORD), ("Ms Okafor", "wrong"), ("Not Yet", "")]:
        response = await sign_in(school.client(), password, name)
        assert (response.status_code, "do not match" in response.text) == (403, True)
    assert (await sign_in(school.client(), name=" ms  OKAFOR ")).url.path == "/teacher"


@pytest.mark.parametrize(
    ("asked_for", "reached"),
    [
        ("/teacher/account?a=1", "/teacher/account?a=1"),
        ("//elsewhere.example/teacher", "/teacher"),
        ("https://elsewhere.example", "/teacher"),
        ("/\\elsewhere.example", "/teacher"),
        ("/teacher\r\nx: y", "/teacher"),
    ],
)
async def test_signing_in_returns_to_a_page_of_ours_only(school, own_browser, asked_for, reached):
    response = await sign_in(school.client(follow_redirects=False), next=asked_for)
    assert response.headers["location"] == reached


async def test_guessing_is_limited_but_never_locks_a_teacher_out_of_their_own_browser(
    school, own_browser
):
    await own_browser.post("/teacher/sign-out")
    guesses = (sign_in(school.client(ip=f"127.0.0.{n}"), f"guess {n}") for n in range(15))
    statuses = sorted(response.status_code for response in await asyncio.gather(*guesses))
    assert statuses == [403] * 10 + [429] * 5
    assert (await sign_in(school.client())).status_code == 429

    many = [await sign_in(school.client(), name=f"Name {n}") for n in range(61)]
    assert many[-1].status_code == 429
    await sign_in(own_browser)
    assert await is_signed_in(own_browser)


async def test_only_a_teacher_may_send_a_large_body(school, client):
    form = {"name": "x" * MAX_BODY}
    senders = (school.client(), client)
    sent = [await it.post("/teacher/classes", data=form) for it in senders]
    assert [response.status_code for response in sent] == [413, 422]


async def test_a_session_lasts_a_school_day_or_two_weeks(school, own_browser):
    await sign_in(staying := school.client(), stay="on")
    wait(school, hours=11)
    assert [await is_signed_in(it) for it in (own_browser, staying)] == [False, True]
    wait(school, days=14)
    assert not await is_signed_in(staying)


async def test_signing_out_ends_the_session_itself(school, own_browser):
    copy = school.client()
    copy.cookies.update(own_browser.cookies)
    assert await is_signed_in(copy)
    await own_browser.post("/teacher/sign-out")
    assert not await is_signed_in(copy)


async def test_changing_the_password_ends_other_sessions_and_reset_links(school, own_browser):
    await sign_in(other := school.client())
    reset = await link_from_operator(school)
    change = {"current": "wrong", "password": "green table cloud"}
    assert (await own_browser.post("/teacher/account/password", data=change)).status_code == 422
    assert await is_signed_in(other)

    await own_browser.post("/teacher/account/password", data=change | {"current": PASSWORD})
    assert [await is_signed_in(it) for it in (own_browser, other)] == [True, False]
    assert (await other.get(reset)).status_code == 410
    assert (await sign_in(other)).status_code == 403
    assert (await sign_in(other, "green table cloud")).status_code == 200


async def test_a_reset_keeps_the_classes_and_ends_every_session(school, client, school_class):
    _, response = await accept(school, await link_from_operator(school, "ms okafor"), "Other")
    assert "7B Science" in response.text
    assert not await is_signed_in(client)


async def test_a_teacher_cannot_take_over_a_colleagues_account(school, client):
    school.add_teacher("Mr Hale")
    await link_from_operator(school, "Not Yet")
    link = link_in(await client.post("/teacher/account/invitations", data={"name": "New"}))
    for name in ("mr hale", "Not Yet"):
        refused = await client.post("/teacher/account/invitations", data={"name": name})
        assert (refused.status_code, "/teacher/welcome" in refused.text) == (422, False)
        assert (await accept(school, link, name))[1].status_code == 422
    assert await is_signed_in((await accept(school, link, "New"))[0])


async def test_an_invited_co_teacher_gets_that_one_class(school, teacher, client, school_class):
    school.add_class(teacher, "9C Physics")
    invite = f"/teacher/classes/{school_class.id}/teachers/invite"
    link = link_in(await client.post(invite, data={"name": "Mr Hale"}))
    _, home = await accept(school, link, "Mr Hale")
    assert (f"/classes/{school_class.id}/" in home.text, "9C Physics" in home.text) == (True, False)


async def test_an_invitation_can_be_withdrawn_by_whoever_made_it(school, client):
    link = link_in(await client.post("/teacher/account/invitations", data={"name": "Mr Hale"}))
    form = {"invitation": school.rows(select(invitation_rows))[0].secret_hash}
    for who, status in [(school.client(school.add_teacher("Other")), 200), (client, 410)]:
        await who.post("/teacher/account/invitations/withdraw", data=form)
        assert (await school.client().get(link)).status_code == status


async def test_a_teacher_links_telegram_and_can_undo_it(school, client, pupils):
    school.tutor.site = Site(URL, "leaf_bot")
    page = (await client.get("/teacher/account")).text
    code = re.search(r"https://t\.me/leaf_bot\?start=(\w+)", page)[1]
    phone = Pupil(school.tutor, "telegram")
    assert "3 students" in (await phone.say(f"/start {code}", "/class")).text
    assert "Linked" in (await client.get("/teacher/account")).text

    await client.post("/teacher/account/telegram")
    assert "for teachers" in (await phone.say("/class")).text
    assert "don't know that code" in (await phone.say(f"/start {code}")).text
    assert len(school.rows(select(students).where(students.c.teacher_id.is_not(None)))) == 1


async def test_a_teacher_takes_a_new_name_but_not_a_colleagues(school, own_browser):
    school.add_teacher("Mr Hale")
    taken = await own_browser.post("/teacher/account/name", data={"name": "mr  HALE"})
    assert "already a teacher called Mr Hale" in taken.text
    await own_browser.post("/teacher/account/name", data={"name": "Dr Okafor"})
    assert (await sign_in(school.client())).status_code == 403
    assert (await sign_in(school.client(), name="Dr Okafor")).url.path == "/teacher"


async def test_a_leaver_hands_over_their_lessons_and_the_classes_they_teach_alone(
    school, teacher, school_class, pupils, own_browser
):
    successor, co_teacher = school.add_teacher("Mr Hale"), school.add_teacher("Mr Reyes")
    shared = f"/teacher/classes/{school.add_class(teacher, '8C').id}"
    await own_browser.post(f"{shared}/teachers", data={"colleague": co_teacher.id})
    starter = {"text": (await own_browser.get("/teacher/lessons/starter.yaml")).text}
    theirs = school.client(successor)
    for author in own_browser, theirs:
        await author.post("/teacher/lessons/new", data=starter)
    await own_browser.post("/teacher/try")

    async def close(**changes):
        form = {"successor": successor.id, "current": PASSWORD} | changes
        return (await own_browser.post("/teacher/account/close", data=form)).text

    assert "not your present password" in await close(current="a wrong guess")
    assert "Choose a colleague to take over" in await close(successor=teacher.id)
    await close()
    assert not await is_signed_in(own_browser)
    assert school.rows(select(students).where(students.c.name == teacher.name)) == []
    assert (await theirs.get(f"/teacher/classes/{school_class.id}")).status_code == 200
    assert (await theirs.get(shared)).status_code == 404
    assert (await school.client(co_teacher).get(shared)).status_code == 200
    assert "Fruit sorter" in (await pupils[0].say("/lessons")).text


async def test_an_invitations_page_can_be_loaded_again(school, teacher, school_class, page):
    for address in ("/teacher/account", f"/teacher/classes/{school_class.id}/settings"):
        await page.goto(address)
        form = page.locator("form[action*=invit]:has([name=name])")
        await form.locator("[name=name]").fill("Mr Hale")
        await form.get_by_role("button").click()
        link = await page.get_by_label("Invitation link").input_value()
        await page.reload()
        assert await page.get_by_label("Invitation link").input_value() == link
        assert (await school.client().get(link)).status_code == 200
        # Its address stays in a shared computer's history, where it must lead to no link.
        assert link[-32:] not in page.url + (await school.client(teacher).get(page.url)).text
    await accept(school, link, "Mr Hale")
    await page.reload()
    assert await page.get_by_label("Invitation link").count() == 0
