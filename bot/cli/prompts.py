"""What commands share in talking to their user: lists of rows, and asking first."""

import json
import sys
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Annotated

import typer

from bot.system.errors import UserError

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON Lines.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


def print_rows(rows: Iterable[Mapping[str, object]], as_json: bool, if_none: str = "") -> None:
    """JSON Lines, or a table headed by the rows' keys."""
    if as_json:
        for row in rows:
            print(json.dumps(row, ensure_ascii=False, default=datetime.isoformat))
    elif rows := list(rows):
        from rich.cells import cell_len, set_cell_size

        headings = [key.replace("_", " ").capitalize() for key in rows[0]]
        lines = [headings, *([_cell(value) for value in row.values()] for row in rows)]
        widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
        for line in lines:
            print("  ".join(map(set_cell_size, line, widths)).rstrip())
    elif if_none:
        print(if_none)


def confirm(question: str, yes: bool) -> None:
    """Go on only if the user agrees. It asks on standard error, which keeps --json clean."""
    if yes:
        return
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().casefold() not in ("y", "yes"):
        raise UserError("Nothing was changed. To go ahead without being asked, add --yes.")


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case datetime():
            return f"{value:%a} {value.day} {value:%b %Y, %H:%M}"
        case list():
            return ", ".join(map(_cell, value))
        case _:
            return "".join(char if char.isprintable() else " " for char in str(value))
