"""Writing one row."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, Table, insert, update


def upsert(connection: Connection, table: Table, key: Mapping[str, Any], /, **values: Any) -> None:
    """Update the row with this key or insert it, in the same way on every database."""
    if not connection.execute(update(table).filter_by(**key).values(values)).rowcount:
        connection.execute(insert(table).values({**key, **values}))


def insert_row(connection: Connection, table: Table, /, **values: Any) -> int:
    """Insert one row, and return its id."""
    id: int = connection.scalars(insert(table).returning(table.c.id), values).one()
    return id
