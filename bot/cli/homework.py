"""labeltutor assign and reminders."""

import typer

reminders = typer.Typer(no_args_is_help=True)


def assign() -> None: ...
