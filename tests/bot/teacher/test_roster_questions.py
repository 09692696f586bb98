"""Class lists that cannot be taken as they stand, through the teacher's pages."""

import re
from html import unescape

import pytest
from playwright.async_api import expect

from data.school.rosters.importing import members
from tests.browser import PHONE, accessibility_faults

CLASS = "Name,ID\nAda King,1\nBen Roe,2\nCy Moss,3"
WITH_EMAILS = "Name,ID,Email\nAda King,1,a@s.example\nBen Roe,2,b@s.example"


class Pages:
    def __init__(self, school, client, school_class):
        self.school, self.client, self.class_id = school, client, school_class.id
        self.address = f"/teacher/classes/{school_class.id}/roster"

    async def preview(self, listed, **fields):
        content = listed.encode() if isinstance(listed, str) else listed
        return await self.client.post(self.address, files={"file": content}, data=fields)

    async def send(self, preview, place="/import", **fields):
        found = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', preview.text)
        hidden = {name: unescape(value) for name, value in found}
        return await self.client.post(self.address + place, data=hidden | fields)

    async def bring(self, listed, **fields):
        return await self.send(await self.preview(listed), **fields)

    def stored(self, field="name"):
        with self.school.database.reading() as connection:
            return [getattr(row.details, field) for row in members(connection, self.class_id)]


@pytest.fixture
def pages(school, client, school_class):
    return Pages(school, client, school_class)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (CLASS, "Name,ID\nZed Orr,1\nAda King,2\nBen Roe,3\nCy Moss,4"),
        (CLASS, "Name,ID\nBen Roe,1\nCy Moss,2"),
        (WITH_EMAILS, "Name,ID,Email\nZed Orr,1,z@s.example\nAda King,2,a@s.example"),
        (WITH_EMAILS, "Name,ID,Email\nBen Roe,1,a@s.example\nAda King,2,b@s.example"),
        ("Name,ID\nJan Roe,1\nJon Roe,2", "Name,ID\nJon Roe,1\nJan Roe,2"),
    ],
)
async def test_shifted_ids_stop_the_import_whatever_is_ticked(pages, first, second):
    await pages.bring(first)
    before = pages.stored()
    preview = await pages.preview(second)
    answer = await pages.send(preview, **{f"link-{row}": "on" for row in range(6)})
    assert pages.stored() == before
    assert answer.status_code == 409
    assert "cannot be imported" in preview.text


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (CLASS, "Name,ID\nAda Lovelace,1"),
        (WITH_EMAILS, "Name,ID,Email\nAda Lovelace,1,al@s.example"),
        ("Name,Email\nBea King,home@s.example", "Name,Email\nAda Lovelace,home@s.example"),
    ],
)
async def test_another_name_is_taken_only_once_the_teacher_vouches_for_it(pages, first, second):
    await pages.bring(first)
    before = pages.stored()
    await pages.bring(second)
    assert pages.stored() == before
    await pages.bring(second, **{"link-2": "on"})
    assert pages.stored() == ["Ada Lovelace", *before[1:]]


async def test_namesakes_do_not_trade_places_unasked(pages):
    listed = "Name,ID,Email\nSam Lee,{},a@s.example\nSam Lee,{},b@s.example"
    await pages.bring(listed.format(1, 2))
    await pages.bring(listed.format(2, 1))
    assert pages.stored("email") == ["a@s.example", "b@s.example"]


@pytest.mark.parametrize(
    "row", ["Adda King,1,", "Ada Mary King,1,", "Ada Kíng,1,", "Ada Lovelace,1,a@s.example"]
)
async def test_a_plain_correction_needs_no_tick(pages, row):
    await pages.bring(WITH_EMAILS)
    await pages.bring(f"Name,ID,Email\n{row}")
    assert pages.stored() == [row.split(",")[0], "Ben Roe"]


@pytest.mark.parametrize(
    "pair", ["रीना रानी", "มิน มีน", "حَسَن حُسْن", "דָּנָה דִּנָה", "かんた がんた", "Йана Иана", "மாலா மாலி"]
)
async def test_names_that_differ_in_a_mark_are_two_students(pages, pair):
    one, other = pair.split()
    await pages.bring(f"Name\n{one}")
    preview = await pages.preview(f"Name\n{other}")
    await pages.send(preview)
    assert len(pages.stored()) == 2
    assert "same students" not in preview.text
    assert (await pages.preview(f"Name,ID\n{one},1\n{other},1")).status_code == 422


@pytest.mark.parametrize(
    "listed",
    [
        "Student Name,Preferred Name,ID\nRobert Smith,Bob,1",
        "Name,Preferred Name,Surname\nRobert,Bob,Smith",
        "Preferred Name,Surname\nRobert Smith,Smith",
        "Full Name,First Name\nRobert Smith,Bob",
        "Full Name,Last Name\nRobert Smith,SMITH",
        "Vorname;Nachname;Matrikelnummer\nRobert;Smith;1",
        "Name;Vorname\nSmith;Robert",
        "Nombre,Apellidos,Correo\nRobert,Smith,r@s.example",
    ],
)
async def test_several_columns_give_one_name(pages, listed):
    await pages.bring(listed)
    assert pages.stored() == ["Robert Smith"]


async def test_the_preview_asks_which_column_is_which(teacher, open_page, pages):
    page = await open_page(teacher, PHONE)
    await page.goto(pages.address)
    await page.get_by_label("paste a list").fill("7B\nSukunimi;Etunimi;Nro\nAho;Eevi;7\nOja;Leo;8")
    await page.get_by_role("button", name="Preview").click()
    await page.get_by_label("Sukunimi").select_option("Last name")
    await page.get_by_label("Etunimi").select_option("First name")
    await page.get_by_label("Nro").select_option("School ID")
    assert await accessibility_faults(page) == []
    await page.get_by_role("button", name="Preview").click()
    await page.get_by_role("button", name="Import 2 students").click()
    await expect(page.get_by_role("status")).to_contain_text("2 new")
    assert (pages.stored(), pages.stored("school_id")) == (["Eevi Aho", "Leo Oja"], ["7", "8"])


async def test_columns_without_headings_can_be_named_and_named_again(pages):
    asked = await pages.preview("Ada\tKing\nBen\tRoe")
    wrong = await pages.send(asked, "", column=["given", "email"])
    assert "is not an email" in wrong.text
    await pages.send(await pages.send(wrong, "", column=["given", "surname"], no_headings="on"))
    assert pages.stored() == ["Ada King", "Ben Roe"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "MacRoman") for name in ("José Muñoz", "Ana García", "François Roy", "Zoë Orr")),
        *((name, "Windows-1250") for name in ("Łukasz Nowak", "Jan Kamiński", "Petr Kučera")),
        ("Олена Коваль", "Windows-1251"),
        ("Ян", "Windows-1251"),
        ("Ángel Ruiz", "MacRoman"),
        ("Ali Yılmaz", "Windows-1254"),
        ("山田 太郎", "CP932"),
    ],
)
async def test_a_doubtful_encoding_is_asked_about(pages, name, encoding):
    asked = await pages.preview(f"Name\n{name}".encode(encoding))
    await pages.send(asked)
    assert pages.stored() == []
    assert name in asked.text
    await pages.send(await pages.send(asked, "", encoding=encoding))
    assert pages.stored() == [name]


async def test_a_western_list_is_read_and_its_encoding_is_named(pages):
    names = ["José Muñoz", "Hélène O’Brien", "Søren Müller", "João Conceição"]
    preview = await pages.preview("\n".join(names).encode("cp1252"))
    assert "Read as Windows-1252" in preview.text
    assert 'value="Windows-1250"' in preview.text
    await pages.send(preview)
    assert pages.stored() == names


@pytest.mark.parametrize(
    ("heading", "cell", "school_id"), [("ID number", "007", "007"), ("Grade", "9", None)]
)
async def test_moodles_participant_number_is_no_school_id(
    school, school_class, pages, heading, cell, school_id
):
    school.enrol(school_class, "Ben Roe", school_id="Participant 4712", email="b@s.example")
    await pages.bring(
        f"Identifier,Full name,Email address,Status,{heading}\n"
        f"Participant 4711,Ada King,a@s.example,No submission,{cell}\n"
        f"Participant 4712,Ben Roe,b@s.example,No submission,{cell}1"
    )
    assert pages.stored("school_id") == [school_id and "0071", school_id]


async def test_oneroster_without_roles_is_read_with_a_word_about_staff(pages):
    preview = await pages.preview(
        "sourcedId,status,enabledUser,givenName,familyName,identifier,password,preferredGivenName\n"
        "u1,,true,Robert,Smith,007,engine,Bob"
    )
    assert "staff" in preview.text
    assert "engine" not in preview.text
    await pages.send(preview)
    assert (pages.stored(), pages.stored("school_id")) == (["Robert Smith"], ["007"])


@pytest.mark.parametrize(("listed", "typed"), [("रीना", "रानी"), ("มิน", "มีน"), ("Йан", "Иан")])
async def test_a_name_with_another_mark_is_not_suggested_for_linking(
    school, school_class, client, listed, typed
):
    school.enrol(school_class, listed)
    await school.join(school_class, typed)
    page = await client.get(f"/teacher/classes/{school_class.id}/students")
    assert (listed in page.text, f"Link to {listed}" in page.text) == (True, False)
