"""A class at this moment: where each student is in the lesson, and who needs the teacher."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import Connection, exists, select

from data.homework import status as homework
from data.live.standing import Standing, standings
from data.live.stuck import IDLE, why_stuck
from data.school.alerts import Alert, open_alerts
from data.school.names import names_in
from data.tables.chat import identities, students

Status = Literal["stuck", "not started", "paused", "working", "finished"]

_ONE_SITTING = timedelta(hours=12)


@dataclass(frozen=True, slots=True)
class Desk:
    student: int
    name: str
    has_joined: bool
    status: Status
    why_stuck: str
    standing: Standing | None  # their latest attempt at the room's lesson
    current: Standing | None  # what they have open, which may be something else
    set_lessons: list[homework.Standing]  # the room's lesson, and any other that is still to do

    @property
    def elsewhere(self) -> Standing | None:
        """Something else that they have open, unless it is finished or long forgotten."""
        current, standing = self.current, self.standing
        if current is None or current is standing or current.completed_at:
            return None
        return current if current.is_under_way or self.status == "working" else None


@dataclass(frozen=True, slots=True)
class Room:
    lesson: str | None  # None until somebody starts one
    titles: dict[str, str]  # of the lessons that anyone has started, by id
    desks: list[Desk]  # by name
    requests: list[tuple[Desk, list[Alert]]]  # for help, with the longest wait first

    def who(self, status: Status) -> list[Desk]:
        return [desk for desk in self.desks if desk.status == status]


def look_at_room(connection: Connection, class_id: int, lesson: str, now: datetime) -> Room:
    """Unless `lesson` names one that was started, show the one that most were last on."""
    whose = select(students.c.id).where(students.c.class_id == class_id)
    has_joined = exists().where(identities.c.student_id == students.c.id).label("has_joined")
    rows = {
        it.id: it for it in connection.execute(whose.add_columns(students.c.attempt_id, has_joined))
    }
    theirs = standings(connection, whose)
    everything = {it.id: it for attempts in theirs.values() for it in attempts}
    open_now = [everything[row.attempt_id] for row in rows.values() if row.attempt_id]
    started = sorted((it.lesson for it in everything.values()), key=lambda it: (it.order, it.id))
    titles = {it.id: it.title for it in started}
    shown = lesson if lesson in titles else _usual_lesson(open_now)
    is_working = any(now - it.active_at < IDLE for it in open_now)

    set_for = defaultdict(list)
    for it in homework.of_class(connection, class_id):
        if it.is_open or it.lesson == shown:
            set_for[it.student].append(it)

    desks = {}
    for id, name in names_in(connection, class_id).items():
        row = rows[id]
        current = everything.get(row.attempt_id)
        goes = [it for it in theirs[id] if (it.kind, it.lesson.id) == ("lesson", shown)]
        standing = current if current in goes else next(reversed(goes), None)
        why = why_stuck(connection, id, current, now, is_working) if current else ""
        status = "stuck" if why else _status(goes, current, now)
        joined = row.has_joined or current is not None
        desks[id] = Desk(id, name, joined, status, why, standing, current, set_for[id])

    asking = open_alerts(connection, whose, "help")
    return Room(
        shown,
        titles,
        list(desks.values()),
        [(desks[student], alerts) for student, alerts in asking.items()],
    )


def _usual_lesson(open_now: Sequence[Standing]) -> str | None:
    if not open_now:
        return None
    latest = max(it.active_at for it in open_now)
    recent = Counter(it.lesson.id for it in open_now if latest - it.active_at < _ONE_SITTING)
    return recent.most_common(1)[0][0]


def _status(goes: Sequence[Standing], current: Standing | None, now: datetime) -> Status:
    is_busy = current is not None and not current.completed_at and now - current.active_at < IDLE
    if any(it.completed_at for it in goes):
        return "finished"
    if is_busy:
        return "working"
    return "paused" if goes else "not started"
