"""Closing a teacher's account, so that no class or lesson is left without a teacher."""

from sqlalchemy import Connection, delete, select, update

from data.school.classes import require_distinct_lessons, taught_by
from data.school.rules import Invalid
from data.school.staff import all_teachers
from data.tables.school import teacher_lessons, teachers, teachings


def close_account(connection: Connection, leaver: int, successor: int) -> None:
    """The successor takes their lessons and the classes that they teach alone."""
    found = [it for it in all_teachers(connection) if it.id == successor != leaver]
    if not found:
        raise Invalid("Choose a colleague to take over.")
    ids = select(teacher_lessons.c.lesson)
    held = {it.casefold() for it in connection.scalars(ids.filter_by(teacher_id=successor))}
    for lesson in connection.scalars(ids.filter_by(teacher_id=leaver)).all():
        if lesson.casefold() in held:
            raise Invalid(
                f"{found[0].name} has a lesson with the id “{lesson}” too. "
                "First save yours under another id, and withdraw the old."
            )
    shared = taught_by(leaver).intersect(
        select(teachings.c.class_id).where(teachings.c.teacher_id != leaver)
    )
    alone = teachings.c.class_id.not_in(connection.scalars(shared).all())
    for theirs in update(teachings).where(alone), update(teacher_lessons):
        connection.execute(theirs.filter_by(teacher_id=leaver).values(teacher_id=successor))
    connection.execute(delete(teachers).filter_by(id=leaver))
    require_distinct_lessons(connection, successor)
