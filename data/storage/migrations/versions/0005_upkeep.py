"""Remember erasures and checks of the clock, and count what each guest has stored."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "erasure",
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("kind", "number", "made_at", name="pk_erasure"),
    )
    op.create_table(
        "historygap",
        sa.Column("first", sa.Integer(), nullable=False),
        sa.Column("last", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("first", "last", name="pk_historygap"),
    )
    op.create_table(
        "clockcheck",
        sa.Column("believed_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("doubted_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("checks", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("believed_at", name="pk_clockcheck"),
    )
    op.add_column("student", sa.Column("guest_bytes", sa.Integer(), nullable=True))
    op.execute("""
        UPDATE student SET guest_bytes = (
            SELECT sum(length(text) + coalesce(length(display), 0))
            FROM message WHERE student_id = student.id
        )
        WHERE class_id IS NULL AND teacher_id IS NULL
        AND id NOT IN (SELECT student_id FROM identity WHERE channel = 'terminal')
    """)
