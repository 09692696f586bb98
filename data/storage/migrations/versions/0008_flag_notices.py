"""Let teachers give an email address, and record which flags they have been told of.

Flags from before this count as announced, since they have been heading the teachers' pages.
"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("teacher", sa.Column("email", sa.String(), nullable=True))
    op.add_column("alert", sa.Column("announced_at", sa.DateTime(timezone=True), nullable=True))
    op.execute("UPDATE alert SET announced_at = at WHERE kind = 'danger'")
    op.create_table(
        "flagemail",
        sa.Column("teacher_id", sa.Integer(), nullable=False),
        sa.Column("alert_id", sa.Integer(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("tried_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("problem", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["teacher.id"], name="fk_flagemail_teacher_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["alert_id"], ["alert.id"], name="fk_flagemail_alert_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("teacher_id", "alert_id", name="pk_flagemail"),
    )
    op.create_index("ix_flagemail_alert_id", "flagemail", ["alert_id"])
