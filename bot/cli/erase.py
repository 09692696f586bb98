"""`labeltutor erase`."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from bot.cli.prompts import Yes, confirm
from bot.system.errors import UserError

_TRIES, _PAUSE = 10, 0.3  # to wait a few seconds for a reader that is in the way of the wipe
_POSTGRES = (
    "PostgreSQL keeps traces in its files and its write-ahead log until it happens to overwrite "
    "them. To be rid of them, restore a new backup into a new cluster, and delete the old one."
)


def erase(
    student: Annotated[
        int, typer.Option(metavar="ID", min=0, max=2**63 - 1, help="Their id in the exports.")
    ],
    yes: Yes = False,
) -> None:
    """Erase a guest or a student, with all their work, for good."""
    import asyncio
    import time

    from bot.cli.opening import open_database
    from data.school.privacy.erasing import describe, erase_student
    from data.school.privacy.wiping import wipe

    with open_database() as database:
        with database.reading() as connection:
            who = describe(connection, student)
        confirm(f"Erase {who}? This cannot be undone.", yes)
        with database.writing() as connection:
            erase_student(connection, student, datetime.now(UTC))
        for _ in range(_TRIES):
            if asyncio.run(wipe(database)):
                print(f"Student {student} is erased.")
                if database.path is None:
                    print(_POSTGRES)
                return
            time.sleep(_PAUSE)
    raise UserError(
        f"Student {student} is erased, but traces stay in the database's files while something "
        "is still reading them. A running server wipes those as soon as it can."
    )
