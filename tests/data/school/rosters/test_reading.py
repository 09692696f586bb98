import csv
from contextlib import suppress
from dataclasses import astuple
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.school.rosters.roster import MAX_BYTES, MAX_ROWS, BadRoster
from data.school.rosters.workbook import MAX_UNPACKED
from tests.data.school.rosters.lists import SAMPLES, read_roster, workbook

NAMES = ["Ada Lovelace", "José Muñoz", "Zoë van der Berg"]
SURNAMES = ["Lovelace", "Muñoz", "van der Berg"]
EMAILS = ["ada@school.example", "jose@school.example", "zoe@school.example"]
NONE = [None] * 3
EXPECTED = {
    "canvas": (["00123", "00456", "4103"], ["4101", "4102", "4103"], NONE),
    "moodle": (["00123", "00456", None], NONE, EMAILS),
    "classroom": (NONE, NONE, EMAILS),
    "oneroster": (["00123", "00456", None], NONE, EMAILS),
}


def read(content, class_name=""):
    content = content.encode() if isinstance(content, str) else content
    return [astuple(it) for it in read_roster(content, class_name).rows.values()]


@given(
    system=st.sampled_from(sorted(EXPECTED)),
    saved_as=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252", "xlsx"]),
    separator=st.sampled_from(",;\t"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    case=st.sampled_from([str, str.upper, str.lower]),
    above=st.sampled_from([[], [["Students"]], [["7B Science, autumn"], []], [[], ["", ""]]]),
    gap=st.integers(1, 4),
)
def test_each_system_reads_alike_however_it_is_saved(
    system, saved_as, separator, line_end, case, above, gap
):
    headings, *rows = csv.reader((SAMPLES / f"{system}.csv").read_text("utf-8").splitlines())
    rows.insert(gap, [])
    rows = [*above, list(map(case, headings)), *rows]
    text = StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(rows)
    content = workbook(List=rows) if saved_as == "xlsx" else text.getvalue().encode(saved_as)
    assert read(content) == list(zip(NAMES, SURNAMES, *EXPECTED[system], strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\nJosé Muñoz\nZoë van der Berg",
        "NAME\n  Ada   Lovelace \n\nJosé Muñoz,\nZoë van der Berg\n",
        "Lovelace, Ada\nMuñoz, José\nvan der Berg, Zoë",
        'Student\nLovelace, Ada\n"Muñoz, José"\nZoë van der Berg',
        "Last, First\nLovelace, Ada\nMuñoz, José\nvan der Berg, Zoë",
        "7B Science\n\nAda Lovelace\nJosé Muñoz\nZoë van der Berg\nTotal: 3",
        "Ms Okafor's class, autumn\nLovelace, Ada\nMuñoz, José\nvan der Berg, Zoë",
        "Biology\n\nLovelace, Ada\nMuñoz, José\nvan der Berg, Zoë",
        "Ada Lovelace\n\nJosé Muñoz\nZoë van der Berg",
        "Period 3\n1. Ada Lovelace\n2) José Muñoz\n- Zoë van der Berg",
        "No.;Name;Surname\n1;Ada;Lovelace\n2;José;Muñoz\nNo.;Name;Surname\n3;Zoë;van der Berg",
        "Ada Lovelace <a@b.example>\nJose\u0301 Muñoz, j@b.example\nZoë van der Berg",
        "Name,Role\nAda Lovelace,Student\nOkafor,Teacher\nJosé Muñoz,\nZoë van der Berg,Captain",
    ],
)
def test_lists_typed_by_hand(text):
    assert [name for name, *_ in read(text)] == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Student 1", "Student 2"],
        ["Martin King, Jr.", "Cher"],
        ["=1+1", "<script>", "Zoë Иванова", "王芳"],
        ["Anna Grade", "Ben Year"],
        ["Miss Ada King", "Mr Ben Roe", "Ms Cy Moss"],
    ],
)
def test_odd_names_stay_as_they_are(names):
    assert [name for name, *_ in read("\n".join(names))] == names


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ('Student,ID,SIS Login ID,Section\n"Lovelace, Ada",41,al,7B', ("41", "41")),
        ("LastName,FirstName,ID,SIS User ID,SIS Login ID\nLovelace,Ada,41,S1,al", ("S1", "41")),
        (
            "Student,ID,SIS User ID,SIS Login ID,Integration ID,Root Account,Section\n"
            '"Lovelace, Ada",41,S1,al,i9,root,7B',
            ("S1", "41"),
        ),
        ("First name,Surname,ID number\nAda,Lovelace,007", ("007", None)),
        ("Name,ID\nAda Lovelace,41", ("41", None)),
        ('Name,ID\nAda Lovelace,="007"', ("007", None)),
        (workbook(List=[["Name", "ID"], ["Ada Lovelace", 123456789012]]), ("123456789012", None)),
    ],
    ids=range(7),
)
def test_ids(text, ids):
    [(name, _, *found, _)] = read(text)
    assert (name, *found) == ("Ada Lovelace", *ids)


def test_what_is_left_out_is_named():
    roster = read_roster(b"Year 7\nName,ID\nAda,1\nPoints Possible,\nADA,1\nAda,2")
    assert list(roster.rows) == [3, 6]
    assert roster.notes == (
        "Left out as a title: row 1 (“Year 7”).",
        "Left out as not a student: row 4.",
        "Left out as listed twice: row 5.",
    )


@pytest.mark.parametrize("title", ["Biology", "Mrs Patel", "Oak Academy\nDr. Rao", "blue  TIGERS"])
def test_a_title_that_is_shaped_like_a_name_is_known_by_its_words(title):
    assert [name for name, *_ in read("\n".join([title, *NAMES]), "Blue Tigers")] == NAMES


@pytest.mark.parametrize(
    ("text", "is_in_doubt"),
    [("Blue Tigers\nAda", True), ("Name\nAda\nBen", False), ("Ada, a@b.example\nBen", False)],
)
def test_only_a_bare_first_line_with_no_heading_may_be_a_title(text, is_in_doubt):
    assert read_roster(text.encode()).may_have_title == is_in_doubt


def test_a_workbook_gives_the_sheet_that_is_named_after_the_class():
    content = workbook(Notes=[["Room 4"]], Red=[["Name"], ["Ada"]], Blue=[["Name"], ["Ben"]])
    assert [read(content, name)[0][0] for name in ("blue", "Green")] == ["Ben", "Ada"]
    assert "Only the sheet “Red” was read" in read_roster(content).notes[0]


def _bomb():
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(MAX_UNPACKED + 1))
    return content.getvalue()


FAULTS = {
    "no students": "Name,ID\n\n",
    "Row 4: The name is missing": "Name,ID\nAda,1\n\n,2",
    "Row 3: “Ben” and “Ada”, in row 2, both have “1”": "Name,ID\nAda,1\nBen,1",
    "Row 2: “ada at school” is not an email": "Name,Email\nAda,ada at school",
    "Row 2: A spreadsheet has rounded": "Name,ID\nAda,1.23457E+11",
    "Row 2: This row has more cells": "Name,ID\nLovelace, Ada,1",
    "Row 2: A quote opens": 'Name,ID\n"Ada,1\nBen,2',
    "Row 3: A quote opens": 'Name,ID\nCy,3\n"Ada,1\n"Ben",2',
    "Row 1: It is not clear what “Ada” and “Lovelace” are": "Ada\tLovelace\nAlan\tTuring",
    "Row 1: It is not clear what “1” and “Ada” are": "1, Ada\n2, Ben",
    "Row 1: It is not clear what “Ada”, “Ben” and “Cy” are": "Ada, Ben, Cy",
    "Row 1: Two columns are headed “Name”": "Name,name\nAda,Ben",
    "Row 2: “.ukasz” has lost a letter": "Name\n?ukasz",
    "Row 2: “12” is not one student's name": "Name\n12",
    "Row 1: That is too long": "A" * 101,
    "not a text file": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1",
    "not a workbook": workbook(List=[["Ada"]])[:-40],
    "limit is 5 MB": b"a" * (MAX_BYTES + 1),
    "up to 10,000 rows": "Ada\n" * (MAX_ROWS + 1),
    "Row 1: A list may have up to 1,000 columns": "a," * 1000,
    "and column 1,000": workbook(List={"A1": "Ada", "ALL1001": "Ben"}),
    "A sheet here is too large": workbook(List={"A1": "Ada", "XFD1048576": "Ben"}),
    "reaches row 20,000": workbook(List={"A1": "Ada", "A20000": "Ben"}),
    "over the limit of 50 MB": _bomb,
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_bad_list_names_the_row_and_the_cause(message):
    content = FAULTS[message]
    with pytest.raises(BadRoster, match=message):
        read(content() if callable(content) else content)


@given(st.lists(st.sampled_from([*'\n\n,,;\t" @<1é', "Name", "ID", "Email", "Last", "a@b.c"])))
def test_any_text_is_refused_or_gives_tidy_names(pieces):
    with suppress(BadRoster):
        assert all(name and name == " ".join(name.split()) for name, *_ in read("".join(pieces)))
