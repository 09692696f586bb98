"""The export page, the command beside it, and a student's own download."""

import re
from pathlib import Path

import pytest
from sqlalchemy import select

from data.storage.tables.audit import log_entries
from tests.bot.sums import ADA, say, sums
from tests.browser import DESKTOP, PHONE, accessibility_faults
from tests.data.exports.reading import read_document, read_rows, read_sheets


@pytest.fixture
def lessons():
    return sums()


def logged(school):
    return school.rows(select(*log_entries.c["action", "detail", "done_by", "students"]))


async def test_all_classes_means_the_teacher_s_own(school, teacher, pupils, client):
    await school.join(school.add_class(teacher, "8A"), "Cy")
    await school.join(school.add_class(school.add_teacher("Mr Other"), "9C"), "Stranger")
    await say(school.tutor, ADA, "a guest's words")

    sheets = read_sheets((await client.post("/teacher/export")).content)
    names = ["Ada", "Ben", "Zoë Иванова", "Cy"]
    assert [row["name"] for row in sheets["students"]] == names
    assert {row["student"] for row in sheets["messages"]} == {
        row["student"] for row in sheets["students"]
    }
    assert logged(school) == [("export", "Workbook", teacher.name, it) for it in (3, 1)]


@pytest.mark.parametrize("method", ["GET", "POST"])
async def test_nobody_else_s_class_or_student_can_be_named(school, school_class, pupils, method):
    guest = await say(school.tutor, ADA, "hello")
    other = school.client(school.add_teacher("Mr Other"))
    for query in (
        f"class={school_class.id}",
        f"student={pupils[0].id}",
        f"student={guest.student}",
    ):
        assert (await other.request(method, f"/teacher/export?{query}")).status_code == 404
    assert logged(school) == []


async def test_an_export_that_cannot_be_made_says_why(school, pupils, client):
    answer = await client.post(f"/teacher/export?student={pupils[0].id}", data={"format": "docx"})
    assert answer.status_code == 422
    assert "have not begun a lesson" in answer.text
    assert len(logged(school)) == 1  # it was logged before it was begun


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_from_all_classes_to_one_student_s_answers(open_page, teacher, pupils, device):
    await pupils[2].say("/lesson sums", "6")
    page = await open_page(teacher, device)
    await page.goto("/teacher/export")
    await page.get_by_role("link", name="7B Science").click()
    await page.get_by_text("leaves out 3 students with no ID number").click()
    await page.locator("details[open]").get_by_text("Ada, Ben, Zoë Иванова.").wait_for()
    await page.get_by_text("Export one student").click()
    assert await accessibility_faults(page) == []
    await page.get_by_role("link", name="Zoë Иванова").click()
    await page.get_by_role("combobox").select_option("answers")
    async with page.expect_download() as started:
        await page.get_by_role("button", name="Download CSV").click()

    saved = await started.value
    assert re.fullmatch(r"Zoë Иванова - answers - [\d-]{10}\.csv", saved.suggested_filename)
    [row] = read_rows(Path(await saved.path()).read_bytes())  # noqa: ASYNC240
    assert (row["name"], row["question"]) == ("Zoë Иванова", "What is 2 × 3?")


async def test_the_command_exports_a_class_and_logs_it(server, school, pupils):
    await say(school.tutor, ADA, "a guest's words")
    server.run("export", "--class", "7b science", "--output", "7B.XLSX")
    sheets = read_sheets((server.folder / "7B.XLSX").read_bytes())
    assert [row["name"] for row in sheets["students"]] == ["Ada", "Ben", "Zoë Иванова"]

    moodle = server.run("export", "--class", "7B Science", "--format", "moodle")
    assert "Ada, Ben, Zoë Иванова" in moodle.stderr
    assert logged(school) == [("export", "Workbook", "", 3), ("export", "Moodle", "", 3)]
    assert "7B Science" in server.run("export", "--class", "7C", check=False).stderr


async def test_a_record_is_for_its_student_alone(school, teacher, pupils):
    ada, ben, _ = pupils
    await ada.say("/lesson sums", "6", "green", "To see if it learnt", "/record")
    [address] = re.findall(r"/chat/records/\d+\.docx", (await school.client(ada).get("/")).text)

    answer = await school.client(ada).get(address)
    assert "Ada%20-%20Sums" in answer.headers["content-disposition"]
    assert "To see if it learnt" in read_document(answer.content)[0]
    for who, status in ((ben, 404), (teacher, 401), (None, 401)):
        assert (await school.client(who).get(address)).status_code == status


async def test_a_moodle_file_with_no_rows_is_said_to_be_empty(school_class, pupils, client):
    address = f"/teacher/export?class={school_class.id}"
    assert read_rows((await client.post(address, data={"format": "moodle"})).content) == []
    page = (await client.get(address)).text
    assert "holds all" not in page
    assert "The file has no rows" in page


async def test_a_participant_number_that_was_stored_is_in_no_gradebook(
    school, school_class, client
):
    school.enrol(school_class, "Ada King", school_id="Participant 4711", email="ada@school.test")
    for format in ("moodle", "canvas"):
        address = f"/teacher/export?class={school_class.id}"
        text = (await client.post(address, data={"format": format})).text
        assert ("ada@school.test" in text, "Participant" in text) == (True, False)


async def test_the_page_says_that_an_empty_cell_erases_a_grade(school_class, pupils, client):
    page = (await client.get(f"/teacher/export?class={school_class.id}")).text
    assert "An empty cell erases any grade typed in Canvas" in page
