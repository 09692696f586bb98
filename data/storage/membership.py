"""Who is in a class, who is a guest, and who has joined: conditions on the table of students.

Its other rows are teachers' own chats, and entries that a link has absorbed, which have no class.
"""

from sqlalchemy import ColumnElement, select

from data.storage.tables.chat import access, identities, students

IS_ABSORBED = students.c.linked_to.is_not(None)
IS_STUDENT_OR_GUEST = students.c.teacher_id.is_(None) & ~IS_ABSORBED
IS_GUEST = IS_STUDENT_OR_GUEST & students.c.class_id.is_(None)
# They have been in the chat, whether or not any device is still signed in.
HAS_JOINED = students.c.joined_at.is_not(None)


def in_class(class_id: int | ColumnElement[int]) -> ColumnElement[bool]:
    """Everyone who is listed in the class, whether they have joined or not."""
    return students.c.class_id == class_id


def may_open(student: int | ColumnElement[int]) -> ColumnElement[bool]:
    """A condition on identities: those for which this enrolment is not locked."""
    listed = select(access.c.identity_id).where(access.c.student_id == student)
    return (identities.c.student_id == student) | identities.c.id.in_(
        listed.correlate_except(access)
    )
