"""The school as one student's turn sees it: the answers to `dialogue.school.School`."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, select, union

from data.homework import personal
from data.school.classes import classes_of
from data.school.codes import hashed
from data.school.progress import completion_of
from data.tables.chat import students
from data.tables.school import alerts, classes, passes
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
        me = select(students.c.teacher_id).where(students.c.id == self.student)
        found = []
        for school_class in classes_of(self.connection, self.connection.scalars(me).one()):
            whose = select(students.c.id).where(students.c.class_id == school_class.id)
            ids = self.connection.scalars(whose).all()
            work = [it.values() for it in completion_of(self.connection, whose).values()]
            is_waiting = exists().where(
                alerts.c.student_id == students.c.id, alerts.c.closed_at.is_(None)
            )
            started = sum(any(lesson.is_started for lesson in lessons) for lessons in work)
            finished = sum(any(lesson.is_finished for lesson in lessons) for lessons in work)
            waiting = len(self.connection.scalars(whose.where(is_waiting)).all())
            found.append(ClassCounts(school_class.name, len(ids), started, finished, waiting))
        return found

    def homework(self) -> list[Task]:
        return personal.homework_of(self.connection, self.student)

    def reminding(self) -> Reminding | None:
        return personal.reminding_of(self.connection, self.student, self.site.url)


def _person(row: Row[*tuple[Any, ...]]) -> Person:
    id, name, code, teacher, *its_class = row
    return Person(id, name, code, Class(*its_class) if its_class[0] else None, teacher is not None)
