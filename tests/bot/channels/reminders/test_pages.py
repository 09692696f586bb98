"""The teacher's pages for homework and reminders."""

import html
import re
from datetime import UTC, date, datetime, time, timedelta

import pytest

from data.school.catalogue.lesson_store import LessonSource, save_lesson
from data.school.homework.assignments import homework_in
from data.school.homework.class_schedule import schedule_of
from data.school.homework.status import of_class


def fields_of(page):
    """What a browser would send back from a page that asks for confirmation."""
    found = re.findall(r'type="hidden" name="([^"]+)" value="([^"]*)"', page.text)
    return {name: html.unescape(value) for name, value in found}


@pytest.fixture
def here(school_class):
    return f"/teacher/classes/{school_class.id}"


async def test_one_lesson_goes_to_two_classes_with_the_deadlines_that_were_shown(
    world, school, teacher, school_class, client
):
    tokyo, skipped = school.add_class(teacher, "8C", "Tokyo"), school.add_class(teacher, "9A")
    form = {"lesson": "leaves", f"due-{school_class.id}": "tomorrow", f"due-{tokyo.id}": "3/4"}
    refused = await client.post("/teacher/assign", data=form)
    assert refused.status_code == 422
    assert "is ambiguous" in refused.text
    assert 'value="tomorrow"' in refused.text

    shown = await client.post("/teacher/assign", data=form | {f"due-{tokyo.id}": "5 March 4pm"})
    assert "Friday 5 March 2027 at 16:00" in shown.text
    assert world.write(homework_in, tokyo.id) == []
    world.now += timedelta(hours=15)
    client = school.client(teacher)
    await client.post("/teacher/assign", data=fields_of(shown) | {"step": "save"})
    due = [
        [it.due_at for it in world.write(homework_in, c.id)] for c in (school_class, tokyo, skipped)
    ]
    assert due == [
        [datetime(2027, 3, 2, 23, 59, 59, tzinfo=UTC)],
        [datetime(2027, 3, 5, 7, tzinfo=UTC)],
        [],
    ]


async def test_a_teachers_own_lesson_can_be_set(world, teacher, school_class, pupils, client):
    own = type(leaves := world.tutor.lessons["leaves"]).model_validate(
        leaves.model_dump() | {"id": "ferns", "title": "<i>Ferns</i>"}
    )
    world.write(save_lesson, teacher.id, own, LessonSource(""), world.now, None)
    form = {"lesson": "ferns", f"due-{school_class.id}": "friday", "step": "save"}
    page = await client.post("/teacher/assign", data=form)
    assert "&lt;i&gt;Ferns" in page.text
    assert "<i>Ferns" not in page.text
    await pupils[0].say("/homework")
    assert (await pupils[0].tap("Start: <i>Ferns</i>")).progress.lesson == own.title


async def test_status_follows_work_extensions_and_excuses(
    world, school_class, pupils, client, here
):
    def statuses():
        return [it.status for it in world.write(of_class, school_class.id)]

    ada, ben, zoe = pupils
    page = f"{here}/homework/{world.assign(school_class, due='today noon')}"
    for pupil in ada, ben:
        await pupil.say("/lesson leaves")
    await zoe.say("/lab leaves")
    world.now += timedelta(hours=4)
    world.finish(ada.id)
    assert statuses() == ["done late", "in progress", "not started"]

    extend = {"action": "check", "student": ada.id}
    assert "in the past" in (await client.post(page, data=extend | {"due": "today 8am"})).text
    assert "Tick at least one" in (await client.post(page, data={"action": "excuse"})).text
    shown = await client.post(page, data=extend | {"due": "friday"})
    assert "Friday 5 March 2027 at 23:59" in shown.text
    await client.post(page, data=fields_of(shown) | {"action": "extend"})
    await client.post(page, data={"action": "excuse", "student": [ben.id, zoe.id]})
    assert statuses() == ["done", "excused", "excused"]
    await client.post(page, data={"action": "usual", "student": zoe.id})
    assert (
        "1 of 2 finished, 1 not started, 1 excused" in (await client.get(f"{here}/homework")).text
    )
    await client.post(f"{page}/cancel")
    assert statuses() == []


async def test_a_nudge_at_night_waits_for_the_morning(
    world, school, teacher, school_class, pupils, here
):
    world.assign(school_class)
    await world.wait()
    await pupils[0].say("/lesson leaves")
    world.finish(pupils[0].id)
    await world.wait(hours=12)
    for _ in range(2):
        page = await school.client(teacher).post(f"{here}/homework/nudge")
        assert "Nudging 2 students from Tue 2 Mar, 07:00." in page.text
        await world.wait(minutes=1)
    assert [len(world.notes(it.id)) for it in pupils] == [1, 1, 1]
    await world.wait(hours=10)
    assert [len(world.notes(it.id)) for it in pupils] == [1, 2, 2]


async def test_the_schedule_and_holidays_change_the_plan(world, school_class, pupils, client, here):
    world.assign(school_class)
    form = {"days": [-2, 0], "hour": "21:00", "quiet_from": "20:00", "quiet_until": "07:00"}
    refused = await client.post(f"{here}/reminders/schedule", data=form)
    assert "21:00 is within the quiet hours" in refused.text
    assert world.write(schedule_of, school_class.id).hour == time(17)

    plan = await client.post(f"{here}/reminders/schedule", data=form | {"quiet_from": "22:00"})
    assert re.findall(r"\d Mar, 21:00", plan.text) == ["3 Mar, 21:00", "5 Mar, 21:00"]
    backwards = {"first": "4 March", "last": "2 March"}
    assert (
        "before it begins" in (await client.post(f"{here}/reminders/holidays", data=backwards)).text
    )
    await client.post(f"{here}/reminders/holidays", data={"first": "wednesday"})
    assert re.findall(r"\d Mar, 21:00", (await client.get(f"{here}/reminders")).text) == [
        "5 Mar, 21:00"
    ]
    day = date(2027, 3, 3)
    await client.post(f"{here}/reminders/holidays/remove", data={"first": day, "last": day})
    assert world.write(schedule_of, school_class.id).holidays == ()


async def test_another_teacher_can_touch_none_of_it(world, school, school_class, pupils, here):
    id = world.assign(school_class)
    other = school.add_teacher("Mr Lind")
    theirs, client = school.add_class(other, "9A"), school.client(other)
    for path in here, f"/teacher/classes/{theirs.id}":
        assert (await client.post(f"{path}/homework/{id}/cancel")).status_code == 404
        assert (await client.post(f"{path}/homework/nudge", data={"only": id})).status_code == 404
    form = {"lesson": "sorter", f"due-{school_class.id}": "friday", "step": "save"}
    assert (await client.post("/teacher/assign", data=form)).status_code == 422
    excuse = {"action": "excuse", "student": pupils[0].id}
    own_page = f"/teacher/classes/{theirs.id}/homework/{world.assign(theirs)}"
    assert (await client.post(own_page, data=excuse)).status_code == 422
    assert [it.lesson for it in world.write(homework_in, school_class.id)] == ["leaves"]


async def test_a_mark_by_hand_counts_as_done(world, school_class, pupils, client, here):
    world.assign(school_class)
    await client.post(f"{here}/marking/sheet?lesson=leaves", data={f"mark-{pupils[0].id}": "17/20"})
    await world.wait()
    assert [len(world.notes(it.id)) for it in pupils] == [0, 1, 1]
    assert world.write(of_class, school_class.id)[0].status == "done"


async def test_a_withdrawn_lesson_is_not_reminded_of_and_keeps_its_record(
    world, school_class, pupils, client, here
):
    starter = {"text": (await client.get("/teacher/lessons/starter.yaml")).text}
    await client.post("/teacher/lessons/new", data=starter)
    form = {"lesson": "fruit", f"due-{school_class.id}": "friday", "step": "save"}
    await client.post("/teacher/assign", data=form)
    await world.wait()
    await client.post("/teacher/lessons/fruit/withdraw")
    await client.post(f"{here}/homework/nudge")
    await world.wait(days=2)
    assert len(world.notes(pupils[0].id)) == 1
    assert len(world.write(of_class, school_class.id)) == 3
    assert "Fruit sorter" not in (await pupils[0].say("/homework")).text
    await client.post("/teacher/lessons/new", data=starter)
    assert "Fruit sorter" in (await pupils[0].say("/homework")).text


async def test_paper_marks_go_by_default_to_the_lesson_that_is_set(school_class, client, here):
    form = {"lesson": "sorter", f"due-{school_class.id}": "friday", "step": "save"}
    await client.post("/teacher/assign", data=form)
    assert "Nobody has started Package sorter" in (await client.get(f"{here}/marking")).text
