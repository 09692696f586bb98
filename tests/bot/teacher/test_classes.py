import asyncio
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select

from data.school.accounts.codes import issue_pass
from data.school.accounts.notes import post_note
from data.school.classes import class_of
from data.school.names import names_in
from data.school.validation import Invalid, tidy
from data.storage.tables.chat import attempts, outbox, students
from data.storage.tables.school import classes
from dialogue.school.context import Site
from dialogue.turn.replies import Reply
from tests.school import URL, Pupil, words_in


@pytest.fixture
def here(school_class):
    return f"/teacher/classes/{school_class.id}"


@pytest.fixture
async def ada(school, school_class):
    """A student with some work."""
    ada = await school.join(school_class, "Ada")
    await ada.say(f"/lesson {next(iter(school.tutor.lessons))}")
    return ada


def workers(school):
    return [row.student_id for row in school.rows(select(attempts))]


async def opens(school, code):
    """The name of whoever a new device becomes with this code."""
    device = Pupil(school.tutor)
    await device.say(f"/start {code}")
    return school.student(device.id).name


@pytest.mark.parametrize(
    ("name", "zone", "problem"),
    [
        (" ", "UTC", "Type the class"),
        ("x" * 61, "UTC", "up to 60 characters"),
        ("7b  science", "UTC", "already a class called"),
        ("8C", "Europe/Londn", "Did you mean Europe/London?"),
        ("8C", "../../etc/passwd", "no time zone called"),
    ],
)
async def test_a_bad_class_is_refused_and_what_was_typed_is_kept(
    school, client, school_class, name, zone, problem
):
    response = await client.post("/teacher/classes", data={"name": name, "timezone": zone})
    assert response.status_code == 422
    assert problem in response.text
    assert f'value="{zone}"' in response.text
    assert len(school.rows(select(classes))) == 1


@given(st.text(max_size=80))
def test_a_tidied_name_is_one_storable_line_or_refused(typed):
    try:
        name = tidy(typed, "a name", 60)
    except Invalid:
        return
    assert name.encode().decode().splitlines() == [name.strip()]
    assert "\0" not in name


async def test_settings_reach_the_students(school, client, here, ada):
    form = {"name": "<b>7B</b>", "timezone": "new york", "help_contact": "Mrs Patel"}
    response = await client.post(f"{here}/settings", data=form)
    assert "&lt;b&gt;7B" in response.text
    assert school.rows(select(classes))[0].timezone == "America/New_York"
    assert "Mrs Patel" in (await ada.say("I want to hurt myself")).text


async def test_a_replaced_class_code_stops_working_and_students_stay(
    school, client, here, school_class, ada
):
    await client.post(f"{here}/code")
    assert "don't know" in (await Pupil(school.tutor).say(f"/start {school_class.code}")).text
    await school.join(school.rows(select(classes))[0], "Ben")
    assert list((await school.database.read(names_in, school_class.id)).values()) == ["Ada", "Ben"]


async def test_an_archived_class_takes_nobody_until_it_is_opened_again(
    school, teacher, client, here, school_class
):
    assert "Archived classes (1)" in (await client.post(f"{here}/archive")).text
    assert "is closed" in (await Pupil(school.tutor).say(f"/start {school_class.code}")).text
    assert school_class.code not in (await client.get(f"{here}/join")).text

    successor = school.add_class(teacher, school_class.name)
    assert (await client.post(f"{here}/unarchive")).status_code == 422
    await client.post(f"/teacher/classes/{successor.id}/archive")
    await client.post(f"{here}/unarchive")
    assert "Welcome to" in (await school.join(school_class, "Ada")).reply.text


async def test_a_co_teacher_sees_one_class_until_removed(school, teacher, client, here):
    colleague, other = school.add_teacher("Mr Hale"), school.add_class(teacher, "9C")
    theirs = school.client(colleague)
    await client.post(f"{here}/teachers", data={"colleague": colleague.id})
    assert (await theirs.get(f"{here}/students")).status_code == 200
    assert await school.database.read(class_of, colleague.id, other.id) is None

    await client.post(f"{here}/teachers/remove", data={"colleague": colleague.id})
    assert (await theirs.get(f"{here}/students")).status_code == 404
    last = await client.post(f"{here}/teachers/remove", data={"colleague": teacher.id})
    assert "A class needs a teacher" in last.text


@pytest.mark.parametrize("page", ["join", "slips"])
async def test_qr_codes_appear_only_where_a_phone_can_follow_them(school, client, here, ada, page):
    for url, has_qr in [(URL, True), ("http://127.0.0.1:8000", False), ("http://[::1]:80", False)]:
        school.tutor.site = Site(url, "leaf_bot")
        text = (await client.get(f"{here}/{page}")).text
        assert ("<svg" in text, "make classroom" in text) == (has_qr, not has_qr)
        assert "leaf_bot" in text


async def test_the_projected_page_names_no_student(client, here, ada):
    await ada.say("I want to hurt myself")
    assert "Ada" not in words_in((await client.get(f"{here}/join")).text)
    assert "Ada" in (await client.get("/teacher/account")).text


async def test_namesakes_are_told_apart(school, school_class):
    school.enrol(school_class, "Sam Lee", school_id="0041")
    school.enrol(school_class, "Sam Lee", email="sam@school.example")
    typed = await school.join(school_class, "sam lee")
    school.enrol(school_class, "Élodie", school_id="7")
    assert list((await school.database.read(names_in, school_class.id)).values()) == [
        "Élodie",
        "Sam Lee (0041)",
        "Sam Lee (sam@school.example)",
        f"sam lee (no. {typed.id})",
    ]


async def test_thirty_join_at_once_from_one_address_while_another_guesses(school, school_class):
    async def visit(*texts):
        client = school.client(ip="127.0.0.9")
        await client.get("/")
        for id, text in enumerate(texts):
            response = await client.post("/chat/inputs", json={"id": str(id), "text": text})
        return response.json()["html"]

    start = f"/start {school_class.code}"
    guesses = [f"/start AAAAAA2{letter}" for letter in "ABCDEFGHJK"]
    assert "Wait ten minutes" in await visit(*guesses, start)
    welcomes = await asyncio.gather(*(visit(start, f"Student {n}") for n in range(30)))
    assert all("Welcome to 7B Science" in html for html in welcomes)
    assert len(await school.database.read(names_in, school_class.id)) == 30


async def test_a_class_code_and_a_name_never_reach_that_students_work(school, school_class, ada):
    listed = school.enrol(school_class, "Ben")
    for name in ("Ada", "Ben"):
        assert (await school.join(school_class, name)).id not in (ada.id, listed)
    stranger = Pupil(school.tutor)
    await stranger.say(f"/signin {school_class.code} with", f"/link {school_class.code}", "Ada")
    assert stranger.id != ada.id
    assert workers(school) == [ada.id]


async def test_adding_a_student_and_fixing_details(school, client, here, ada):
    await client.post(f"{here}/students", data={"name": "Lee, Sam", "school_id": "0041"})
    details = f"/teacher/students/{ada.id}/details"
    for form, problem in [
        ({"school_id": "0041"}, "Sam Lee already"),
        ({"email": "x"}, "not an email"),
    ]:
        response = await client.post(details, data={"name": "Ada Byron", **form})
        assert (problem in response.text, 'value="Ada Byron"' in response.text) == (True, True)
    assert school.student(ada.id).name == "Ada"
    await client.post(details, data={"name": "Ada Byron", "email": "Ada@School.example"})
    fixed = school.student(ada.id)
    assert (fixed.name, fixed.email) == ("Ada Byron", "ada@school.example")


async def test_a_student_moves_to_a_colleagues_class_with_their_work(school, client, ada):
    theirs = school.add_class(school.add_teacher("Mr Hale"), "9C")
    move = f"/teacher/students/{ada.id}/move"
    assert "No class has that code" in (await client.post(move, data={"to": "AAAAAAA2"})).text
    await client.post(move, data={"to": theirs.code.lower(), "confirm": "yes"})
    await ada.say("/progress")
    assert (school.student(ada.id).class_id, workers(school)) == (theirs.id, [ada.id])
    assert (await client.get(f"/teacher/students/{ada.id}/manage")).status_code == 404


@pytest.mark.parametrize("from_roster", [False, True])
async def test_linking_keeps_the_roster_row_the_work_and_both_codes(
    school, client, here, school_class, ada, from_roster
):
    listed = school.enrol(school_class, "Ada Byron", school_id="1")
    school.enrol(school_class, "Adam Bryan")
    codes = [school.student(id).code for id in (ada.id, listed)]
    suggested = (await client.get(f"{here}/students")).text
    assert ("Link to Ada Byron" in suggested, "Link to Adam" in suggested) == (True, False)

    one, other = (listed, ada.id) if from_roster else (ada.id, listed)
    await client.post(f"/teacher/students/{one}/link", data={"other": other, "confirm": "yes"})
    await ada.say("/progress")
    assert (ada.id, workers(school)) == (listed, [listed])
    assert [await opens(school, code) for code in codes] == ["Ada Byron"] * 2


async def test_nobody_is_linked_to_another_class_or_another_id(school, client, school_class):
    one, two = (school.enrol(school_class, "Sam Lee", school_id=id) for id in "12")
    elsewhere = school.enrol(school.add_class(school.add_teacher("Mr Hale"), "9C"), "Sam Lee")
    for other in (one, two, elsewhere):
        response = await client.post(f"/teacher/students/{one}/link", data={"other": other})
        assert response.status_code == 422
    assert len(school.rows(select(students))) == 3


async def test_a_new_code_ends_the_old_one_passes_and_devices_and_keeps_the_work(
    school, client, ada
):
    id, old, now = ada.id, school.student(ada.id).code, school.tutor.clock()
    phone = Pupil(school.tutor, "telegram")
    await phone.say(f"/start {old}")
    emailed = await school.database.write(issue_pass, id, now + timedelta(days=1))
    await school.database.write(post_note, id, "teacher", Reply("Well done"), now)
    assert school.rows(select(outbox))

    await client.post(f"/teacher/students/{id}/code")
    assert school.rows(select(outbox)) == []
    for device in (ada, phone):
        await device.say("/progress")
        assert device.id != id
    codes = (old, emailed, school.student(id).code)
    assert [await opens(school, code) for code in codes] == ["Guest", "Guest", "Ada"]
    assert workers(school) == [id]
