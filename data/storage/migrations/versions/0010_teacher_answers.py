"""Store teachers' answers, and which unanswered messages they have dealt with."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "teacheranswer",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("teacher_id", sa.Integer(), nullable=False),
        sa.Column("question", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["teacher.id"], name="fk_teacheranswer_teacher_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_teacheranswer"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_teacheranswer_teacher_id", "teacheranswer", ["teacher_id"])
    op.create_table(
        "handledquestion",
        sa.Column("message_id", sa.Integer(), nullable=False),
        sa.Column("answer_id", sa.Integer(), nullable=True),
        sa.Column("sent_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["message_id"], ["message.id"], name="fk_handledquestion_message_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["answer_id"],
            ["teacheranswer.id"],
            name="fk_handledquestion_answer_id",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("message_id", name="pk_handledquestion"),
    )
    op.create_index("ix_handledquestion_answer_id", "handledquestion", ["answer_id"])
    unanswered = sa.text("taken_as = 'unanswered'")
    op.create_index(
        "ix_message_unanswered",
        "message",
        ["student_id"],
        sqlite_where=unanswered,
        postgresql_where=unanswered,
    )
