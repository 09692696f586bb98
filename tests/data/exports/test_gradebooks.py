import pytest

from data.exports.gradebooks import advice
from data.exports.students import ExportScope, students_in
from data.storage.tables.homework import arrangements
from data.storage.tables.marks import hand_marks
from dialogue.school.codes import shown
from tests.bot.sums import ADA, say
from tests.data.exports.reading import pick, read_rows
from tests.school import Pupil

QUIZ, MARK = "Sums: quiz", "Sums: teacher's mark"
FINISH = ("Because", "I can explain with help", "Plant a tree")


@pytest.fixture(autouse=True)
async def _results(school, school_class, assign, store):
    async def enrol(name, *texts, **columns):
        id = school.enrol(school_class, name, **columns)
        await Pupil(school.tutor).say(f"/start {shown(school.student(id).code)}", *texts)
        return id

    work = assign(days=-1)
    ada = await enrol(
        "Ada van Zyl",
        *("/lesson sums", "5", "6", "green", *FINISH),
        *("/lesson sums", "6", "green"),  # doing it again, knowing the answers, changes nothing
        surname="van Zyl",
        school_id="007",
        canvas_id="41",
        email="ada@school.test",
    )
    store(hand_marks, student_id=ada, lesson="sums", percent=85)
    wrong = ("/lesson sums", "5", "6", "blue", "green", *FINISH)
    await enrol("Zoë Ávila", *wrong, school_id="42", canvas_id="42")
    await enrol("Cy Moss", "/lesson sums", "6", school_id="3")
    dee = await enrol("Dee Kay", school_id="4")
    store(
        arrangements,
        homework_id=work,
        student_id=dee,
        excused=True,
        changed_at=school.tutor.clock(),
    )
    store(hand_marks, student_id=await enrol("Eli Paper", school_id="5"), lesson="sums", percent=0)
    await school.join(school_class, "=Fay")
    await say(school.tutor, ADA, "/lesson sums")  # a guest


def advised(school, format):
    with school.database.reading() as connection:
        return " ".join(map(str, advice(format, students_in(connection, ExportScope().selection))))


def test_canvas(school, export):
    content = export("canvas")
    assert content.decode("utf-8-sig").startswith("Student,")
    rows = read_rows(content)
    assert list(rows[0]) == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", QUIZ, MARK]
    assert pick(rows, "Student", "ID", "SIS User ID", QUIZ, MARK) == [
        ("Points Possible", "", "", "100", "100"),
        ("'=Fay", "", "", "", ""),
        ("Ávila, Zoë", "42", "", "0", ""),
        ("Kay, Dee", "", "4", "EX", "EX"),
        ("Moss, Cy", "", "3", "", ""),
        ("Paper, Eli", "", "5", "", "0"),
        ("van Zyl, Ada", "41", "007", "50", "85"),
    ]
    assert advised(school, "canvas").endswith(": =Fay.")


def test_moodle_gets_only_numbers_and_only_rows_that_it_can_match(school, export):
    rows = read_rows(export("moodle"))
    assert list(rows[0]) == ["First name", "Last name", "ID number", QUIZ, MARK, "Sums: feedback"]
    assert [tuple(row.values()) for row in rows] == [
        ("Zoë", "Ávila", "42", "0", "", "Done late"),
        ("Dee", "Kay", "4", "", "", "Excused"),
        ("Cy", "Moss", "3", "", "", "Missing"),
        ("Eli", "Paper", "5", "", "0", "Marked by hand"),
        ("Ada", "van Zyl", "007", "50", "85", "Done late"),
    ]
    assert "by ID number" in advised(school, "moodle")
    assert advised(school, "moodle").endswith(": =Fay.")


def test_moodle_matches_on_email_where_more_have_one(school, teacher, export):
    other = school.add_class(teacher, "8A")
    school.enrol(other, "Gus Gray", email="gus@school.test")
    assert read_rows(export("moodle", class_id=other.id)) == [
        {"First name": "Gus", "Last name": "Gray", "Email address": "gus@school.test"}
    ]


def test_classroom_lists_everyone_by_surname(export):
    rows = read_rows(export("classroom"))
    assert list(rows[0])[:3] == ["Last Name", "First Name", "Email Address"]
    assert pick(rows, "Last Name", QUIZ, "Sums: status") == [
        ("'=Fay", "", "Missing"),
        ("Ávila", "0", "Done late"),
        ("Kay", "Excused", "Excused"),
        ("Moss", "", "Missing"),
        ("Paper", "", "Marked by hand"),
        ("van Zyl", "50", "Done late"),
    ]


@pytest.mark.parametrize(
    ("name", "surname", "expected"),
    [
        ("Ann Lee-Wong", "Lee", ("Lee-Wong", "Ann")),  # renamed since the roster
        ("Li Lin", "Li", ("Li", "Lin")),
        ("de la Cruz, Ana", "de la Cruz", ("de la Cruz", "Ana")),
    ],
)
def test_no_word_of_a_name_is_cut_in_two(school, teacher, export, name, surname, expected):
    other = school.add_class(teacher, "8A")
    school.enrol(other, name, surname=surname)
    rows = read_rows(export("classroom", class_id=other.id))
    assert pick(rows, "Last Name", "First Name") == [expected]
