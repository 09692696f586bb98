"""`labeltutor chat`."""

from typing import Annotated

import typer

from bot.system.errors import UserError

_MAX_NAME = 100


def chat(
    student: Annotated[
        str, typer.Option(metavar="NAME", help="The same name carries on where it stopped.")
    ] = "Student",
) -> None:
    """Take the lessons in this terminal."""
    from bot.channels.terminal import converse
    from bot.cli.opening import open_tutor
    from bot.system.settings import load_settings

    name = " ".join(student.split())
    if not 1 <= len(name) <= _MAX_NAME or not name.isprintable():
        raise UserError(f"Give --student a name of 1 to {_MAX_NAME} printable characters.")
    with open_tutor(load_settings()) as tutor:
        converse(tutor, name)
