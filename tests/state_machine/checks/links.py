"""Whatever has happened since a link, undoing it gives each child their own words back."""

from tests.state_machine.checks import check
from tests.state_machine.markers import markers_in


@check
def each_link_could_be_undone(world):
    for kept in world.model.enrolled:
        if not kept.links:
            continue
        link, before = kept.links[-1], world.product.snapshot()
        absorbed = link.absorbed
        others = (one for one in world.model.members(kept.school_class) if one is not kept)
        if absorbed.school_id and absorbed.school_id in (one.school_id for one in others):
            continue  # the teacher is asked to put that right first
        world.student_page(kept, "/manage").press("Undo the link")
        for student, is_absorbed in (kept, False), (absorbed, True):
            theirs = [answer.text for _, answer in kept.answers if link.gave(answer) == is_absorbed]
            rows = world.product.table("answers", student=student.id)
            rows += world.product.table("summary", student=student.id)
            shown = (row.get("answer") or row.get("next_step") or "" for row in rows)
            assert markers_in(*shown) == markers_in(*theirs), student
        world.product.go_back_to(before)
