"""The school as one student's turn sees it: the answers to `dialogue.school.School`."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, exists, func, select, union

from data.homework import personal
from data.school.codes import hashed
from data.tables.chat import attempts, students
from data.tables.school import alerts, classes, passes, teachings
from dialogue.homework import Reminding, Task
from dialogue.school import Class, ClassCounts, Person, Site

_CLASS = (classes.c.id, classes.c.name, classes.c.help_contact)
_PEOPLE = select(
    students.c.id, students.c.name, students.c.code, students.c.teacher_id, *_CLASS
).outerjoin_from(students, classes)
_IS_ME = students.c.id == bindparam("student")
_ME = _PEOPLE.where(_IS_ME)


@dataclass(frozen=True, slots=True)
class Surroundings:
    connection: Connection
    student: int
    now: datetime
    site: Site
    guest_days: int | None

    def me(self) -> Person:
        return _person(self.connection.execute(_ME, {"student": self.student}).one())

    def find(self, code: str) -> Class | Person | None:
        open_class = select(*_CLASS).where(classes.c.code == code, classes.c.archived_at.is_(None))
        if row := self.connection.execute(open_class).first():
            return Class(*row)
        holder = union(
            select(students.c.id).where(students.c.code == code),
            select(passes.c.student_id).where(
                passes.c.code_hash == hashed(code), passes.c.expires_at > self.now
            ),
        )
        person = self.connection.execute(_PEOPLE.where(students.c.id.in_(holder))).first()
        return _person(person) if person else None

    def class_counts(self) -> list[ClassCounts]:
        def having(*conditions: ColumnElement[bool]) -> ColumnElement[int]:
            return func.count(students.c.id).filter(exists().where(*conditions))

        theirs = attempts.c.student_id == students.c.id
        me = students.alias()
        query = (
            select(
                classes.c.name,
                func.count(students.c.id),
                having(theirs, attempts.c.kind == "lesson"),
                having(theirs, attempts.c.completed_at.is_not(None)),
                having(alerts.c.student_id == students.c.id, alerts.c.closed_at.is_(None)),
            )
            .select_from(classes.join(teachings).outerjoin(students))
            .join(me, me.c.teacher_id == teachings.c.teacher_id)
            .where(me.c.id == self.student, classes.c.archived_at.is_(None))
            .group_by(classes.c.id)
            .order_by(classes.c.name, classes.c.id)
        )
        return [ClassCounts(*row) for row in self.connection.execute(query)]

    def homework(self) -> list[Task]:
        return personal.homework_of(self.connection, self.student)

    def reminding(self) -> Reminding | None:
        return personal.reminding_of(self.connection, self.student, self.site.url)


def _person(row: Row[*tuple[Any, ...]]) -> Person:
    id, name, code, teacher, *its_class = row
    return Person(id, name, code, Class(*its_class) if its_class[0] else None, teacher is not None)
