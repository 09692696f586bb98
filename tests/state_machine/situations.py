"""The awkward states that a run ought to reach. They are counted, to show that it does."""

SITUATIONS = {}


def situations_in(world):
    """The names of those that some student is in, for some lesson."""
    model = world.model
    return {
        name
        for name, holds in SITUATIONS.items()
        if any(holds(one, lesson, world) for one in model.enrolled for lesson in model.lessons)
    }


def _situation(function):
    SITUATIONS[f"state: {function.__name__}"] = function


@_situation
def late(student, lesson, world):
    return student.homework(lesson, world.now) == "done late"


@_situation
def overdue(student, lesson, world):
    return student.homework(lesson, world.now) == "overdue"


@_situation
def saved_from_lateness(student, lesson, world):
    """By an extension, or by a mark by hand."""
    completed_at = student.completed_at(lesson)
    is_done = completed_at and student.homework(lesson, world.now) == "done"
    return is_done and completed_at > student.school_class.deadlines[lesson]


@_situation
def finished_on_paper(student, lesson, world):
    return lesson in student.hand_marks and not student.completed_at(lesson)


@_situation
def doing_it_again(student, lesson, world):
    return student.completed_at(lesson) and not student.place_in(lesson).completed_at


@_situation
def revised_since_marked(student, lesson, world):
    return any(answer.points is not None for answer in student.answers_to(lesson, "why")[:-1])


@_situation
def on_an_older_version(student, lesson, world):
    return any(attempt.version != lesson.version for attempt in student.attempts_at(lesson))


@_situation
def in_a_withdrawn_lesson(student, lesson, world):
    return lesson.is_withdrawn and student.has_started(lesson)


@_situation
def in_two_teachers_lessons_with_one_id(student, lesson, world):
    return all(student.has_started(other) for other in world.model.lessons if other.id == "fruit")


@_situation
def working_in_two_classes(student, lesson, world):
    return sum(bool(entry.attempts) for entry in world.model.account_of(student)) > 1


@_situation
def in_the_other_childs_attempt(student, lesson, world):
    """While two entries are linked."""
    return any(
        link.gave(answer) != link.began(attempt)
        for link in student.links
        for attempt, answer in student.answers
    )
