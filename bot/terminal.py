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

        def say(text: str) -> Styled:
            outcome = runner.run(tutor.take(sender, uuid4().hex, Text(text)))
            assert outcome.turn  # the input's id is new
            assert outcome.turn.reply  # only a tap can go unanswered
            return render(outcome.turn.reply, outcome.student)

        console.print(runner.run(tutor.database.read(_newest_reply, sender)) or say("/start"))
        for line in _lines(console):
            console.print("", say(line), sep="\n")


def render(reply: Reply, student: int) -> Styled:
    text = _styled(reply.text)
    for start, end in reply.bold:
        text.stylize("bold", start, end)
    parts = [text]
    if reply.picture:
        parts.insert(0, _styled(f"Picture: {reply.picture.alt}", "italic"))
    if reply.record:
        command = f"labeltutor export --student {student} --output record.docx"
        parts.append(_styled(f"To save your record as a Word document, run: {command}", "italic"))
    if reply.buttons:
        buttons = (_styled(f"[{it.label}]", "dim" if it.minor else "cyan") for it in reply.buttons)
        parts.append(Styled("  ").join(buttons))
    return Styled("\n\n").join(parts) + "\n"


def _styled(text: str, style: str = "") -> Styled:
    return Styled(_CONTROL.sub("\N{REPLACEMENT CHARACTER}", text), style)


def _newest_reply(connection: Connection, sender: Sender) -> Styled | None:
    speaker = find_speakers(connection, [sender]).get(sender)
    if speaker is None:
        return None
    replies = [it.content for it in transcript(connection, speaker.student) if it.role == "tutor"]
    return render(replies[-1], speaker.student) if replies else None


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
