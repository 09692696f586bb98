"""What students hear, and what their teacher is told, when homework changes."""

import html
from datetime import timedelta
from email import message_from_bytes, policy

import pytest

from data.school.homework.digests import choose_digest
from data.school.teachers.accounts import own_chat
from tests.bot.channels.reminders.test_pages import fields_of


@pytest.fixture
def here(school_class):
    return f"/teacher/classes/{school_class.id}"


@pytest.fixture
def post(world, school, teacher):
    """Post a form a minute from now, send what is then owed, and return the page's text."""

    async def post(address, **form):
        world.now += timedelta(minutes=1)
        page = await school.client(teacher).post(address, data=form)
        await world.wait()
        return html.unescape(page.text)

    return post


def openings(world, pupil):
    return [note.partition("\n")[0].removeprefix("Hi! ") for note in world.notes(pupil.id)]


async def test_a_snooze_does_not_hide_a_deadline_that_falls_within_it(
    world, school_class, pupils, post, here
):
    ada, ben, zoe = pupils
    await ada.say("/reminders snooze 7")
    await ben.say("/reminders snooze 1")
    await zoe.say("/reminders off")
    due = {f"due-{school_class.id}": "thursday"}
    page = await post("/teacher/assign", lesson="leaves", step="save", **due)
    assert "Zoë Иванова will not be told in time" in page
    assert [len(world.notes(pupil.id)) for pupil in pupils] == [1, 0, 0]
    page = await post(f"{here}/homework/1", action="extend", student=[ada.id, zoe.id], due="friday")
    assert "Zoë Иванова will not be told in time" in page
    await world.wait(days=2)
    assert openings(world, ada) == [
        "You have new homework.",
        "Your teacher has changed a deadline.",
    ]
    assert openings(world, ben) == ["You have new homework."]


async def test_the_teacher_hears_when_quiet_hours_outlast_a_deadline(
    world, school_class, pupils, post
):
    world.now += timedelta(hours=12)
    due = {f"due-{school_class.id}": "tonight"}
    page = await post("/teacher/assign", lesson="leaves", step="save", **due)
    assert "Ada, Ben and Zoë Иванова will not be told in time" in page


async def test_a_nudge_is_counted_truly_and_sent_once(world, school_class, pupils, post, here):
    work = world.assign(school_class)
    await world.wait()
    await pupils[1].say("/reminders snooze 2")
    await pupils[2].say("/reminders off")
    page = await post(f"{here}/homework/nudge")
    assert "Nudging 1 student now, and 1 from Wed 3 Mar, 17:00." in page
    assert "1 student has turned reminders off." in page
    for only in (0, work):
        assert "no second one" in await post(f"{here}/homework/nudge", only=only)
    assert [len(world.notes(pupil.id)) for pupil in pupils] == [2, 1, 1]
    await world.wait(hours=1)
    await post(f"{here}/homework/nudge")
    assert len(world.notes(pupils[0].id)) == 3


async def test_students_hear_of_an_excuse_and_a_cancellation_and_of_their_undoing(
    world, school_class, pupils, post, here
):
    ada, ben, zoe = pupils
    page = f"{here}/homework/{world.assign(school_class)}"
    await world.wait()
    await zoe.say("/lesson leaves")
    world.finish(zoe.id)
    for _ in range(2):
        await post(page, action="excuse", student=[ada.id, zoe.id])
    await post(page, action="usual", student=[ada.id, zoe.id])
    await post(f"{page}/cancel")
    await world.wait(days=2)
    for due in ("friday", "saturday"):
        form = {"lesson": "leaves", "step": "save", f"due-{school_class.id}": due}
        await post("/teacher/assign", **form)
    news = [
        "You have new homework.",
        "Your teacher has excused you from Leaf detective.",
        "Your teacher has put this back on your homework list.",
        "Your teacher has cancelled the homework Leaf detective.",
        "Your teacher has put this back on your homework list.",
        "Your teacher has changed a deadline.",
    ]
    assert openings(world, ada) == news
    assert openings(world, ben) == [news[0], *news[3:]]
    assert not [line for line in openings(world, zoe) if "excused" in line or "cancel" in line]


async def test_a_cancellation_keeps_quiet_hours_and_goes_by_email_too(
    world, school, teacher, school_class, post, here
):
    school.enrol(school_class, "Pat", email="pat@school.example")
    told = world.assign(school_class)
    await world.wait()
    world.now += timedelta(hours=12)
    never_told = world.assign(school_class, "sorter")
    for work in (told, never_told):
        await post(f"{here}/homework/{work}/cancel")
    assert "Cancelled" in (await school.client(teacher).get(f"{here}/reminders")).text
    assert len(world.mail.received) == 1
    await world.wait(hours=10)
    await world.wait(hours=1)
    email = message_from_bytes(world.mail.received[1][1], policy=policy.default)
    assert len(world.mail.received) == 2
    assert email["Subject"] == "Homework cancelled: Leaf detective"
    assert "/resume" not in email.get_body("plain").get_content()
    assert "Sent by email" in (await school.client(teacher).get(f"{here}/reminders")).text


@pytest.mark.parametrize(
    ("keep", "usual", "extended", "messages"),
    [
        ("local", "tomorrow (Tuesday)", "on Friday 5 March at 4pm", 1),
        ("moment", "on Wednesday 3 March at 10:59am", "on Saturday 6 March at 3am", 2),
    ],
)
async def test_a_new_time_zone_asks_what_becomes_of_the_deadlines(
    world, school_class, pupils, client, post, here, keep, usual, extended, messages
):
    ada, ben, _ = pupils
    work = world.assign(school_class, due="tuesday")
    await post(f"{here}/homework/{work}", action="extend", student=ben.id, due="friday 4pm")
    asked = await client.post(f"{here}/settings", data={"name": "7B", "timezone": "Sydney"})
    assert "Wednesday 3 March 2027 at 10:59" in asked.text
    assert 'value="local" checked' in asked.text
    assert "Europe/London" in (await client.get(f"{here}/settings")).text.partition("datalist")[0]
    await post(f"{here}/settings", **fields_of(asked), keep=keep)
    assert f"is due {usual}." in (await ada.say("/homework")).text
    assert f"is due {extended}." in (await ben.say("/homework")).text
    await world.wait(hours=11)
    assert len(world.notes(ada.id)) == messages


async def test_reminders_and_digests_recover_from_a_jump_of_the_clock(
    world, teacher, school_class, pupils
):
    chat = world.write(own_chat, teacher, world.now)
    world.write(choose_digest, school_class.id, teacher.id, True, world.now)
    world.assign(school_class)
    world.assign(school_class, "sorter", "next monday")
    await world.wait()
    await world.wait(days=8)
    await pupils[0].say("/reminders 5pm")
    await world.wait(days=-8, minutes=1)
    before, digests = len(world.notes(pupils[0].id)), len(world.notes(chat.id))
    await world.wait(days=1, hours=8)
    assert "on Friday 5 March" in world.notes(pupils[0].id)[before]
    await world.wait(days=3)
    assert len(world.notes(chat.id)) == digests + 1
