"""Erasure, backup and restore: the only things that may take work away."""

from copy import deepcopy

from tests.state_machine.actions import action


@action()
def erase(world):
    student = world.pick(world.model.enrolled)
    world.student_page(student, "/erase").press("Erase for good", {"typed": "erase"})
    world.erased.add(student.id)
    world.model.erase(world.erased)


@action()
def back_up(world):
    file = world.product.folder / f"backup-{len(world.backups)}.db"
    world.product.command("backup", file)
    world.backups.append((file, deepcopy(world.model)))


@action()
def restore(world):
    """All is as it was at the backup, except that whoever was erased since stays so."""
    file, model = world.backups[world.pick(range(len(world.backups))[-2:])]
    world.product.let_go_of_the_database()
    world.product.command("restore", file, "--yes")
    world.product.sign_teachers_in()
    world.model = deepcopy(model)
    world.model.erase(world.erased)
    return "past an erasure" if len(world.model.students) < len(model.students) else "plainly"
