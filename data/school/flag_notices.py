"""Telling teachers of a danger flag, by Telegram and email. No notice names or quotes a student.

Invariants:

- A flag is marked as announced in the commit that queues its notices, so none is lost.
- An email stays queued until it is sent, or the flag is acknowledged. A crash can repeat it.
- A run of messages is announced once. An acknowledgement or a long silence ends the run.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, exists, func, insert, select, update

from data.school.accounts.notes import post_note
from data.storage.tables.chat import identities, students
from data.storage.tables.school import alerts, classes, flag_emails, teachers, teachings
from dialogue.school.notes import flag_notice

RUN_ENDS_AFTER = timedelta(hours=1)

_FIRST_PAUSE = timedelta(seconds=30)  # before an email is tried again. It doubles each time.
_MOST_DOUBLINGS = 5

_IS_OPEN_FLAG = alerts.c.closed_at.is_(None) & (alerts.c.kind == "danger")
# A guest's flag waits here until their chat is brought to a class.
_UNANNOUNCED = (
    select(*alerts.c["id", "student_id", "at"], students.c.class_id, classes.c.name)
    .select_from(alerts.join(students).join(classes))
    .where(_IS_OPEN_FLAG, alerts.c.announced_at.is_(None))
    .where(exists().where(teachings.c.class_id == classes.c.id))
    .order_by(alerts.c.id)
)
_ON_TELEGRAM = exists().where(
    identities.c.student_id == students.c.id,
    identities.c.channel == "telegram",
    identities.c.address.is_not(None),
)
_OWED = (
    select(*flag_emails.c["teacher_id", "alert_id", "tries", "tried_at", "problem"])
    .add_columns(teachers.c.email, classes.c.name)
    .select_from(flag_emails.join(teachers).join(alerts))
    .join(students, students.c.id == alerts.c.student_id)
    .join(classes)
    .join(teachings, teachings.c.class_id == classes.c.id)
    .where(_IS_OPEN_FLAG, teachings.c.teacher_id == teachers.c.id, teachers.c.email.is_not(None))
    .order_by(flag_emails.c.alert_id)
)


@dataclass(frozen=True, slots=True)
class OwedEmail:
    teacher: int
    alert: int
    tries: int
    tried_at: datetime | None
    problem: str | None
    address: str
    class_name: str

    def is_due(self, now: datetime) -> bool:
        pause: timedelta = _FIRST_PAUSE * 2 ** min(self.tries - 1, _MOST_DOUBLINGS)
        return self.tried_at is None or abs(now - self.tried_at) >= pause  # a clock can go back


def any_unannounced(connection: Connection) -> bool:
    return connection.execute(_UNANNOUNCED.limit(1)).first() is not None


def announce_flags(connection: Connection, url: str, by_email: bool, now: datetime) -> None:
    """Queue a notice for each teacher of each student whose run of flagged messages is new."""
    for flag in connection.execute(_UNANNOUNCED).all():
        announced = (alerts.c.student_id == flag.student_id) & alerts.c.announced_at.is_not(None)
        previous = connection.scalar(select(func.max(alerts.c.at)).where(_IS_OPEN_FLAG, announced))
        connection.execute(update(alerts).filter_by(id=flag.id).values(announced_at=now))
        if previous and abs(flag.at - previous) < RUN_ENDS_AFTER:
            continue
        theirs = select(teachings.c.teacher_id).filter_by(class_id=flag.class_id)
        chats = select(students.c.id).where(students.c.teacher_id.in_(theirs), _ON_TELEGRAM)
        for chat in connection.scalars(chats).all():
            post_note(connection, chat, "tutor", flag_notice(flag.name, url), now)
        with_email = theirs.join(teachers).where(teachers.c.email.is_not(None))
        for teacher in connection.scalars(with_email).all() if by_email else ():
            connection.execute(insert(flag_emails).values(teacher_id=teacher, alert_id=flag.id))


def owed_emails(connection: Connection) -> list[OwedEmail]:
    return [OwedEmail(*row) for row in connection.execute(_OWED)]


def claim_email(connection: Connection, email: OwedEmail, now: datetime) -> bool:
    """Count a try at it. Return False if another server has just done so, or it is not owed."""
    if email not in owed_emails(connection):
        return False
    this_one = update(flag_emails).filter_by(teacher_id=email.teacher, alert_id=email.alert)
    connection.execute(this_one.values(tries=email.tries + 1, tried_at=now))
    return True


def record_email(connection: Connection, email: OwedEmail, problem: str | None) -> None:
    """Take a sent email off the queue, or keep why it could not be sent."""
    key = {"teacher_id": email.teacher, "alert_id": email.alert}
    if problem:
        connection.execute(update(flag_emails).filter_by(**key).values(problem=problem))
    else:
        connection.execute(delete(flag_emails).filter_by(**key))


def email_problem(connection: Connection, teacher: int) -> str | None:
    """Return why an email that the teacher is owed could not be sent, if one could not."""
    theirs = (email.problem for email in owed_emails(connection) if email.teacher == teacher)
    return next(filter(None, theirs), None)
