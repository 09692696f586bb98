"""Writing a row that may or may not be there yet."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, Table, insert, update


def upsert(connection: Connection, table: Table, key: Mapping[str, Any], /, **values: Any) -> None:
    """The same on every database, unlike their own upserts."""
    if not connection.execute(update(table).filter_by(**key).values(values)).rowcount:
        connection.execute(insert(table).values({**key, **values}))
