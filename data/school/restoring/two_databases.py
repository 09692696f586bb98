"""A backup, and the database that it replaces, side by side."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, Table, insert, select

from data.storage.tables.chat import students

AnyRow = Row[*tuple[Any, ...]]


@dataclass(frozen=True, slots=True)
class Pair:
    backup: Connection  # which is changed
    replaced: Connection  # which is only read
    now: datetime

    def match(self, table: Table) -> list[tuple[AnyRow, AnyRow | None]]:
        """Each row of the backup, with the same row in the replaced database if it is there."""
        latest = {(row.id, row.created_at): row for row in self.replaced.execute(select(table))}
        rows = self.backup.execute(select(table))
        return [(row, latest.get((row.id, row.created_at))) for row in rows]

    def shared(self, table: Table) -> dict[int, AnyRow]:
        """The replaced database's version of each row that both hold, by id."""
        return {latest.id: latest for _, latest in self.match(table) if latest}

    def present_entry(self, student: int) -> AnyRow:
        """The student's row in the replaced database, or that of the entry it is linked into."""
        row = self.replaced.execute(select(students).filter_by(id=student)).one()
        return self.present_entry(row.linked_to) if row.linked_to else row

    def only_in_backup(self, table: Table) -> list[AnyRow]:
        """Return the backup's rows whose primary key the replaced database lacks."""
        return _rows_missing(table, self.backup, self.replaced)

    def only_in_replaced(self, table: Table) -> list[AnyRow]:
        """Return the replaced database's rows whose primary key the backup lacks."""
        return _rows_missing(table, self.replaced, self.backup)

    def add(self, table: Table, rows: Iterable[AnyRow]) -> None:
        if values := [row._asdict() for row in rows]:
            self.backup.execute(insert(table), values)


def _rows_missing(table: Table, source: Connection, other: Connection) -> list[AnyRow]:
    held = set(map(tuple, other.execute(select(*table.primary_key))))
    rows = source.execute(select(table))
    return [
        row for row in rows if tuple(row._mapping[key] for key in table.primary_key) not in held
    ]
