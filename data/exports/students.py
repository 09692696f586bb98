"""Whose work an export holds. A selection is a query for student ids, so it can be any size."""

from sqlalchemy import Select, select

from data.tables.chat import students

Selection = Select[int]

EVERYONE: Selection = select(students.c.id)


def one_student(id: int) -> Selection:
    return EVERYONE.where(students.c.id == id)
