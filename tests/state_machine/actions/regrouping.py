"""Moving a student, linking two entries, and undoing that."""

from itertools import permutations

from tests.state_machine import merging
from tests.state_machine.actions import action
from tests.state_machine.actions.marking import enter_mark


@action(weight=2)
def move(world):
    _move(world, is_clash=False)


@action()
def move_to_where_the_school_id_is_taken(world):
    _move(world, is_clash=True)


@action(weight=2)
def link(world):
    return _link(world, *_pick_linkable(world))


@action()
def mark_two_entries_and_link_them(world):
    student, other = _pick_linkable(world)
    lesson = world.pick(world.model.offered(student.school_class))
    enter_mark(world, student, lesson, 90)
    enter_mark(world, other, lesson, 0)
    return _link(world, student, other)


@action()
def link_two_listed_students(world):
    """They have different school ids, so nothing changes."""
    pairs = (pair for pair in _classmates(world) if all(one.school_id for one in pair))
    student, other = world.pick(pairs)
    world.student_page(student, "/manage").press("Link", {"other": other.id}, status=422)


@action(weight=3)
def undo_a_link(world):
    model = world.model
    kept = world.pick(
        one for one in model.enrolled if one.links and merging.is_easy_to_part(model, one)
    )
    past = kept.links[-1]
    has_new_work = any(answer.at > past.at for _, answer in kept.answers)
    world.student_page(kept, "/manage").press("Undo the link")
    merging.unlink(model, kept)
    return "after more work" if has_new_work else "plainly"


def _move(world, is_clash):
    """To any teacher's class."""

    def ids_in(school_class):
        return {member.school_id for member in world.model.members(school_class)} - {None}

    student, target = world.pick(
        (student, target)
        for student in world.model.enrolled
        for target in world.model.open_classes
        if target is not student.school_class and (student.school_id in ids_in(target)) == is_clash
    )
    preview = world.student_page(student, "/manage").press("Hand over", {"to": target.code})
    preview.press("Move", {"without_id": "yes"} if is_clash else {})
    student.school_class = target
    for lesson in target.deadlines:
        student.take_over_arrangements(lesson)
    if is_clash:
        student.school_id = None


def _link(world, student, other):
    kept, absorbed = (student, other) if student.on_roster > other.on_roster else (other, student)
    preview = world.student_page(student, "/manage").press("Link", {"other": other.id})
    choices = preview.root.cssselect("main fieldset")
    assert len(choices) == len(merging.clashes(world.model, kept, absorbed))
    prefer_absorbed = bool(choices) and world.pick([True, False])
    radios = (choice.cssselect("input")[prefer_absorbed] for choice in choices)
    preview.press("Link them", {radio.get("name"): radio.get("value") for radio in radios})
    merging.link(world.model, kept, absorbed, world.now, prefer_absorbed)
    return "choosing a mark" if choices else "plainly"


def _pick_linkable(world):
    return world.pick(pair for pair in _classmates(world) if not all(one.school_id for one in pair))


def _classmates(world):
    model = world.model
    return [pair for group in model.classes for pair in permutations(model.members(group), 2)]
