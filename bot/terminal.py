"""The terminal channel: each line is a message, and buttons are pressed by typing their labels."""

import asyncio
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from io import TextIOWrapper
from uuid import uuid4

from rich.console import Console
from rich.text import Text as Styled
from sqlalchemy import Connection

from bot.tutor import Tutor
from data.turns import Sender, find_speakers
from data.work import transcript
from dialogue.messages import Reply, Text

_PROMPT = "> "
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")  # a terminal would obey these


def converse(tutor: Tutor, name: str) -> None:
    """Carry on this student's conversation until the input ends."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    console = Console(soft_wrap=not sys.stdout.isatty())
    sender = Sender("terminal", name)

    with asyncio.Runner() as runner:

        def say(text: str) -> Reply:
            turn = runner.run(tutor.take(sender, uuid4().hex, Text(text))).turn
            assert turn  # the input's id is new
            assert turn.reply  # only a tap can go unanswered
            return turn.reply

        newest = runner.run(tutor.database.read(_newest_reply, sender))
        console.print(render(newest or say("/start")))
        for line in _lines(console):
            console.print("", render(say(line)), sep="\n")


def render(reply: Reply) -> Styled:
    text = _styled(reply.text)
    for start, end in reply.bold:
        text.stylize("bold", start, end)
    parts = [text]
    if reply.picture:
        parts.insert(0, _styled(f"Picture: {reply.picture.alt}", "italic"))
    if reply.buttons:
        buttons = (_styled(f"[{it.label}]", "dim" if it.minor else "cyan") for it in reply.buttons)
        parts.append(Styled("  ").join(buttons))
    return Styled("\n\n").join(parts) + "\n"


def _styled(text: str, style: str = "") -> Styled:
    return Styled(_CONTROL.sub("\N{REPLACEMENT CHARACTER}", text), style)


def _newest_reply(connection: Connection, sender: Sender) -> Reply | None:
    speaker = find_speakers(connection, [sender]).get(sender)
    lines = transcript(connection, speaker.student) if speaker else []
    return next((line.content for line in reversed(lines) if line.role == "tutor"), None)


def _lines(console: Console) -> Iterator[str]:
    """The lines that are not blank. Piped ones are shown, so the output reads as a conversation."""
    typed = sys.stdin.isatty()
    if typed:
        with suppress(ImportError):
            import readline  # noqa: F401 - importing it gives `input` line editing
        console.print(
            "Type an answer, or the words in a [button]. Ctrl-D stops.\n",
            style="dim",
            markup=False,
            highlight=False,
        )
    with suppress(EOFError):
        while True:
            line = input(_PROMPT if typed else "").removesuffix("\r")
            if line.strip():
                if not typed:
                    console.print(_styled(_PROMPT + line))
                yield line
    if typed:
        console.print()
