"""What the tables have in common."""

from typing import Any

from sqlalchemy import Table
from sqlmodel import Field, SQLModel

# Named constraints can be altered by a migration on any database.
SQLModel.metadata.naming_convention = {
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "pk": "pk_%(table_name)s",
}

# An id that is seen outside the database must never pass to another row after a deletion.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


def belongs_to(table: str, **options: Any) -> Any:
    """A reference to the row that this one is deleted with."""
    return Field(foreign_key=f"{table}.id", ondelete="CASCADE", **{"index": True, **options})


def core_table(model: type[SQLModel]) -> Table:
    """The model's table, for queries in SQLAlchemy Core."""
    return SQLModel.metadata.tables[str(model.__tablename__)]
