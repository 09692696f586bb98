"""Let an account hold several enrolments, keep what undoes a link, and say when each joined."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "account",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_account"),
    )
    _alter_students()
    op.create_table(
        "access",
        sa.Column("identity_id", sa.Integer(), nullable=False),
        sa.Column("student_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["identity_id"], ["identity.id"], name="fk_access_identity_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["student_id"], ["student.id"], name="fk_access_student_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("identity_id", "student_id", name="pk_access"),
    )
    op.create_index("ix_access_student_id", "access", ["student_id"])
    op.create_table(
        "link",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("absorbed_id", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("before", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["absorbed_id"], ["student.id"], name="fk_link_absorbed_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_link"),
    )
    op.create_index("ix_link_absorbed_id", "link", ["absorbed_id"])
    # A slip set no time of joining, and a move set one for an entry that nobody had used.
    op.execute(
        """
        UPDATE student SET joined_at = COALESCE(
            (SELECT MIN(at) FROM message WHERE student_id = student.id AND role = 'student'),
            (SELECT MIN(created_at) FROM identity WHERE student_id = student.id)
        )
        WHERE class_id IS NOT NULL AND (joined_at IS NULL OR NOT EXISTS (
            SELECT 1 FROM message WHERE student_id = student.id AND role = 'student'
        ))
        """
    )


def _alter_students() -> None:
    with op.batch_alter_table("student", table_kwargs={"sqlite_autoincrement": True}) as batch:
        batch.add_column(sa.Column("account_id", sa.Integer(), nullable=True))
        batch.add_column(sa.Column("linked_to", sa.Integer(), nullable=True))
        batch.add_column(
            sa.Column("code_opens_others", sa.Boolean(), nullable=False, server_default=sa.true())
        )
        batch.create_foreign_key("fk_student_account_id", "account", ["account_id"], ["id"])
        batch.create_foreign_key(
            "fk_student_linked_to",
            "student",
            ["linked_to"],
            ["id"],
            ondelete="CASCADE",
            deferrable=True,
            initially="DEFERRED",
        )
    op.create_index("ix_student_account_id", "student", ["account_id"])
    op.create_index("ix_student_linked_to", "student", ["linked_to"])
