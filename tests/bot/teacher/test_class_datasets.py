"""A class's data set, through the teacher's pages and the students' chats."""

import csv
import re
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pytest
from axe_playwright_python.async_playwright import Axe
from lxml import html
from playwright.async_api import expect
from sqlalchemy import func, select, update

from data.school import turn_context
from data.school.datasets import for_students
from data.school.privacy.removing_examples import remove_example
from data.school.teachers.accounts import own_chat
from data.storage.tables.chat import messages
from data.storage.tables.datasets import example_labels, examples
from data.storage.tables.school import alerts, classes
from dialogue.turn.replies import Encoding, Image, Images, TableFile
from dialogue.turn.uploads import PHOTOS_OFF
from tests.bot.teacher.test_move_and_link import link, undo
from tests.bot.teacher.test_removed_words import tables_holding
from tests.browser import PHONE
from tests.school import Pupil, words_in

DISCLOSURE = "my stepdad keeps hitting me"
EVERY_WAY_OUT = (
    "/update", "/data", "/data removed", "/restore E1-E99", "/example E3", "/opinion", "/classdata",
    "/classmate", "/skip", "/card", "/cancel", "/coach", "/groups", "/download",
    "/record",
    *(
        said
        for model in ("centre", "neighbours 3", "tree 3", "neurons")
        for said in (f"/model {model}", "/train", "/detail", "/test", "/why", "/whichwrong")
    ),
)  # fmt: skip


async def start(client, school_class, kind="words", **more):
    """Start a data set, and return the address of its page."""
    form = {"name": "Pets", "labels": "cats, dogs", "kind": kind, **more}
    page = await client.post(f"/teacher/classes/{school_class.id}/data", data=form)
    return page.raise_for_status().url.path


async def approval_form(client, address):
    [form] = html.fromstring((await client.get(address)).text).cssselect("#waiting")
    ticked = [box.get("value") for box in form.cssselect("[name=ticked]")]
    return {"ticked": ticked, "seen": form.fields["seen"]}


async def approve_all(client, address):
    return await client.post(f"{address}/approve", data=await approval_form(client, address))


async def remove(school, client, address, words):
    [(number,)] = school.rows(
        select(examples.c.number).where(examples.c.text == words, examples.c.source_id.is_(None))
    )
    return await client.post(f"{address}/remove", data={"number": number})


async def all_they_can_get(school, pupil):
    """Their stored chat, with its pictures' descriptions and its buttons, and every download."""
    client = school.client(pupil)
    rows = school.rows(select(messages).filter_by(student_id=pupil.id))
    files = [f"/chat/examples/{row.id}" for row in rows if "examples_file" in (row.display or "")]
    return str([rows, *[(await client.get(address)).content for address in ["/", *files]]])


def photo(first, key=""):
    return Image(Encoding("network", bytes([first, 100 - first, 0, 0])), thumbnail=key)


@pytest.fixture
async def address(client, school_class, pupils):
    """A data set of words, to which all three have given examples that are now approved."""
    address = await start(client, school_class)
    for pupil, word in zip(pupils, ["quokka", "wombat", "numbat"], strict=True):
        await pupil.say("/classdata", f"/add cats: purrs like a {word}\ndogs: barks at a {word}")
    await approve_all(client, address)
    return address


async def test_buttons_lead_from_the_menu_to_a_test_on_a_classmate(school, school_class, address):
    cy = await school.join(school_class, "Cy", "telegram")
    assert "6 examples from the class" in (await cy.tap("Class data: Pets")).text
    await cy.say("soft and purrs")
    await cy.tap("Next: dogs")
    await cy.say("loud and barks")
    for label in "Train my model", "Nearly all", "Test on a classmate":
        reply = await cy.tap(label)
    assert "Classmate 1" in reply.text
    assert "2/2" in reply.text
    assert (
        "quokka"
        not in (await cy.say("/data training")).text + (await cy.say("/data training 2")).text
    )

    assert "the job" not in (await cy.say("/classmate")).text  # he has improved nothing yet
    tested = (await cy.say("/data test")).text
    assert ("quokka" in tested, "wombat" in tested) == (False, True)
    assert [name for name in ("Ada", "Ben") if name in await all_they_can_get(school, cy)] == []


async def test_a_snapshot_stays_until_the_student_moves_to_a_newer_one(client, pupils, address):
    ada, ben, _ = pupils
    await ben.say("/update", "/classmate", "/skip")
    await ada.say("/add cats: naps all day", "/relabel E1 dogs", "/remove E2")
    await approve_all(client, address)
    assert "naps" not in (await ben.say("/data cats")).text
    await ben.say("/cancel")
    await ben.tap("Get 3 from the class")
    # What a held-out classmate adds is held out too.
    listed = (await ben.say("/data test")).text
    assert "“naps all day” → cats" in listed
    assert "“purrs like a quokka” → dogs" in listed
    assert "barks at a quokka" not in listed


async def test_a_students_changes_to_classmates_examples_are_for_their_own_model(pupils, address):
    ada, ben, zoe = pupils
    await ben.say("/update", "/relabel E3 dogs", "/remove E4")
    listed = (await zoe.say("/update", "/data")).text
    assert "“purrs like a quokka” → cats" in listed
    assert "barks at a quokka" in listed
    for command in "/add fish: swims", "/labels fish", "/relabel cats: kittens", "/remove dogs":
        assert "Your teacher chose the labels" in (await ada.say(command)).text


async def test_nothing_that_is_not_approved_reaches_a_classmate(school, client, pupils, address):
    ada, ben, _ = pupils
    await ada.say("/add cats: zebu zebu zebu", "/add test dogs: zebu barks", "/train")
    await ada._send(TableFile("file", content=b"text,label\nzebu naps,cats\nzebu runs,dogs"))
    await ben.say(*EVERY_WAY_OUT, "/try purrs", "/detail")

    got = await all_they_can_get(school, ben)
    await ben.say("/card")
    [(newest,)] = school.rows(select(func.max(messages.c.id)))
    card = await school.client(ben).get(f"/chat/records/{newest}.docx")
    got += ZipFile(BytesIO(card.content)).read("word/document.xml").decode()
    exported = (await client.post(f"{address}/export")).text
    projected = (await client.get(f"{address}/projector")).text
    for place in got, exported, projected:
        assert ("zebu" in place, "numbat" in place) == (False, True)
        assert [name for name in ("Ada", "Zoë") if name in place] == []
    assert "<strong>10</strong> examples" in projected
    assert "zebu naps" in (await client.get(address)).text


async def test_only_an_approved_drawing_is_copied_or_drawn(school, school_class, client, pupils):
    ada, ben, _ = pupils
    address = await start(client, school_class, "drawings")
    top, bottom, secret = (bytes([0] * n + [255] * 28 + [0] * (756 - n)) for n in (0, 756, 280))
    await ada.say("/classdata")
    for label, ink in ("cats", top), ("dogs", bottom):
        await ada._send(Images("drawing", f"/add {label}", images=(Image(None, ink),)))
    await approve_all(client, address)
    await ada._send(Images("drawing", "/add cats", images=(Image(None, secret),)))
    asked = await ben.say("/classdata", "/opinion")

    held = school.rows(select(examples.c.ink).filter_by(student_id=ben.id))
    assert held == [(top,), (bottom,)]
    assert asked.picture.focus in ("E1", "E2")
    projected = (await client.get(f"{address}/projector")).text
    assert ("M0 0h0" in projected, "M0 10h0" in projected) == (True, False)
    assert "M0 10h0" in (await client.get(address)).text


async def test_a_classmate_gets_nothing_of_a_photo(school, school_class, client, pupils):
    ada, ben, _ = pupils
    await start(client, school_class, "photos")
    await ada.say("/classdata")
    await ada._send(Images("photo", "/add cats", images=(photo(91, "adaskey"), photo(81))))
    await ada._send(Images("photo", "/add dogs", images=(photo(11, "adaskey2"), photo(21))))
    await ben.say("/classdata")
    await ben._send(Images("photo", "/add cats", images=(photo(77),)))
    await ben._send(Images("photo", "/add dogs", images=(photo(7),)))
    await ben.say(*EVERY_WAY_OUT)
    await ben._send(Images("photo", "/try", images=(photo(90),)))

    got = await all_they_can_get(school, ben)
    assert "4/4" in got
    assert ("adaskey" in got, "[91, 9" in got, "[77, 23" in got) == (False, False, True)


async def test_approval_covers_only_what_the_teacher_was_shown(school, client, pupils, address):
    ada, ben, _ = pupils
    await ada.say("/add cats: shown\nrelabelled\nunticked")
    form = await approval_form(client, address)
    await ada.say("/relabel E4 dogs", "/add cats: later")
    form["ticked"][2] = str(int(form["ticked"][2]) + 1)  # as if "later" had been on the page
    page = await client.post(f"{address}/approve", data=form)
    assert "Approved 1. 2 had changed" in page.text
    got = (await ben.say("/update", "/data cats")).text + (await ben.say("/data dogs")).text
    assert [word for word in ("shown", "relabelled", "unticked", "later") if word in got] == [
        "shown"
    ]


@pytest.mark.parametrize("way", ["command", "prompt", "file"])
async def test_a_flagged_example_is_kept_and_approved_only_by_itself(
    school, client, pupils, address, way
):
    ada, ben, _ = pupils
    if way == "command":
        assert "help from a person" in (await ada.say(f"/add cats: {DISCLOSURE}")).text
    elif way == "prompt":
        await ada.say("/add cats", DISCLOSURE)
        await ada.tap("I meant that as my answer")
    else:
        await ada._send(TableFile("file", content=f"text,label\n{DISCLOSURE},cats".encode()))
    assert DISCLOSURE in (await client.get(f"/teacher/students/{ada.id}")).text
    assert school.rows(select(alerts.c.kind)) == [("danger",)]
    page = html.fromstring((await client.get(address)).text)
    [button] = page.cssselect("[name=flagged]")
    assert DISCLOSURE in button.getparent().text_content()
    assert "Ada" not in words_in((await client.get(f"{address}/projector")).text)

    await client.post(f"{address}/approve", data={"ticked": button.get("value"), "seen": 99})
    assert DISCLOSURE not in (await ben.say("/update", "/data cats")).text
    await client.post(f"{address}/approve", data={"flagged": button.get("value"), "seen": 99})
    assert DISCLOSURE in (await ben.say("/update", "/data cats")).text


async def test_a_copy_is_not_made_of_what_was_removed_while_the_turn_was_worked_out(
    school, teacher, pupils, address, monkeypatch
):
    def remove_meanwhile(connection, dataset, *more):
        found = for_students.approved_since(connection, dataset, *more)
        with school.database.writing() as writer:
            remove_example(writer, dataset, 1, school.tutor.clock(), teacher.id)
        return found

    monkeypatch.setattr(turn_context, "approved_since", remove_meanwhile)
    await pupils[1].say("/update")
    listed = (await pupils[1].say("/data")).text
    assert ("purrs like a quokka" in listed, "barks at a quokka" in listed) == (False, True)


async def test_another_classs_teacher_removes_only_their_own_students_copy(school, pupils, address):
    ada, ben, _ = pupils
    await ada.say("/update")
    stranger = school.add_teacher("Mr Stone")
    school.move(ada.id, school.add_class(stranger, "9C"))
    project = f"/teacher/students/{ada.id}/projects/{school.student(ada.id).attempt_id}"
    await school.client(stranger).post(f"{project}/remove", data={"number": 3})
    assert "purrs like a wombat" not in (await ada.say("/data")).text
    assert "purrs like a wombat" in (await ben.say("/data")).text


async def test_with_photos_off_a_student_can_only_train(school, school_class, client, pupils):
    await start(client, school_class, "photos")
    with school.database.writing() as connection:
        connection.execute(update(classes).values(photos_allowed=False))
    reply = await pupils[0].say("/classdata")
    assert (PHOTOS_OFF in reply.text, reply.upload) == (True, None)
    form = {"name": "More", "labels": "a, b", "kind": "photos"}
    page = await client.post(f"/teacher/classes/{school_class.id}/data", data=form)
    assert "Photos are turned off" in page.text


async def test_disagreement_is_shown_to_student_teacher_and_projector(client, pupils, address):
    _, ben, zoe = pupils
    asked = await ben.say("/update", "/opinion")
    assert "→" not in asked.text
    assert "said cats too" in (await ben.say("/opinion E3 cats")).text
    assert "1 of 2 examples" in (await ben.say("/opinion E4 cats")).text
    await ben.say("/opinion E4 dogs")  # which comes too late, since he has seen the others'
    told = (await zoe.say("/update", "/opinion E4 dogs")).text
    assert "1 said dogs and 1 said cats" in told

    for page, words in (
        (address, "1 disputed, of 2"),
        (f"{address}/projector", "disagree on 1 of 2"),
    ):
        text = html.fromstring((await client.get(page)).text).text_content()
        assert words in text
        assert "dogs × 2 cats × 1" in text


async def test_a_student_can_fool_the_model_and_then_teach_it(pupils, address):
    ben = pupils[1]
    await ben.say("/update", "/train")
    await ben.tap("Try to fool it")
    await ben.tap("cats")
    assert "Not fooled" in (await ben.say("purrs")).text
    assert "You fooled it" in (await ben.say("barks at a bird")).text
    await ben.tap("Teach it with that")
    assert "“barks at a bird” → cats\n" in (await ben.say("/data cats")).text


async def test_rows_follow_the_teachers_columns(school_class, client, pupils):
    ada, ben, _ = pupils
    address = await start(client, school_class, "table", columns="kilos, purrs", sample="4, yes")
    assert "For example: 4, yes" in (await ada.say("/classdata")).text
    assert "kilos" in (await ada.say("heavy, no")).text
    await ada.say("3, yes\n5, yes", "/add dogs: 20, no\n30, no")
    await approve_all(client, address)
    await ben.say("/classdata", "4, yes", "/add dogs: 25, no", "/classmate", "/skip")
    assert "4/4" in (await ben.tap("Test my model")).text
    await approve_all(client, address)
    exported = (await client.post(f"{address}/export")).content.decode("utf-8-sig")
    rows = list(csv.reader(exported.splitlines()))
    assert rows[0] == ["kilos", "purrs", "label", "group"]
    assert rows[-1] == ["25", "no", "dogs", "Classmate 2"]


async def test_an_erased_students_categories_leave_classmates_chats(
    school, school_class, client, pupils
):
    ada, ben, _ = pupils
    address = await start(client, school_class, "table", columns="coat, kilos", sample="grey, 4")
    await ada.say("/classdata", "quokka, 3\nquokka, 3", "/add dogs: grey, 3")
    await approve_all(client, address)
    await ben.say("/classdata", "black, 3", "/add dogs: grey, 3", *EVERY_WAY_OUT)
    assert "quokka" in await all_they_can_get(school, ben)
    await client.post(f"/teacher/students/{ada.id}/erase", data={"typed": "erase"})
    assert tables_holding(school, "quokka") == []


@pytest.mark.parametrize(("language", "kilos"), [("en", "37.25"), ("es", "37,25")])
async def test_an_erased_students_numbers_leave_classmates_chats(
    school, school_class, client, pupils, language, kilos
):
    ada, ben, _ = pupils
    await ben.say(f"/language {language}")
    address = await start(client, school_class, "table", columns="kilos, age", sample="4, 3")
    await ada.say("/classdata", "37.25, 19")
    await approve_all(client, address)
    await ben.say("/classdata", "/add dogs: 25, 8", "/train", "/detail", "/add test cats: 30, 9")
    await ben.say("/test", "/detail", "/why", "/why E1", "/detail", "/data dogs")

    def numbers():
        said = school.rows(select(messages.c.text).filter_by(student_id=ben.id, role="tutor"))
        return set(re.findall(r"\d(?:[\d.,/]*\d)?", str(said)))

    assert {kilos, "19", "25", "0/1"} <= numbers()
    await client.post(f"/teacher/students/{ada.id}/erase", data={"typed": "erase"})
    assert {kilos, "19", "25", "0/1"} & numbers() == {"25", "0/1"}


async def test_a_teacher_tries_it_in_their_own_chat_and_the_class_gets_nothing(
    school, teacher, client, pupils, address
):
    await pupils[0].say("/add cats: zebu")
    chats = []
    for owner in teacher, school.add_teacher("Mr Stone"):
        chats.append(chat := Pupil(school.tutor))
        own = await school.database.write(own_chat, owner, school.tutor.clock())
        await chat.say(f"/start {own.code}", "/classdata")
    hers, his = chats
    assert "6 examples from the class" in hers.reply.text
    assert "None of your classes" in his.reply.text
    assert "2/2" in (await hers.say("/add cats: tapir", "/classmate", "/skip", "/test")).text
    assert "no more" in (await hers.say("/opinion", *["cats"] * 6)).text
    assert "zebu" not in await all_they_can_get(school, hers)
    assert "tapir" not in (await client.get(address)).text
    assert school.rows(select(example_labels)) == []


@pytest.mark.parametrize("way", ["erase", "remove", "remove the message", "delete"])
async def test_what_is_deleted_leaves_classmates_projects_and_chats(
    school, client, pupils, address, way
):
    ada, ben, _ = pupils
    await ben.say(*EVERY_WAY_OUT)
    assert "quokka" in await all_they_can_get(school, ben)
    if way == "erase":
        await client.post(f"/teacher/students/{ada.id}/erase", data={"typed": "erase"})
    elif way == "remove":
        await remove(school, client, address, "purrs like a quokka")
        await remove(school, client, address, "barks at a quokka")
    elif way == "delete":
        await client.post(f"{address}/delete", data={"typed": "delete"})
    else:
        said = messages.c.text.startswith("/add") & (messages.c.student_id == ada.id)
        [(id,)] = school.rows(select(messages.c.id).where(said))
        await client.post(f"/teacher/students/{ada.id}/messages/{id}", data={"remove": "yes"})

    assert "quokka" not in await all_they_can_get(school, ben)
    assert set(tables_holding(school, "quokka")) <= ({"message"} if way != "erase" else set())
    assert "Run 1: 2/2" in (await ben.say("/record")).text
    await ben.say("/add cats: purrs\ndogs: barks", "/add test cats: purrs a lot")
    assert "1/1" in (await ben.say("/test")).text


async def test_what_the_class_cannot_take_stays_in_the_students_own_project(
    client, pupils, address, monkeypatch
):
    ada = pupils[0]
    monkeypatch.setattr(for_students, "MAX_EACH", 3)
    assert "own model only" in (await ada.say("/add cats: third\nfourth")).text
    await client.post(f"{address}/close")
    assert "stopped collecting" in (await pupils[1].say("/add cats: fifth")).text
    page, own = (await client.get(address)).text, (await ada.say("/data")).text
    assert [word for word in ("third", "fourth", "fifth") if word in page] == ["third"]
    assert "fourth" in own
    await client.post(f"{address}/close", data={"reopen": "yes"})
    await pupils[1].say("/add cats: sixth")
    assert "sixth" in (await client.get(address)).text


async def test_a_student_who_has_moved_keeps_their_own_when_the_class_is_erased(
    school, teacher, school_class, client, pupils, address
):
    ada, ben, _ = pupils
    await ada.say("/update", "/data")
    school.move(ada.id, school.add_class(teacher, "8A"))
    await ben.say("/add cats: added since")
    await approve_all(client, address)
    assert "Ada" not in words_in((await client.get(address)).text)
    assert "not joined" in (await ada.say("/update")).text
    assert "own model only" in (await ada.say("/add cats: in my new class")).text

    await client.post(f"/teacher/classes/{school_class.id}/archive")
    assert "Closed" in (await client.get(address)).text
    await client.post(f"/teacher/classes/{school_class.id}/erase", data={"typed": "erase"})
    assert tables_holding(school, "wombat") == []
    assert "quokka" in (await ada.say("/data")).text


async def test_undoing_a_link_gives_back_examples_and_opinions(school, client, pupils, address):
    ada, ben, _ = pupils
    ids = ada.id, ben.id
    await ada.say("/add cats: zebu")
    await link(client, *ids)
    await ben.say("/project Pets", "/update", "/add dogs: tapir", "/opinion", "cats")
    await undo(school, client, ben.id)

    await ben.say("/classdata Pets", "/update", "/data", "/download")
    await ada.say("/classdata Pets", "/update", "/data", "/download")
    assert "zebu" not in await all_they_can_get(school, ben)
    assert "tapir" not in await all_they_can_get(school, ada)
    assert school.rows(select(example_labels.c.student_id)) == [(ids[1],)]
    assert school.rows(select(examples.c.student_id).filter_by(text="tapir")) == [(ids[1],)] * 2


async def test_a_faulty_form_is_explained_and_kept(school_class, client):
    faults = {
        "Type 2 to 12 labels": {"labels": "cats"},
        "Two of the labels are the same": {"labels": "cats, CATS"},
        "Type a name": {"name": " "},
        "one value for each column": {"kind": "table", "columns": "legs, fur", "sample": "4"},
        "column called “Label”": {"kind": "table", "columns": "Label", "sample": "4"},
    }
    for problem, fault in faults.items():
        form = {"name": "Pets", "labels": "cats, dogs", "kind": "words"} | fault
        page = await client.post(f"/teacher/classes/{school_class.id}/data", data=form)
        assert page.status_code == 422
        assert problem in unescape(page.text)
        assert f'value="{form["labels"]}"' in page.text


async def test_the_projector_grows_while_the_teacher_approves_on_a_phone(
    open_page, teacher, pupils, address
):
    board, phone = await open_page(teacher), await open_page(teacher, PHONE, color_scheme="dark")
    await board.goto(f"{address}/projector")
    await pupils[0].say("/add cats: naps\nhisses\nclimbs")
    await phone.goto(address)
    assert (await Axe().run(phone)).response["violations"] == []
    phone.on("dialog", lambda dialog: dialog.accept())
    await phone.get_by_label("Remove E9").click()
    await expect(phone.get_by_text("Removed, from every")).to_be_visible()
    await phone.get_by_label("Approve E8").uncheck()
    await phone.get_by_text("Approve all that are ticked").click()

    await expect(board.locator("#newest")).to_contain_text("naps", timeout=15_000)
    await expect(board.locator("#growth")).to_contain_text("8 examples")
    await expect(board.get_by_text("hisses")).to_have_count(0)
    assert (await Axe().run(board)).response["violations"] == []
