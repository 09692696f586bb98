"""Teachers' answers to what the tutor could not answer. No student's words are copied here."""

from datetime import datetime

from sqlalchemy import Index, literal_column
from sqlmodel import Field, SQLModel

from data.storage.tables.base import NEVER_REUSE_IDS, belongs_to, core_table
from data.storage.tables.chat import messages

# A literal, since a query with a parameter here may not be given the partial index.
IS_UNANSWERED = messages.c.taken_as == literal_column("'unanswered'")
Index(
    "ix_message_unanswered",
    messages.c.student_id,
    sqlite_where=IS_UNANSWERED,
    postgresql_where=IS_UNANSWERED,
)


class TeacherAnswer(SQLModel, table=True):
    """What the tutor says for a teacher, in all of their classes."""

    __table_args__ = NEVER_REUSE_IDS

    id: int = Field(default=None, primary_key=True)
    teacher_id: int = belongs_to("teacher")
    question: str  # in the teacher's words
    text: str


class HandledQuestion(SQLModel, table=True):
    """An unanswered message that no longer waits. With an answer, it is a way to ask for that."""

    message_id: int = belongs_to("message", primary_key=True, index=False)
    answer_id: int | None = belongs_to("teacheranswer", default=None)  # None if dismissed
    sent_at: datetime | None = None  # when the answer went to the student


teacher_answers = core_table(TeacherAnswer)
handled_questions = core_table(HandledQuestion)
