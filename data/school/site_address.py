"""The server's address, kept so that a command run beside it can make links that work."""

from dataclasses import asdict

from sqlalchemy import Connection, delete, insert, select

from data.storage.tables.staff import last_site
from dialogue.school.context import Site


def remember_site(connection: Connection, site: Site) -> None:
    connection.execute(delete(last_site))
    connection.execute(insert(last_site), asdict(site))


def recall_site(connection: Connection) -> Site:
    return Site(**connection.execute(select(last_site)).mappings().first() or {})
