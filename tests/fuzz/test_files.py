"""What teachers bring: each is read, or refused with a reason."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZipFile

from hypothesis import given
from hypothesis import strategies as st

from data.school.homework.dates import read_day, read_deadline
from data.school.rosters.roster import BadRoster
from data.school.validation import Invalid
from dialogue.lessons.authoring.playthrough import play
from dialogue.lessons.schema.lesson import Lesson
from tests.data.school.rosters.lists import SAMPLES, read_roster, workbook
from tests.dialogue.lessons.authoring.drafts import TEMPLATE, read
from tests.dialogue.lessons.authoring.test_table import CLEAN, LESSON
from tests.fuzz.strategies import NUMBERS, WORDS, damaged, fuzzing, phrases

CELLS = st.sampled_from(
    [*NUMBERS, *'" , ; \t \n \r \0 = @ \ufeff'.split(" "), "9" * 5000, "a" * 140_000]
)
CELLS |= st.text(max_size=5)
YAML = st.sampled_from(
    [
        *WORDS,
        *"[] {} [a] [[1]] ~ true *a &a !!int !!binary !!set ? << | > --- 0x 0o9 2027-13-45 ${ ${}"
        ' ${run.} ${a.b.c} "\\ud800" "\\0" "\\U99999999" %YAML'.split(),
        *("{a: b}", "{[a]: b}", "&a [*a]", "9" * 5000),
    ]
)


def pieces(text, separators):
    return [it for it in re.split(f"({separators})", text) if it]


def assert_is_playable_or_refused(reading):
    if reading.lesson:
        reading.report(play(reading.lesson))
    assert bool(reading.lesson) != bool(reading.faults)
    assert all(0 < len(fault.message) < 2000 for fault in reading.faults)
    if reading.lesson:
        assert Lesson.from_stored(reading.lesson.stored).version == reading.lesson.version


@fuzzing(60)
@given(damaged(pieces(re.sub(r"(?m)^ *#.*\n", "", TEMPLATE), r"\n *|: "), YAML))
def test_a_damaged_lesson(lesson):
    assert_is_playable_or_refused(read("".join(lesson)))


@fuzzing(40)
@given(damaged(pieces(CLEAN, "[,\n]"), CELLS), st.sampled_from(["utf-8", "utf-16"]))
def test_a_damaged_table(table, encoding):
    assert_is_playable_or_refused(read(LESSON, {"a.csv": "".join(table).encode(encoding)}))


@st.composite
def damaged_workbooks(draw):
    rows = [["Name", "ID", "Email"], ["Ada Hale", 123, "ada@school.example"], ["Ben", 1.5, True]]
    copy = BytesIO()
    with ZipFile(BytesIO(workbook(a=rows))) as whole, ZipFile(copy, "w") as book:
        parts = {name: whole.read(name).decode() for name in whole.namelist()}
        name = draw(st.sampled_from([it for it in parts if re.search("sheet1|Strings|book", it)]))
        parts[name] = "".join(draw(damaged(pieces(parts[name], '[<>"]'), CELLS)))
        for name, text in parts.items():
            book.writestr(name, text)
    return copy.getvalue()


def damaged_sample(file):
    return damaged(pieces(file.read_bytes().decode("latin-1"), "[,;\t\n]"), CELLS).map(
        lambda it: "".join(it).encode("latin-1", "replace")
    )


@fuzzing(200)
@given(
    st.sampled_from(sorted(it for it in SAMPLES.iterdir() if it.is_file())).flatmap(damaged_sample)
    | damaged_workbooks()
    | st.binary()
)
def test_a_damaged_roster(content):
    try:
        roster = read_roster(content)
    except BadRoster as refusal:
        assert 0 < len(str(refusal)) < 2000  # noqa: PT017
    else:
        assert roster.rows


NOW = datetime(2027, 3, 27, 12, tzinfo=UTC)
DATES = [
    *NUMBERS,
    *"in next last this at by end of day days week weeks month today tomorrow mon friday jan feb "
    "march 29 30 31 1st 2027 9999 0001 0000 noon midnight 1:30 25:61 13pm t z +99:00 / - . , "
    "2027-03-28 9999-12-31 2999-12-31t23:59 31/2 2/3/27 2027-03-28t01:30+00:00".split(),
]


@fuzzing(400)
@given(phrases(DATES), st.sampled_from(["Europe/London", "Pacific/Kiritimati", "America/Havana"]))
def test_any_date(typed, zone):
    with suppress(Invalid):
        assert read_deadline(typed, zone, NOW) > NOW
    with suppress(Invalid):
        assert abs(read_day(typed, NOW.date()).year - NOW.year) <= 101
