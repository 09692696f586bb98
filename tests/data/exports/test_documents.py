"""Transcripts and learning records, and what no export may hold."""

import re
from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZipFile, is_zipfile

import pytest

from data.exports import FORMATS, filename
from data.exports.record import MOST_PICTURES
from data.school.accounts.students import add_student
from data.school.validation import Invalid
from dialogue.school.codes import shown
from tests.browser import accessibility_faults
from tests.data.exports.reading import AWKWARD, read_document
from tests.school import Pupil


def all_text(content):
    if not is_zipfile(BytesIO(content)):
        return content.decode()
    with ZipFile(BytesIO(content)) as package:
        return "".join(package.read(it).decode(errors="ignore") for it in package.namelist())


@pytest.mark.parametrize("format", FORMATS)
async def test_no_export_holds_a_personal_code(school, pupils, export, format):
    ada, ben, _ = pupils
    mine, his = (school.student(it.id).code for it in (ada, ben))
    typed = f"Mine is {shown(mine).replace('-', ' ').lower()} and his is {shown(his)}"
    await ada.say("/link", "/lesson sums", "6", "green", typed, "/record")

    for table in ("messages", "answers"):
        text = all_text(export(format, table, student=ada.id))
        assert "sums" in text.lower()
        bare = re.sub(r"[\s-]", "", text).upper()
        assert mine not in bare
        assert his not in bare


async def test_a_teacher_s_own_chat_is_in_no_export(school, teacher, pupils, export):
    with school.database.writing() as connection:
        own = add_student(connection, teacher.name, school.tutor.clock(), teacher_id=teacher.id)
    await Pupil(school.tutor).say(f"/start {school.student(own).code}", "/lesson sums", "6")
    for format in ("xlsx", "html", "jsonl"):
        assert teacher.name not in all_text(export(format))


async def test_transcripts_need_nothing_else_and_keep_text_as_text(
    school, school_class, export, new_device, tmp_path
):
    names = ["<b>Ada</b>", "Zoë Иванова"]
    for name in names:
        pupil = await school.join(school_class, name)
        await pupil.say(*AWKWARD, "/lab sums", "/train", "/test")
    content = export("html", class_id=school_class.id)
    (tmp_path / "chats.html").write_bytes(content)
    page = await (await new_device()).new_page()
    await page.goto((tmp_path / "chats.html").as_uri())

    assert await page.locator("nav a").all_text_contents() == names
    said = await page.locator("article >> nth=1 >> .student p").all_text_contents()
    assert said[-7:-3] == [it.replace("\r", "") for it in AWKWARD]
    assert await page.locator("script, b").count() == 0
    assert all(re.match("#|data:", it) for it in re.findall(r'href="([^"]*)', content.decode()))
    embedded = re.findall(rb"base64,([^\"]+)", content)
    assert len(embedded) == len(set(embedded)) > 0
    widths = await page.eval_on_selector_all("use", "all => all.map(it => it.getBBox().width)")
    assert len(widths) >= len(embedded)
    assert all(widths)
    assert await accessibility_faults(page) == []


async def test_a_learning_record(school, school_class, export):
    school.tutor.clock = lambda: datetime(2027, 7, 1, 23, 30, tzinfo=UTC)
    zoe = await school.join(school_class, "Zoë <b> & Иванова")
    words = "=1+1, <script>\r\n🌿 and \x1b\x02\uffff"
    await zoe.say("/lesson sums", "5", "6", "green", words, "I can explain with help", "Read")
    tested = await zoe.say("/lab sums", "/train", "/test")

    lines, document = read_document(export("docx", student=zoe.id))
    assert lines[:5] == [
        "Learning record: Sums",
        "Name: Zoë <b> & Иванова",
        "Class: 7B Science",
        "Date: 2 July 2027",
        "Status: Complete",
    ]
    expected = {"=1+1, <script>\n🌿 and ���", "I can explain with help", "Read", "Run 1"}
    assert expected < set(lines)
    [shape] = document.inline_shapes
    assert shape._inline.docPr.get("descr") == tested.picture.alt


async def test_a_long_lab_lists_every_run_and_draws_the_newest(pupils, export):
    await pupils[0].say("/lab sums", "/train", *["/test"] * (MOST_PICTURES + 2))
    lines, document = read_document(export("docx", student=pupils[0].id))
    assert sum(line.startswith("Run ") for line in lines) == MOST_PICTURES + 2
    assert len(document.inline_shapes) == MOST_PICTURES


async def test_records_need_one_student_who_has_begun(pupils, export):
    with pytest.raises(Invalid, match="one student at a time"):
        export("docx")
    with pytest.raises(Invalid, match="not begun"):
        export("docx", student=pupils[0].id)


@pytest.mark.parametrize(
    ("name", "expected"),
    [("प्रिया शर्मा", "प्रिया शर्मा"), ("Zoe\u0308", "Zoe\u0308"), ('../"Ada"\r\n❤️', "Ada")],
)
def test_a_file_name_keeps_the_letters_of_any_script(name, expected):
    assert filename(name, "?", "record", suffix=".docx") == f"{expected} - record.docx"
