"""The log of exports, corrections and erasures. It outlives students, so it names none."""

from datetime import datetime

from sqlmodel import Field, SQLModel

from data.storage.tables.base import NEVER_REUSE_IDS, belongs_to, core_table


class LogEntry(SQLModel, table=True):
    """Something done to the data of one class's students, or of guests."""

    __table_args__ = NEVER_REUSE_IDS

    id: int = Field(default=None, primary_key=True)
    at: datetime
    action: str
    detail: str
    done_by: str  # a teacher's name. Empty for the operator, and for expiry.
    class_name: str | None  # None for guests
    timezone: str | None  # the class's
    students: int  # how many
    student: int | None  # their id, if there was only one


class LogReader(SQLModel, table=True):
    """A teacher whom an entry concerns. They can still read it once the class has gone."""

    teacher_id: int = belongs_to("teacher", primary_key=True, index=False)
    entry_id: int = belongs_to("logentry", primary_key=True)


class Wipe(SQLModel, table=True):
    """Something was deleted, and traces of it may still be in the database's files."""

    __table_args__ = NEVER_REUSE_IDS

    id: int = Field(default=None, primary_key=True)
    is_urgent: bool  # a person asked for the deletion


wipes = core_table(Wipe)
log_entries = core_table(LogEntry)
log_readers = core_table(LogReader)
