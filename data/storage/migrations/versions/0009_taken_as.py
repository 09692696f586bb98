"""Store what each of a student's messages was taken as."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("message", sa.Column("taken_as", sa.String(), nullable=True))
