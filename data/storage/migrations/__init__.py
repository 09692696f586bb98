"""Numbered Alembic migrations. Alembic is slow to import, so it is left alone until one is due."""

import re
from pathlib import Path

from sqlalchemy import Connection, column, inspect, select, table

from data.storage.store import StorageError

SCRIPTS = Path(__file__).parent
VERSIONS = table("alembic_version", column("version_num"))
FOREIGN = "it is not a labeltutor database"


def revisions() -> list[str]:
    """Oldest first. A migration's file is named after its revision, as in `0001_tables.py`."""
    return sorted(file.name[:4] for file in SCRIPTS.glob("versions/[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    """None for a new database. One that this program does not know is refused."""
    if not inspect(connection).has_table(VERSIONS.name):
        return None
    found: str | None = connection.scalar(select(VERSIONS))
    if found is None or found in revisions():
        return found
    is_ours = re.fullmatch(r"\d{4}", found)
    raise StorageError("it is from a newer labeltutor. Upgrade this one" if is_ours else FOREIGN)


def migrate(connection: Connection, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, revision)
