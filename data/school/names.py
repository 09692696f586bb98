"""Students' names as a teacher sees them listed."""

from collections import defaultdict

from sqlalchemy import Connection, select

from data.school.validation import in_order
from data.storage.membership import in_class
from data.storage.tables.chat import students
from dialogue.language.wording import folded


def names_in(connection: Connection, class_id: int) -> dict[int, str]:
    """Each student's name by their id, in alphabetical order, and no two alike.

    Namesakes also show their school id, or else their email, or else their id in the exports.
    """
    columns = (students.c.id, students.c.name, students.c.school_id, students.c.email)
    rows = connection.execute(select(*columns).where(in_class(class_id))).all()
    namesakes = defaultdict(list)
    for row in sorted(rows, key=lambda row: (in_order(row.name), row.id)):
        namesakes[folded(row.name)].append(row)
    return {
        id: name if len(alike) == 1 else f"{name} ({school_id or email or f'no. {id}'})"
        for alike in namesakes.values()
        for id, name, school_id, email in alike
    }
