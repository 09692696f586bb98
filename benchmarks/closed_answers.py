"""How model-labelled answers to closed questions are read: python -m benchmarks.closed_answers

In answers/closed.csv, `meant` is an option's id (its text in practice), "right" or "wrong" for a
number or a blank, or the command that a lab step should run. It is empty for what is no answer.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from benchmarks.harness import report
from bot.system.lesson_files import load_lessons
from dialogue.lessons.schema.lesson import Lesson
from dialogue.lessons.schema.skills import SKILL_NAMES
from dialogue.lessons.schema.steps import Do, Fork
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.in_memory import InMemoryChat
from dialogue.turn.records import Answer
from dialogue.turn.replies import Text

Outcome = Literal["read rightly", "unreadable", "misread", "rightly left"]


class Row(NamedTuple):
    set: str
    lesson: str
    step: str
    meant: str
    typed: str


def load_rows() -> list[Row]:
    with (Path(__file__).parent / "answers" / "closed.csv").open(encoding="utf-8") as file:
        return [Row(**row) for row in csv.DictReader(file)]


def outcomes(lessons: Mapping[str, Lesson], rows: list[Row]) -> Iterator[tuple[Row, Outcome]]:
    """Type each row at its step, and yield what came of it."""
    chats = dict(_chats_at_each_step(lessons))
    for row in rows:
        chat = chats[row.lesson, row.step]
        effect = _effect(chat, row.typed)
        if effect is None:
            yield row, "unreadable" if row.meant else "rightly left"
        else:
            is_right = row.meant and effect == _effect_meant(chat, row.meant)
            yield row, "read rightly" if is_right else "misread"


def _chats_at_each_step(
    lessons: Mapping[str, Lesson],
) -> Iterator[tuple[tuple[str, str], InMemoryChat]]:
    for key in lessons:
        chat = InMemoryChat(lessons)
        chat.type(f"/lesson {key}")
        while not _turn(chat).state.completed:
            yield (key, _turn(chat).step.id), chat.copy()
            chat.type("/skip")
    for skill, name in SKILL_NAMES.items():
        chat = InMemoryChat(lessons)
        chat.type(f"/practice {name}")
        yield ("practice", skill), chat


def _effect(chat: InMemoryChat, text: str) -> object:
    """Return what the text is taken for at the chat's step, or None if that is no answer."""
    before, after = _turn(chat), chat.copy()
    records = after.send(Text(text)).records
    state = _turn(after).state
    if isinstance(before.step, Do | Fork):
        has_acted = state.step != before.state.step or state.tries or state.tried
        setup = state.lab.setup
        effect = state.step, state.tried, sorted(setup.features), setup.edits
        return effect if has_acted else None
    for record in records:
        if isinstance(record, Answer) and record.verdict != "unsure":
            return record.option or {"correct": "right", "incorrect": "wrong"}.get(record.verdict)
    return None


def _effect_meant(chat: InMemoryChat, meant: str) -> object:
    step = _turn(chat).step
    if isinstance(step, Do):
        return _effect(chat, f"/{meant}")
    for option in step.listed_options:
        if meant in (option.id, option.text):
            return _effect(chat, option.text) if isinstance(step, Fork) else option.id
    return meant


def _turn(chat: InMemoryChat) -> TurnBuilder:
    return TurnBuilder(chat, chat.chat_state, chat.attempt)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", nargs="?", default="test", choices=["development", "test"])
    parser.add_argument("--errors", action="store_true", help="list what was not read rightly")
    arguments = parser.parse_args()
    rows = [row for row in load_rows() if row.set == arguments.set]
    found = list(outcomes(load_lessons(), rows))
    counts = Counter(outcome for row, outcome in found)
    columns = get_args(Outcome)
    report(f"{len(rows)} typed messages", columns, [[counts[column] for column in columns]])
    for row, outcome in found:
        if arguments.errors and outcome in ("unreadable", "misread"):
            print(f"{outcome}: {row.step}: {row.typed!r}, for {row.meant or 'no answer'}")


if __name__ == "__main__":
    main()
