"""Choosing a link inside the platform, its due date, and a link to share where there is no LTI."""

import re
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from sqlalchemy import select

from data.school.homework.status import of_class
from data.storage.tables.chat import attempts
from data.storage.tables.homework import homework
from tests.bot.lti.conftest import everything, words
from tests.bot.lti.test_marks import mark_by_hand
from tests.platforms import Canvas
from tests.platforms.open_edx import LTI, Visit, form_in
from tests.school import words_in

CHOOSING = Visit("t1", "Ms Okafor", "instructor", is_choosing=True)


def day(number):
    return datetime(2090, 3, number, 16, tzinfo=UTC)


def deadlines(school):
    return dict(school.rows(select(homework.c.lesson, homework.c.due_at)))


@pytest.fixture
async def picker(platform, new_browser):
    """The form, as a frame without cookies gets it."""
    form = await platform.signed_form(new_browser(), CHOOSING)
    page = await new_browser().post("/lti/launch", data=form)
    assert "set-cookie" not in page.headers
    return page


@pytest.fixture
def press(new_browser):
    async def press(page, **typed):
        address, fields = form_in(page)
        if "/lti/" in address:
            return await new_browser().post(address, data=fields | typed)
        async with httpx.AsyncClient() as to_platform:
            return await to_platform.post(address, data=fields)

    return press


async def test_a_chosen_lesson_becomes_a_link_that_opens_it(
    school, platform, picker, press, learner
):
    assert re.search("Sums.*Words.*The whole unit", words(picker))
    assert "The link is saved" in (await press(await press(picker, lesson="words"))).text
    (link,) = platform.chosen
    assert (link["type"], link["title"]) == ("ltiResourceLink", "Words")
    assert link["lineItem"] == {"scoreMaximum": 100, "label": "Words", "resourceId": "words"}
    assert "submission" not in link
    await learner("u1", "Ada", custom=link["custom"])
    assert school.rows(select(attempts.c.lesson)) == [("words",)]
    assert deadlines(school) == {}


async def test_a_link_can_open_a_project(platform, picker, press, learner, instructor, send_marks):
    await press(await press(picker, lesson="project"))
    (link,) = platform.chosen
    ada = await learner("u1", "Ada", custom=link["custom"])
    assert link["title"] == "Own project"
    assert "What should it tell apart?" in words(await ada.get("/"))
    student = (await ada.owner())["id"]
    teacher = await instructor(custom=link["custom"] | {"due": day(5).isoformat()})
    await mark_by_hand(teacher, student, "80", "project~0")
    await send_marks()
    assert platform.gradebook == {"u1": 80}


async def test_a_due_date_is_shown_in_words_and_becomes_the_homeworks(
    school, platform, picker, press
):
    unclear = await press(picker, lesson="unit", due="whenever")
    assert unclear.status_code == 422
    soon = (datetime.now(UTC) + timedelta(days=9)).replace(second=0, microsecond=0)
    check = await press(unclear, due=soon.isoformat())
    assert "It will be due" in words(check)
    assert deadlines(school) == {}
    await press(await press(check))
    (link,) = platform.chosen
    assert link["custom"]["lesson"] == "unit"
    assert datetime.fromisoformat(link["submission"]["endDateTime"]) == soon
    assert deadlines(school) == {"sums": soon, "words": soon}


async def test_only_a_teacher_chooses_and_only_for_the_platform(
    school, platform, new_browser, press, elsewhere
):
    before = everything(school)
    assert (await platform.launch(new_browser(), "u1", is_choosing=True)).status_code == 403
    settings = {
        "deep_link_return_url": elsewhere.url,
        "accept_types": ["ltiResourceLink"],
        "accept_presentation_document_targets": ["window"],
    }
    claims = {f"{LTI}-dl/claim/deep_linking_settings": settings}
    astray = await platform.launch(
        new_browser(), "t1", None, "staff", is_choosing=True, claims=claims
    )
    assert "is not registered" in words(astray)
    forged = await new_browser().post("/lti/choose", data={"ticket": "1.x", "lesson": "sums"})
    assert (forged.status_code, everything(school)) == (400, before)


async def test_the_columns_due_date_is_followed(school, platform, instructor, send_marks):
    platform.columns["link-1"] = {"endDateTime": day(5).isoformat()}
    teacher, platform.broken["/link-1"] = await instructor(), (503, {})
    await send_marks()
    platform.broken.clear()
    await send_marks(minutes=5)
    assert deadlines(school) == {"sums": day(5)}
    platform.columns["link-1"] = {"endDateTime": day(7).isoformat()}
    await send_marks(hours=1)
    assert deadlines(school) == {"sums": day(7)}
    await teacher.post(f"{teacher.home}/homework/1/cancel")
    await send_marks(hours=1)
    assert deadlines(school) == {}


async def test_canvas_gives_each_learner_their_own_date(
    school, start_platform, learner, instructor, send_marks
):
    canvas = start_platform(Canvas, "canvas")

    def due(number):
        return {"on": canvas, "custom": {"lesson": "sums", "canvas_due": day(number).isoformat()}}

    await learner("has longer", **due(9))
    await learner("usual", **due(5))
    await learner("has longer", **due(9))
    with school.database.reading() as connection:
        assert [work.due_at for work in of_class(connection, 1)] == [day(9), day(5)]
    canvas.columns["link-1"] = {"endDateTime": day(5).isoformat()}
    await send_marks()
    await instructor(**due(9))  # who is given the latest of anyone's
    assert deadlines(school) == {"sums": day(5)}


async def test_a_share_link_asks_whose_chat_is_open(school, school_class, client, pupils):
    form = {"lesson": "sums", f"due-{school_class.id}": "friday", "step": "save"}
    await client.post("/teacher/assign", data=form)
    page = await client.get(f"/teacher/classes/{school_class.id}/homework/1")
    assert "https://classroom.google.com/share?url=http" in page.text
    link = re.search(r'value="(http[^"]+)"', page.text)[1].replace("&amp;", "&")
    joining = {"start": school_class.code, "lesson": "sums"}
    assert dict((await school.client().get(link)).url.params) == joining

    shared = school.client(pupils[0])
    asked = await shared.get(link)
    assert "Are you Ada?" in words(asked)
    assert 'href="/?lesson=sums"' in asked.text
    someone_else = await shared.post(link)
    assert dict(someone_else.url.params) == joining
    assert "Ada" not in words_in(someone_else.text)
