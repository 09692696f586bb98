"""Homework, and the time that makes it late."""

from datetime import timedelta

from tests.state_machine.actions import action
from tests.state_machine.model import EXCUSED


@action(weight=2)
def set_homework(world):
    """Setting a lesson again changes its deadline."""
    model = world.model
    school_class = world.pick(filter(model.members, model.open_classes))
    lesson, deadline = world.pick(model.offered(school_class)), _after(world, world.now)
    form = world.browser(school_class.teacher).open("/teacher/assign")
    fields = {"lesson": lesson.key, f"due-{school_class.id}": deadline.isoformat()}
    form.press("Check the dates", fields).press("Set homework")
    is_new = lesson not in school_class.deadlines
    school_class.deadlines[lesson] = deadline
    if is_new:
        for student in model.members(school_class):
            student.take_over_arrangements(lesson)


@action(weight=2)
def let_time_pass(world):
    world.product.now += timedelta(hours=world.pick([30, 2, 80]))
    world.product.sign_teachers_in()


@action()
def excuse(world):
    student, lesson, page = _open_homework(world)
    page.press("Excuse them", {"student": student.id})
    student.arrangements[student.school_class, lesson] = EXCUSED


@action()
def extend(world):
    student, lesson, page = _open_homework(world)
    deadline = _after(world, max(world.now, student.school_class.deadlines[lesson]))
    page.press("Extend", {"student": student.id, "due": deadline.isoformat()}).press("Extend")
    student.arrangements[student.school_class, lesson] = deadline


@action()
def restore_the_usual_deadline(world):
    student, lesson, page = _open_homework(world, only_arranged=True)
    page.press("Back to the usual deadline", {"student": student.id})
    del student.arrangements[student.school_class, lesson]


def _after(world, moment):
    return moment.replace(second=0) + timedelta(hours=world.pick([1, 24, 1, 72]))


def _open_homework(world, only_arranged=False):
    student, lesson = world.pick(
        (student, lesson)
        for student in world.model.enrolled
        for lesson in student.school_class.deadlines
        if not only_arranged or student.arrangement(lesson)
    )
    return student, lesson, world.homework_page(student.school_class, lesson)
