"""Give each teacher their own drafts of comments.

A draft had no author, so each teacher of the student's class gets a copy of it.
"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

# If the student has no teacher now, the draft is kept for whoever teaches them next.
_COPY = """
INSERT INTO commentdraft (student_id, teacher_id, lesson, step, text)
SELECT mark.student_id, teacher.id, mark.lesson, mark.step, mark.draft
FROM mark
JOIN student ON student.id = mark.student_id
LEFT JOIN teaching ON teaching.class_id = student.class_id
JOIN teacher ON teacher.id = teaching.teacher_id OR teaching.teacher_id IS NULL
WHERE mark.draft <> ''
"""


def upgrade() -> None:
    op.create_table(
        "commentdraft",
        sa.Column("student_id", sa.Integer(), nullable=False),
        sa.Column("teacher_id", sa.Integer(), nullable=False),
        sa.Column("lesson", sa.String(), nullable=False),
        sa.Column("step", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["student_id"], ["student.id"], name="fk_commentdraft_student_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["teacher.id"], name="fk_commentdraft_teacher_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["lesson"], ["lesson.key"], name="fk_commentdraft_lesson"),
        sa.PrimaryKeyConstraint(
            "student_id", "teacher_id", "lesson", "step", name="pk_commentdraft"
        ),
    )
    op.create_index("ix_commentdraft_teacher_id", "commentdraft", ["teacher_id"])
    op.execute(_COPY)
    with op.batch_alter_table("mark") as batch:
        batch.drop_column("draft")
