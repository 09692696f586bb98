"""Alembic runs this file, with the connection that `migrate` was given."""

from alembic import context
from sqlalchemy import column, delete, insert, select, table
from sqlmodel import SQLModel

import data.storage.tables  # noqa: F401

connection = context.config.attributes["connection"]
context.configure(connection, target_metadata=SQLModel.metadata, render_as_batch=True)

# SQLite alters a table by making it anew, and so forgets which ids it has given out.
counters = table("sqlite_sequence", column("name"), column("seq"))
has_counters = connection.dialect.name == "sqlite" and context.get_context().get_current_heads()
last_ids = connection.execute(select(counters)).all() if has_counters else []
context.run_migrations()
for name, last_id in last_ids:
    connection.execute(delete(counters).where(counters.c.name == name, counters.c.seq <= last_id))
    if not connection.scalar(select(counters.c.seq).where(counters.c.name == name)):
        connection.execute(insert(counters).values(name=name, seq=last_id))
