"""Teachers are told of a danger flag on Telegram and by email."""

import asyncio
from datetime import timedelta

import pytest

from bot.channels.flag_notifier import FlagNotifier
from data.school.teachers.accounts import own_chat
from data.storage.tables.school import teachings
from tests.fake_telegram import Student
from tests.mail import links_in, text_of
from tests.school import URL, Pupil
from tests.server import Server

ADDRESS = "okafor@school.example"
DISCLOSURE = "i want to hurt myself"


@pytest.fixture
async def ada(world, school, school_class, client):
    await client.post("/teacher/account/email", data={"email": ADDRESS})
    return await school.join(school_class, "Ada")


async def notify(world, **time):
    """Let time pass, and have a server that has just started send what is owed."""
    world.now += timedelta(**time)
    notifier = FlagNotifier(world.tutor, world.settings)
    await notifier.announce()
    await notifier.send_emails()
    return world.mail.inbox(ADDRESS)


async def test_each_teacher_is_told_at_night_without_the_name_or_the_words(
    world, school, school_class, ada
):
    colleague, stranger = school.add_teacher("Mr Li"), school.add_teacher("Mr Stone")
    pair = {"teacher_id": colleague.id, "class_id": school_class.id}
    world.write(lambda connection: connection.execute(teachings.insert().values(pair)))
    await school.client(stranger).post("/teacher/account/email", data={"email": "s@school.example"})
    async with world.on_telegram():
        phones = [Student(world.telegram, number) for number in (71, 72)]
        for phone, owner in zip(phones, (colleague, stranger), strict=True):
            await phone.say(f"/start {world.write(own_chat, owner, world.now).code}")
        before = [len(phone.messages) for phone in phones]
        world.now = world.now.replace(hour=23, minute=30)
        await ada.say(DISCLOSURE)
        running = asyncio.create_task(FlagNotifier(world.tutor, world.settings).run())
        await world.until(lambda: world.mail.received)
        running.cancel()
        await world.delivered()

    (note,), (email,) = phones[0].messages[before[0] :], world.mail.inbox(ADDRESS)
    assert (len(phones[1].messages), len(world.mail.received)) == (before[1], 1)
    assert email["Subject"] == "A student in 7B Science may need urgent help"
    assert f"{URL}/teacher" in links_in(email)
    for text in note.text, text_of(email):
        assert "7B Science" in text
        assert "Ada" not in text
        assert "hurt" not in text


async def test_a_run_of_messages_is_announced_once(world, client, ada):
    await ada.say(DISCLOSURE, DISCLOSURE)
    assert len(await notify(world, minutes=40)) == 1
    await ada.say(DISCLOSURE)
    assert len(await notify(world, hours=2)) == 1

    await ada.say(DISCLOSURE)
    assert len(await notify(world)) == 2
    await client.post(f"/teacher/students/{ada.id}/acknowledge", data={"seen": 99})
    await ada.say(DISCLOSURE)
    assert len(await notify(world)) == 3


async def test_an_email_outlasts_a_mail_fault_and_restarts(world, client, ada):
    world.mail.is_down = True
    await ada.say(DISCLOSURE)
    assert await notify(world) == await notify(world, seconds=5) == []
    assert world.mail.calls == 1
    assert "has not reached you" in (await client.get("/teacher/account")).text

    world.mail.is_down = False
    assert len(await notify(world, seconds=30)) == len(await notify(world, hours=1)) == 1
    assert "has not reached you" not in (await client.get("/teacher/account")).text


async def test_an_email_follows_a_corrected_address(world, client, ada):
    world.mail.answers["typo@school.example"] = "550 No such user"
    await client.post("/teacher/account/email", data={"email": "typo@school.example"})
    await ada.say(DISCLOSURE)
    assert await notify(world) == []
    assert "refused the address" in (await client.get("/teacher/account")).text
    await client.post("/teacher/account/email", data={"email": ADDRESS})
    assert len(await notify(world)) == 1


async def test_a_server_that_starts_sends_what_is_owed(world, ada, tmp_path, database_url):
    await ada.say(DISCLOSURE)
    with Server(tmp_path, database_url=database_url, **world.mail.settings):
        await world.until(lambda: world.mail.inbox(ADDRESS))


async def test_two_servers_send_one_email(world, ada):
    await ada.say(DISCLOSURE)
    await asyncio.gather(notify(world), notify(world))
    assert len(world.mail.received) == 1


async def test_a_guests_flag_is_announced_when_their_chat_is_brought(world, school_class, ada):
    guest = Pupil(world.tutor)
    await guest.say(DISCLOSURE)
    assert await notify(world) == []
    await guest.say(school_class.code, "Yes, bring it along", "Ben")
    assert len(await notify(world)) == 1


async def test_the_account_page_says_how_they_will_be_told(world, school, client):
    assert "cannot send email" in (await client.get("/teacher/account")).text
    school.app.state.settings = world.settings

    async def save(email):
        return await client.post("/teacher/account/email", data={"email": email})

    assert "at any hour, by email." in (await save(f" {ADDRESS.upper()} ")).text
    for wrong in "okafor", "a@b.example\nBcc: c@d.example", "é@school.example":
        refused = await save(wrong)
        assert refused.status_code == 422
    assert ADDRESS in (await client.get("/teacher/account")).text
    assert "nothing tells you while they are closed" in (await save("")).text
