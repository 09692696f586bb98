"""Homework, and what decides and records its reminders."""

from datetime import date, datetime, time

from sqlalchemy import Index, UniqueConstraint
from sqlmodel import Field, SQLModel

from data.storage.tables.base import NEVER_REUSE_IDS, belongs_to, core_table


class Homework(SQLModel, table=True):
    """A lesson that is set for a class."""

    __table_args__ = (UniqueConstraint("class_id", "lesson"), NEVER_REUSE_IDS)

    id: int = Field(default=None, primary_key=True)
    class_id: int = belongs_to("schoolclass", index=False)
    lesson: str = Field(foreign_key="lesson.key")
    title: str
    minutes: int
    due_at: datetime
    changed_at: datetime  # when it was given this deadline
    nudged_at: datetime | None = None
    # These two let the sender ask cheaply whether there is anything new to look at.
    revision: int = 0  # counts the changes that could bring a reminder forward
    live_until: datetime = Field(index=True)  # nobody is owed a reminder after this


class Arrangement(SQLModel, table=True):
    """What a teacher has agreed with one student about one piece of homework."""

    homework_id: int = belongs_to("homework", primary_key=True, index=False)
    student_id: int = belongs_to("student", primary_key=True)
    due_at: datetime | None = None  # an extension, which counts while it is past the class's date
    excused: bool = False
    changed_at: datetime


class Schedule(SQLModel, table=True):
    """A class's own times for reminders, in its zone. Without a row it has the usual ones."""

    class_id: int = belongs_to("schoolclass", primary_key=True, index=False)
    hour: time
    days: str  # counted from the due date, as in "-3 -1 1"
    quiet_from: time
    quiet_until: time
    changed_at: datetime


class Holiday(SQLModel, table=True):
    class_id: int = belongs_to("schoolclass", primary_key=True, index=False)
    first: date = Field(primary_key=True)
    last: date = Field(primary_key=True)


class Preference(SQLModel, table=True):
    """How a student wants to be reminded."""

    student_id: int = belongs_to("student", primary_key=True, index=False)
    hour: time | None = None
    snoozed_until: datetime | None = None
    off: bool = False
    unsubscribed: bool = False  # from email
    changed_at: datetime | None = None
    refused_email: str | None = None  # an address that the mail server would not take


class Reminder(SQLModel, table=True):
    """What became of a reminder. One message has a row for each lesson that it names."""

    __table_args__ = (Index(None, "student_id", "homework_id"),)

    id: int = Field(default=None, primary_key=True)
    student_id: int = belongs_to("student", index=False)
    homework_id: int = belongs_to("homework")
    at: datetime
    day: date | None  # the last day of the schedule that it stands for
    channel: str | None
    outcome: str  # sending, sent, unreachable, or failed, which is tried again
    tries: int


class Notice(SQLModel, table=True):
    """Word for one student that a lesson is no longer their homework, and what became of it."""

    student_id: int = belongs_to("student", primary_key=True, index=False)
    lesson: str = Field(primary_key=True)
    class_id: int = belongs_to("schoolclass")
    title: str
    reason: str  # excused or cancelled
    due_at: datetime  # the deadline that they had
    given_at: datetime
    # The rest are as for a reminder, and empty until it is sent.
    at: datetime | None = None
    channel: str | None = None
    outcome: str | None = None
    tries: int = 0


class Digest(SQLModel, table=True):
    """A teacher's wish to hear how a class stands on each due date."""

    class_id: int = belongs_to("schoolclass", primary_key=True, index=False)
    teacher_id: int = belongs_to("teacher", primary_key=True)
    sent_at: datetime


class LinkKey(SQLModel, table=True):
    """The one secret from which calendar and unsubscribe links are made."""

    secret: str = Field(primary_key=True)


homework = core_table(Homework)
arrangements = core_table(Arrangement)
schedules = core_table(Schedule)
holidays = core_table(Holiday)
preferences = core_table(Preference)
reminders = core_table(Reminder)
notices = core_table(Notice)
digests = core_table(Digest)
link_keys = core_table(LinkKey)
