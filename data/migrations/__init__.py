"""Numbered Alembic migrations, applied whenever the database is opened."""

from importlib.resources import files

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files(__name__)).replace("%", "%%"))
    return config


def migrate(connection: Connection) -> None:
    command.upgrade(alembic_config(connection), "head")
