"""Projects as a teacher meets them: as homework, in the live view, to read, mark and export."""

from sqlalchemy import func, select

from data.school.catalogue.on_offer import record_common_lessons
from data.storage.tables.chat import messages
from dialogue.lessons.schema.lesson import PROJECT_KEY
from dialogue.turn.replies import Image, Images
from tests.bot.teacher.test_removed_words import tables_holding
from tests.data.exports.reading import read_document, read_rows, read_sheets
from tests.dialogue.projects.conftest import CARD_ANSWERS, photos
from tests.school import words_in

IMPROVED = ("/project starter fruit", "/test", "/extras", "/test")


async def set_a_project(client, school_class):
    form = {"lesson": PROJECT_KEY, f"due-{school_class.id}": "friday", "step": "save"}
    assert "“Own project” is set" in (await client.post("/teacher/assign", data=form)).text


async def test_a_project_is_set_as_homework_and_resumed_from_it(
    school, school_class, pupils, client
):
    ada = pupils[0]
    assert "Own project (25 min)" in (await client.get("/teacher/assign")).text
    await set_a_project(client, school_class)
    with school.database.writing() as connection:
        record_common_lessons(connection, school.tutor.lessons)  # as each start-up does
    assert (await ada.say("/lessons")).buttons[0].label == "Own project"
    await ada.say("/homework")
    assert "What should it tell apart?" in (await ada.tap("Start: Own project")).text
    await ada.say("/project starter fruit", "/train", "/lesson leaves")
    assert "You got to “Fair test”" in (await ada.say("/homework")).text
    assert "Lemon, apple or banana" in (await ada.tap("Continue: Own project")).text
    live = await client.get(f"/teacher/classes/{school_class.id}?lesson=project")
    assert "Step 3 of 5 · Fair test" in live.text
    for page in "marking", "marking/sheet", "insight", "homework", "reminders", "questions":
        address = f"/teacher/classes/{school_class.id}/{page}?lesson=project"
        assert (await client.get(address)).status_code == 200
    insight = await client.get(f"/teacher/classes/{school_class.id}/insight?lesson=project")
    assert [word for word in ("started", "First tries", "Confidence") if word in insight.text] == [
        "started"
    ]


def page_of(school, pupil):
    return f"/teacher/students/{pupil.id}/projects/{school.student(pupil.id).attempt_id}"


async def export(client, school_class, **form):
    return (await client.post(f"/teacher/export?class={school_class.id}", data=form)).content


async def test_the_card_finishes_the_homework_and_its_marks_reach_the_gradebook(
    school, school_class, pupils, client
):
    ada = pupils[0]
    await set_a_project(client, school_class)
    await ada.say(*IMPROVED)
    assert "You got to “Model card”" in (await ada.say("/homework")).text
    await ada.say("/card write", *CARD_ANSWERS)
    newest = select(func.max(messages.c.id)).filter_by(student_id=ada.id)
    card = await school.client(ada).get(f"/chat/records/{school.rows(newest)[0][0]}.docx")
    paragraphs, _ = read_document(card.content)
    assert {"Model card: Lemon, apple or banana", "Honest scores", *CARD_ANSWERS} <= set(paragraphs)
    assert "✓ Done: Own project" in (await ada.say("/homework")).text

    marking = await client.get(f"/teacher/classes/{school_class.id}/marking")
    assert CARD_ANSWERS[0] in marking.text
    assert {"Q4", "Q5"} & words_in(marking.text) == {"Q4"}
    for step, points in ("purpose", 3), ("harms", 2):
        form = {"lesson": PROJECT_KEY, "step": step, "seen": 10**6, "action": points}
        await client.post(f"/teacher/students/{ada.id}/mark", data=form)
    rows = read_rows(await export(client, school_class, format="classroom"))
    results = {(row["Own project: teacher's mark"], row["Own project: status"]) for row in rows}
    assert results == {("83", "Done"), ("", "Not started")}
    sheets = read_sheets(await export(client, school_class, format="xlsx"))
    assert [row["project"] for row in sheets["runs"]] == ["Lemon, apple or banana"] * 2
    assert [row["completed"] for row in sheets["summary"]] == [True]
    assert len(sheets["examples"]) == 19
    assert sheets["examples"][0]["row"] == '{"length in cm": "7", "colour": "yellow"}'


async def test_a_teacher_reads_each_kind_of_example_and_never_a_photo(school, pupils, client):
    ada, ben, _ = pupils
    await ada.say("/project new words Pets", "/add cats: <b>purrs</b>", "/add dogs: barks")
    page = (await client.get(page_of(school, ada))).text
    assert "&lt;b&gt;purrs" in page
    assert "“cats” has only 1 example" in page
    others = page_of(school, ada).replace(f"students/{ada.id}", f"students/{ben.id}")
    assert (await client.get(others)).status_code == 404
    await ada.say("/project new drawings Dots")
    await ada._send(
        Images("drawing", "/add dot", images=(Image(None, bytes([0, 255] + [0] * 782)),))
    )
    assert 'd="M1 0h0"' in (await client.get(page_of(school, ada))).text
    await ada.say("/project new photos Fruit")
    await ada._send(photos((90, 0), caption="/add apples"))
    assert "A photo, which was not kept" in (await client.get(page_of(school, ada))).text
    assert page_of(school, ada) in (await client.get(f"/teacher/students/{ada.id}")).text
    await ada.say("/delete", "yes")
    assert "Deleted by the student" in (await client.get(page_of(school, ada))).text


async def test_an_example_that_a_teacher_removes_is_gone_and_the_scores_stay(
    school, pupils, client
):
    ada = pupils[0]
    await ada.say("/project new words Pets", "/add cats: purrs\nquokka", "/add dogs: barks")
    await ada.say("/add test cats: it purrs", "/test")
    for number in 2, 2, 2**62:
        page = await client.post(f"{page_of(school, ada)}/remove", data={"number": number})
    assert ("quokka" in page.text, "1 of 1 right" in page.text) == (False, True)
    assert tables_holding(school, "quokka") == ["message"]
    assert "can't find that example" in (await ada.say("/restore E2")).text
    assert (await client.get("/teacher/privacy")).text.count("an example removed") == 1


async def test_removing_a_message_takes_its_words_off_the_card(school, pupils, client):
    ada = pupils[0]
    await ada.say(*IMPROVED, "/group E10 quokka", "/card write", "For 9 Quokka Road", "/card")
    typed = messages.c.role == "student", messages.c.text.icontains("quokka")
    for (id,) in school.rows(select(messages.c.id).where(*typed)):
        await client.post(f"/teacher/students/{ada.id}/messages/{id}", data={"remove": True})
    assert tables_holding(school, "quokka") == []
