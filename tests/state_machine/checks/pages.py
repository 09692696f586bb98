"""What a teacher's pages show."""

import re
from collections import Counter

from tests.state_machine.browser import select, words
from tests.state_machine.checks import check
from tests.state_machine.markers import markers_in
from tests.state_machine.model import STEPS, WRITTEN, percent


@check
def only_their_teacher_can_open_a_student(world):
    for student in world.model.students:
        for teacher in world.model.teachers:
            response = world.browser(teacher).request("GET", student.address)
            if student in world.model.taught_by(teacher):
                assert response.status_code == 200, student
                assert markers_in(response.text) <= markers_in(student.chat_text), student
            else:
                assert response.status_code == 404, (teacher, student)


@check
def the_live_view_agrees(world):
    for school_class, lesson, members in _lessons_in_use(world):
        if not any(student.has_started(lesson) for student in members):
            continue
        page = _open(world, school_class, "", lesson)
        counts = dict(tile.split(" ", 1)[::-1] for tile in page.select("#counts .stat"))
        stages = Counter(student.stage(lesson) for student in members)
        assert int(counts["finished"]) == stages["done"], (school_class, lesson)
        assert int(counts["not started"]) == stages["not started"], (school_class, lesson)
        for student, row in _rows(page, ".room", members):
            where = student, lesson
            [status] = select(row, "td:nth-of-type(1)")
            if status != "Stuck":  # which may be in some other lesson
                assert (status == "Finished") == student.has_finished(lesson), where
            assert select(row, '[data-label="Right first time"]') == [_quiz(student, lesson)], where
            done = [int(bar.get("value")) for bar in row.cssselect("progress")]
            assert done in _places(student, lesson), where
            if homework := student.homework(lesson, world.now):
                assert homework.capitalize() in select(row, ".set p"), where


@check
def homework_agrees(world):
    for school_class, lesson, members in _lessons_in_use(world):
        if not (members and lesson in school_class.deadlines):
            continue
        page = world.homework_page(school_class, lesson)
        shown = {
            int(row.find(".//input").get("value")): select(row, ".badge")[0].lower()
            for row in page.root.cssselect(".ticks tbody tr")
        }
        expected = {student.id: student.homework(lesson, world.now) for student in members}
        assert shown == expected, (school_class, lesson)
        asked = [student for student in members if not student.is_excused(lesson)]
        finished = sum(student.has_finished(lesson) for student in asked)
        assert f" {finished} of {len(asked)} finished" in page.text, (school_class, lesson)


@check
def insight_agrees(world):
    for school_class, lesson, members in _lessons_in_use(world):
        page = _open(world, school_class, "/insight", lesson)
        started = sum(student.has_started(lesson) for student in members)
        finished = sum(student.has_finished(lesson) for student in members)
        tries = [answer for student in members for answer in student.first_tries(lesson)]
        right = f"{percent(sum(one.is_right for one in tries), len(tries))}%" if tries else "–"
        tiles = [f"{started} of {len(members)} started", f"{finished} finished"]
        expected = [*tiles, f"{right} right first time"] if started else []
        assert page.select(".tiles .stat") == expected, (school_class, lesson)
        assert _who_said_what(page) == {
            (student.id, attempt.question(answer.step), answer.text, answer.is_right)
            for student in members
            for attempt, answer in student.answers
            if answer in student.first_tries(lesson)
        }


@check
def the_marks_sheet_agrees(world):
    for school_class, lesson, members in _lessons_in_use(world):
        page = _open(world, school_class, "/marking/sheet", lesson)
        for student, row in _rows(page, ".sheet", members):
            where, mark = (student, lesson), student.mark(lesson)
            badges = {"not started": ["Not started"], "in progress": ["Not finished"], "done": []}
            expected = ["Excused"] if student.is_excused(lesson) else badges[student.stage(lesson)]
            assert select(row, "th .badge") == expected, where
            assert words(row[1]) == _quiz(student, lesson), where
            assert select(row, ".total strong") == ([] if mark is None else [f"{mark}%"]), where


@check
def the_marking_pages_hold_each_answer_with_its_points(world):
    for school_class, lesson, members in _lessons_in_use(world):
        for step in WRITTEN:
            if not any(student.answers_to(lesson, step) for student in members):
                continue
            page = _open(world, school_class, "/marking", lesson, step=step)
            for student in members:
                answers, card = student.answers_to(lesson, step), f"#student-{student.id}"
                shown = markers_in(*page.select(card))
                given = [" ".join([answer.text, *answer.comments]) for answer in answers]
                assert markers_in(*given[-2:]) <= shown <= markers_in(*given), (student, lesson)
                pressed, points = f'{card} [aria-pressed="true"] b', student.points(lesson, step)
                assert page.select(pressed) == ([] if points is None else [str(points)]), student


def _lessons_in_use(world):
    for school_class in world.model.classes:
        for lesson in world.model.in_use(school_class):
            yield school_class, lesson, world.model.members(school_class)


def _open(world, school_class, path, lesson, **query):
    """A page that shows nothing of any other class's."""
    page = world.class_page(school_class, path, lesson, **query)
    theirs = (student.work_text for student in world.model.members(school_class))
    assert markers_in(page.response.text) <= markers_in(*theirs), (school_class, path)
    return page


def _rows(page, table, members):
    rows = page.rows_by_student(table)
    # Namesakes are told apart by something in brackets.
    shown = {id: select(row, "th a")[0].partition(" (")[0] for id, row in rows.items()}
    assert shown == {student.id: student.name for student in members}
    return [(student, rows[student.id]) for student in members]


def _places(student, lesson):
    """The steps done that may be shown. A merged chat may stand at the end of another attempt."""
    attempt = student.place_in(lesson)
    may_be_at_an_end = student.open_attempt is None and student.completed_at(lesson)
    return [[attempt.steps_done] if attempt else [], *([[len(STEPS) - 1]] * bool(may_be_at_an_end))]


def _quiz(student, lesson):
    right, asked = student.quiz(lesson)
    return f"{right} of {asked}" if asked else ""


def _who_said_what(insight):
    found = set()
    for result in insight.root.cssselect("#first-tries .results > li"):
        question = result.findtext(".//h3").strip()
        for link in result.cssselect("details a.person"):
            sign, said = re.match(r"(.) (.*?):", words(link.getparent())).groups()
            found.add((int(link.get("href").split("/")[-1]), question, said, sign == "✓"))
    return found


@check
def teachers_see_only_their_own_students_questions(world):
    for school_class in world.model.classes:
        theirs = (student.chat_text for student in world.model.taught_by(school_class.teacher))
        assert markers_in(world.class_page(school_class, "/questions").text) <= markers_in(*theirs)
