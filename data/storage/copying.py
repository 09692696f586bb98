"""Copying every row between two databases of any kinds, whose tables are at the same revision."""

from sqlalchemy import Connection, MetaData, Table, func, insert, select

from data.storage.migrations import VERSIONS
from data.storage.store import StorageError, Store

_AT_ONCE = 2000  # rows


def _tables_of(connection: Connection) -> list[Table]:
    """Return the tables as they stand, perhaps unmigrated, each after those that it refers to."""
    found = MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name != VERSIONS.name]


def count_rows(connection: Connection, table: Table) -> int:
    return connection.scalars(select(func.count()).select_from(table)).one()


def copy_rows(source: Store, reader: Connection, target: Store, writer: Connection) -> None:
    """Fill the target's empty tables. No id that the source gave out will be given again."""
    originals = {table.name: table for table in _tables_of(reader)}
    copies = {table.name: table for table in _tables_of(writer)}
    shared = [name for name in copies if name in originals]  # PostgreSQL may hold others' tables
    last_ids = source.last_ids(reader)
    for name in shared:
        original, copy = originals[name], copies[name]
        query = select(original).order_by(*original.primary_key)
        for rows in reader.execute(query.execution_options(yield_per=_AT_ONCE)).partitions():
            writer.execute(insert(copy), [row._asdict() for row in rows])
        if count_rows(writer, copy) != count_rows(reader, original):
            raise StorageError(f"not every row of the table {name} was copied")
        if (id := copy.autoincrement_column) is not None:
            last_ids[name] = max(last_ids.get(name, 0), writer.scalar(func.max(id)) or 0)
    target.set_last_ids(writer, {name: last_ids[name] for name in shared if last_ids.get(name)})
