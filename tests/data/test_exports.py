import csv
import io
import json
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.exports.students import EVERYONE, one_student
from data.exports.tables import TABLES
from data.exports.text import FORMATS
from data.turns import Sender
from tests.bot.sums import ADA, BEN, say, sums

AWKWARD = [
    'Commas, "quotes"; and\ta tab',
    "a line\nbreak and\r\nanother",
    "x < t and __this__ <script>",
    "🌿 Zoë Иванова",
]


@pytest.fixture
def lessons():
    return sums()


@pytest.fixture
def export(database):
    def run(name, format="jsonl", whose=EVERYONE):
        table = TABLES[name]
        with database.reading() as connection:
            text = "".join(FORMATS[format](table.headings, table.rows(connection, whose)))
        return read(text, format)

    return run


def read(text, format):
    if format == "jsonl":
        return [json.loads(line) for line in text.splitlines()]
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


def pick(rows, *columns):
    return [tuple(row[column] for column in columns) for row in rows]


async def test_wrong_wrong_right_is_three_rows_and_no_first_try(tutor, export):
    await say(tutor, ADA, "/lesson sums", "5", "seven", "x = 6", "GREEN")

    assert pick(export("answers"), "lesson", "step", "try_number", "answer", "verdict") == [
        ("sums", "six", 1, "5", "incorrect"),
        ("sums", "six", 2, "seven", "incorrect"),
        ("sums", "six", 3, "x = 6", "correct"),
        ("sums", "colour", 1, "GREEN", "correct"),
    ]
    assert export("answers")[-1]["option"] == "grass"
    columns = "completed", "step", "questions", "correct_first_try", "correct_later"
    assert pick(export("summary"), *columns) == [(False, "why", 2, 1, 1)]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("text", AWKWARD)
async def test_a_students_words_come_out_as_typed(tutor, export, format, text):
    await say(tutor, ADA, "/lesson sums", "6", "green", text)
    assert export("messages", format)[-2]["text"] == text
    assert export("answers", format)[-1]["answer"] == text


async def test_a_formula_is_text_in_csv_and_untouched_in_json(tutor, export):
    await say(tutor, Sender("terminal", "@home"), "/lesson sums", "6", "green", "=1+1")
    assert pick(export("answers", "csv"), "name", "answer")[-1] == ("'@home", "'=1+1")
    assert pick(export("answers"), "name", "answer")[-1] == ("@home", "=1+1")


@given(st.text(st.sampled_from("=+-@\t\r\n,;\"'\\ a\x85\u2028") | st.characters(codec="utf-8")))
def test_any_text_survives_both_formats(text):
    written = {name: "".join(lines(["text"], [(text,)])) for name, lines in FORMATS.items()}
    assert read(written["jsonl"], "jsonl") == [{"text": text}]
    [row] = read(written["csv"], "csv")
    assert row["text"] in (text, "'" + text)
    assert not row["text"].startswith(tuple("=+-@\t\r\n"))


async def test_a_lab_gives_runs_but_no_attempt(tutor, export):
    await say(tutor, ADA, "/lab sums", "/train", "/test")

    [run] = export("runs")
    assert run["labels"] == {"S1": "short", "L1": "long"}
    assert run["predictions"] == {"T1": "short", "T2": None}
    columns = "lab", "step", "number", "set", "correct", "total", "ties"
    assert pick([run], *columns) == [(True, None, 1, "test", 1, 2, 1)]
    assert export("summary") == []

    [cells] = export("runs", "csv")
    assert pick([cells], *columns) == [("true", "", "1", "test", "1", "2", "1")]
    for column in ("labels", "predictions", "cautions"):
        assert json.loads(cells[column]) == run[column]


async def test_a_picture_is_exported_as_its_text(tutor, export):
    outcome = await say(tutor, ADA, "/lab sums", "/train")
    assert pick(export("messages"), "role", "picture")[-2:] == [
        ("student", None),
        ("tutor", outcome.turn.reply.picture.alt),
    ]


async def test_rows_come_student_by_student_and_oldest_first(tutor, export):
    for text in ("/lesson sums", "1", "2"):
        await say(tutor, ADA, text)
        ben = await say(tutor, BEN, text)

    rows = export("answers")
    assert pick(rows, "name", "answer") == [("Ada", "1"), ("Ada", "2"), ("Ben", "1"), ("Ben", "2")]
    assert export("answers", whose=one_student(ben.student)) == rows[2:]
    assert abs(datetime.fromisoformat(rows[0]["at"]) - datetime.now(UTC)) < timedelta(hours=1)


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_a_table_with_no_rows_still_has_its_headings(table):
    text = "".join(FORMATS["csv"](table.headings, []))
    assert text.startswith('\ufeff"student","name",')
    assert len(set(table.headings)) == len(table.headings)
