"""Alembic runs this file, with the connection that `migrate` was given."""

from alembic import context
from sqlmodel import SQLModel

import data.tables  # noqa: F401

context.configure(
    context.config.attributes["connection"],
    target_metadata=SQLModel.metadata,
    render_as_batch=True,
)
context.run_migrations()
