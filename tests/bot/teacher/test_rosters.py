import re
from html import unescape

import pytest
from playwright.async_api import expect
from sqlalchemy import select

from data.storage.tables.chat import students
from tests.browser import PHONE, accessibility_faults
from tests.data.school.rosters.lists import SAMPLES


@pytest.fixture
def address(school_class):
    return f"/teacher/classes/{school_class.id}/roster"


def hidden_fields(response):
    found = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', response.text)
    return {name: unescape(value) for name, value in found}


async def test_a_teacher_imports_a_file_and_links_a_student_who_joined_by_code(
    school, school_class, page, address
):
    ada, jose = [await school.join(school_class, it) for it in ("ada lovelace", "José Muñoz")]
    await page.goto(address)
    assert await accessibility_faults(page) == []
    await page.get_by_label("Choose a file").set_input_files(SAMPLES / "canvas.csv")
    await page.get_by_role("button", name="Preview").click()
    await expect(page.get_by_text("3 new", exact=True)).to_be_visible()
    assert await accessibility_faults(page) == []
    assert school.rows(select(students).where(students.c.on_roster)) == []
    await page.get_by_label("Ada Lovelace").check()
    await page.get_by_role("button", name="Import 3 students").click()
    await expect(page.get_by_role("status")).to_have_text(
        "Imported 3 students: 1 linked and 2 new."
    )
    assert [school.student(it.id).school_id for it in (ada, jose)] == ["00123", None]


async def test_a_pasted_list_is_kept_while_its_fault_is_mended(teacher, open_page, address):
    page = await open_page(teacher, PHONE)
    await page.goto(address)
    box, typed = page.get_by_label("paste a list"), "\nName,ID\n<b>Ada</b>,1\nBen,1"
    await box.fill(typed)
    await page.get_by_role("button", name="Preview").click()
    await expect(page.get_by_role("alert")).to_contain_text("Row 4: “Ben” and “<b>Ada</b>”")
    await expect(box).to_have_value(typed)
    await box.fill(f"{typed}2")
    await page.get_by_role("button", name="Preview").click()
    await expect(page.get_by_role("rowheader")).to_have_text(["<b>Ada</b>", "Ben"])
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def test_a_title_that_looks_like_a_name_is_left_out_with_one_click(school, page, address):
    await page.goto(address)
    await page.get_by_label("paste a list").fill("Blue Tigers\nAda King\nBen Roe")
    await page.get_by_role("button", name="Preview").click()
    await expect(page.get_by_text("“Blue Tigers” is taken for its first")).to_be_visible()
    await page.get_by_role("button", name="It is a title").click()
    await page.get_by_role("button", name="Import 2 students").click()
    await expect(page.get_by_role("status")).to_contain_text("2 new")
    assert {it.name for it in school.rows(select(students))} == {"Ada King", "Ben Roe"}


async def test_nothing_but_names_ids_and_emails_reaches_the_page_or_the_database(
    school, client, address
):
    preview = await client.post(address, files={"file": (SAMPLES / "oneroster.csv").read_bytes()})
    await client.post(f"{address}/import", data=hidden_fields(preview))
    stored = school.rows(select(students))
    assert len(stored) == 3
    for private in ("engine", "555-0101", "Byron"):
        assert private not in f"{preview.text} {stored}"


async def test_a_large_list_that_is_confirmed_twice_is_imported_once(school, client, address):
    listed = "\n".join(f"Student {n},{n},s{n}@school.example,{'x' * 900}" for n in range(400))
    preview = await client.post(address, files={"file": f"Name,ID,Email,Notes\n{listed}".encode()})
    for _ in range(2):
        answer = await client.post(f"{address}/import", data=hidden_fields(preview))
    assert (answer.status_code, "400 unchanged" in answer.text) == (409, True)
    assert len(school.rows(select(students))) == 400


@pytest.mark.parametrize(
    ("sent", "message"),
    [
        ({}, "Choose a file or paste a list."),
        ({"files": {"file": b"Ada"}, "data": {"pasted": "Ben"}}, "not both"),
        ({"files": {"file": b""}}, "There are no students"),
    ],
)
async def test_a_form_without_one_list_is_explained(client, address, sent, message):
    answer = await client.post(address, **sent)
    assert (answer.status_code, message in answer.text) == (422, True)
