"""A teacher's marks and comments."""

from tests.state_machine.actions import action
from tests.state_machine.model import WRITTEN, HandMark


@action(weight=3)
def give_points(world):
    student, answers, page = _open_written_answer(world)
    points = world.pick([3, 2, 1, 0, 2, None])
    page.press("No mark" if points is None else str(points), within=f"#student-{student.id}")
    for answer in answers:
        answer.points = None
    answers[-1].points = points


@action()
def comment(world):
    student, answers, page = _open_written_answer(world)
    sentence = world.new_sentence()
    page.press("Send", {"comment": sentence}, within=f"#student-{student.id}")
    answers[-1].comments.append(sentence)


@action()
def mark_work_on_paper(world):
    """Of a student who has done nothing in the chat."""
    student = world.pick(student for student in world.model.enrolled if not student.attempts)
    enter_mark(world, student, world.pick(world.model.offered(student.school_class)), 70)


@action(weight=2)
def mark_by_hand(world):
    student, lesson = world.pick(
        (student, lesson)
        for student in world.model.enrolled
        for lesson in world.model.lessons
        if lesson in world.model.offered(student.school_class) or student.has_started(lesson)
    )
    percent = world.pick([90, 0, 55, *([None] * 2 if lesson in student.hand_marks else [])])
    enter_mark(world, student, lesson, percent)
    return "taken away" if percent is None else "given"


@action()
def mark_again(world):
    """Apply a lesson's present key to a class's earlier tries."""

    def misjudged(school_class, lesson):
        return [
            answer
            for student in world.model.members(school_class)
            for answer in student.answers_to(lesson, "colour")
            if answer.is_right != (answer.text == lesson.version.key)
        ]

    school_class, lesson = world.pick(
        (school_class, lesson)
        for school_class in world.model.classes
        for lesson in world.model.offered(school_class)
        if misjudged(school_class, lesson)
    )
    preview = world.class_page(school_class, "/insight/mark-again", lesson)
    ticks = [box.get("value") for box in preview.root.cssselect("input[name=answers]")]
    changing = misjudged(school_class, lesson)
    assert preview.text.count("Becomes ") == len(changing)
    preview.press("Mark them again", {"answers": ticks})
    for answer in changing:
        answer.is_right = not answer.is_right


def enter_mark(world, student, lesson, percent):
    """On the marks sheet. None takes the mark away."""
    sheet = world.class_page(student.school_class, "/marking/sheet", lesson)
    sheet.press("Save marks", {f"mark-{student.id}": "" if percent is None else percent})
    earlier = student.hand_marks.pop(lesson, None)
    if percent is not None:
        student.hand_marks[lesson] = HandMark(percent, earlier.at if earlier else world.now)


def _open_written_answer(world):
    """A student, every version of one of their answers, and the page on which it is marked."""
    student, lesson, step = world.pick(
        (student, lesson, step)
        for student in world.model.enrolled
        for lesson in world.model.lessons
        for step in WRITTEN
        if student.answers_to(lesson, step)
    )
    page = world.class_page(student.school_class, "/marking", lesson, step=step)
    return student, student.answers_to(lesson, step), page
