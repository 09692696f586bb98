"""What teachers make of students' work. Quiz results are answers, and never appear here."""

from datetime import datetime

from sqlmodel import Field, SQLModel

from data.storage.tables.base import belongs_to, core_table


class Mark(SQLModel, table=True):
    """A teacher's view of one student's answer to one written question, over all attempts."""

    student_id: int = belongs_to("student", primary_key=True, index=False)
    lesson: str = Field(foreign_key="lesson.key", primary_key=True)
    step: str = Field(primary_key=True)
    points: int | None = None
    seen: int = 0  # the id of the newest answer that the teacher had before them when marking


class CommentDraft(SQLModel, table=True):
    """A comment that one teacher has not yet sent."""

    student_id: int = belongs_to("student", primary_key=True, index=False)
    teacher_id: int = belongs_to("teacher", primary_key=True)
    lesson: str = Field(foreign_key="lesson.key", primary_key=True)
    step: str = Field(primary_key=True)
    text: str


class HandMark(SQLModel, table=True):
    """A mark for a whole lesson, typed in by the teacher."""

    student_id: int = belongs_to("student", primary_key=True, index=False)
    lesson: str = Field(foreign_key="lesson.key", primary_key=True)
    percent: int
    at: datetime | None = None  # when it was first given


class Comment(SQLModel, table=True):
    """A comment that went to the student's chat."""

    id: int = Field(default=None, primary_key=True)
    answer_id: int = belongs_to("answer")
    text: str
    at: datetime


class Correction(SQLModel, table=True):
    """What the teacher says an answer means. The automatic reading is kept with the answer."""

    answer_id: int = belongs_to("answer", primary_key=True, index=False)
    reading: str


marks = core_table(Mark)
comment_drafts = core_table(CommentDraft)
hand_marks = core_table(HandMark)
comments = core_table(Comment)
corrections = core_table(Correction)
