import json
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select, update

from data.exports.tables import TABLES
from data.exports.text import csv_lines, json_lines
from data.storage.formats import READING
from data.storage.tables.chat import answers
from data.storage.tables.marks import comments, corrections, marks
from data.storage.turns import Sender
from dialogue.lessons.schema.lesson import Lesson
from dialogue.turn.records import Reading
from tests.bot.sums import ADA, BEN, say
from tests.data.exports.reading import AWKWARD, pick, read_rows


@pytest.fixture
def rows(export):
    def rows(table, format="jsonl", **scope):
        return read_rows(export(format, table, **scope), format)

    return rows


async def test_wrong_wrong_right_is_three_rows_and_no_first_try(tutor, rows):
    await say(tutor, ADA, "/lesson sums", "5", "seven", "x = 6", "GREEN")

    assert pick(rows("answers"), "lesson", "step", "try_number", "answer", "verdict") == [
        ("sums", "six", 1, "5", "incorrect"),
        ("sums", "six", 2, "seven", "incorrect"),
        ("sums", "six", 3, "x = 6", "correct"),
        ("sums", "colour", 1, "GREEN", "correct"),
    ]
    assert rows("answers")[-1]["option"] == "grass"
    columns = "completed", "step", "questions", "correct_first_try", "correct_later"
    assert pick(rows("summary"), *columns) == [(False, "why", 2, 1, 1)]


@pytest.mark.parametrize("format", ["csv", "jsonl"])
@pytest.mark.parametrize("text", AWKWARD)
async def test_a_students_words_come_out_as_typed(tutor, rows, format, text):
    await say(tutor, ADA, "/lesson sums", "6", "green", text)
    assert rows("messages", format)[-2]["text"] == text
    assert rows("answers", format)[-1]["answer"] == text


async def test_a_formula_is_text_in_csv_and_untouched_in_json(tutor, rows):
    await say(tutor, Sender("terminal", "@home"), "/lesson sums", "6", "green", "=1+1")
    assert pick(rows("answers", "csv"), "name", "answer")[-1] == ("'@home", "'=1+1")
    assert pick(rows("answers"), "name", "answer")[-1] == ("@home", "=1+1")


@given(st.text(st.sampled_from("=+-@\t\r\n,;\"'\\ a\x85\u2028") | st.characters(codec="utf-8")))
def test_any_text_survives_both_formats(text):
    def written(lines):
        return "".join(lines(["id", "text"], [(1, text)])).encode()

    assert read_rows(written(json_lines), "jsonl") == [{"id": 1, "text": text}]
    [row] = read_rows(written(csv_lines))
    assert row["text"] in (text, "'" + text)
    assert not row["text"].startswith(tuple("=+-@\t\r\n"))


async def test_a_lab_gives_runs_but_no_attempt(tutor, rows):
    await say(tutor, ADA, "/lab sums", "/train", "/test")

    [run] = rows("runs")
    assert run["labels"] == {"S1": "short", "L1": "long"}
    assert run["predictions"] == {"T1": "short", "T2": None}
    assert run["model"] == "nearest-centre"
    columns = "lab", "step", "number", "set", "correct", "total", "ties"
    assert pick([run], *columns) == [(True, None, 1, "test", 1, 2, 1)]
    assert rows("summary") == []

    [cells] = rows("runs", "csv")
    assert pick([cells], *columns) == [("true", "", "1", "test", "1", "2", "1")]
    for column in ("labels", "predictions", "cautions"):
        assert json.loads(cells[column]) == run[column]


async def test_a_picture_is_exported_as_its_text(tutor, rows):
    outcome = await say(tutor, ADA, "/lab sums", "/train")
    assert pick(rows("messages"), "role", "picture")[-2:] == [
        ("student", None),
        ("tutor", outcome.turn.reply.picture.alt),
    ]


async def test_rows_come_student_by_student_and_oldest_first(tutor, rows):
    for text in ("/lesson sums", "1", "2"):
        await say(tutor, ADA, text)
        ben = await say(tutor, BEN, text)

    found = rows("answers")
    assert pick(found, "name", "answer") == [("Ada", "1"), ("Ada", "2"), ("Ben", "1"), ("Ben", "2")]
    assert rows("answers", student=ben.student) == found[2:]
    assert abs(datetime.fromisoformat(found[0]["at"]) - datetime.now(UTC)) < timedelta(hours=1)


@pytest.mark.parametrize("table", TABLES)
def test_a_table_with_no_rows_still_has_its_headings(export, table):
    headings = export("csv", table).decode().strip().split(",")
    assert headings[:4] == ["\ufeffstudent", '"name"', '"class"', '"school_id"']
    assert len(set(headings)) == len(headings)


async def test_times_are_the_class_s_own(school, teacher, rows):
    school.tutor.clock = lambda: datetime(2027, 7, 1, 23, 30, tzinfo=UTC)
    ada = await school.join(school.add_class(teacher, "8A", "Asia/Kolkata"), "Ada")
    [row] = rows("messages", student=ada.id)[-1:]
    assert (row["class"], row["at"]) == ("8A", "2027-07-02T05:00:00.000+05:30")


async def test_a_next_step_goes_with_the_last_word_on_confidence(tutor, rows):
    lost, helped = "I need another explanation", "I can explain with help"
    await say(tutor, ADA, "/lesson sums", "6", "green", "To check", lost, helped, "Plant a tree")

    said = [(lost, None), (helped, "Plant a tree")]
    assert pick(rows("reflections"), "confidence", "next_step") == said
    assert pick(rows("summary"), "completed", "confidence", "next_step") == [(True, *said[-1])]


async def test_a_mark_stays_with_the_words_that_the_teacher_read(school, school_class, store, rows):
    lesson = school.tutor.lessons["sums"].model_dump()
    lesson["steps"][-1]["ideas"] = [{"id": "new", "says": "A test uses **new** cases."}]
    lesson["steps"][-1]["misconceptions"] = [{"id": "more", "says": "A test trains it more."}]
    school.tutor.lessons["sums"] = Lesson.model_validate(lesson)
    ada = await school.join(school_class, "Ada")
    await ada.say("/lesson sums", "6", "green", "It is good to test the model")
    [(first,)] = school.rows(select(answers.c.id).where(answers.c.kind == "written"))
    with school.database.writing() as connection:
        automatic = READING.dump(Reading(misconceptions=("more",)))
        connection.execute(update(answers).filter_by(id=first).values(reading=automatic))
    store(corrections, answer_id=first, reading=READING.dump(Reading(("new",))))
    store(comments, answer_id=first, text="Say why.", at=school.tutor.clock())
    store(marks, student_id=ada.id, lesson="sums", step="why", points=0, seen=first)
    await ada.say("/revise why Second thoughts")

    marked, revised = (it for it in rows("answers") if it["kind"] == "written")
    assert marked["question"] == "Why do we test?"
    assert marked["automatic_reading"] == "Misconception: A test trains it more."
    assert marked["teacher_reading"] == "Idea: A test uses new cases."
    columns = "teacher_points", "points_possible", "teacher_comments"
    assert pick([marked, revised], *columns) == [(0, 3, "Say why."), (None, None, None)]
    assert pick(rows("summary"), "teacher_mark", "correct_first_try") == [(0, 2)]
