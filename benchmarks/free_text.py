"""The CPU of a typed turn through the real server, beside the peer's turn.

The two take short rounds in alternation, as in `throughput`. Each student sits at a written
question, and so every message is checked for danger, and matched to the bank or read. It is done
in a built-in lesson, and in one whose few examples call for the entailment model.
"""

import asyncio
import csv
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import psutil
import typer
import uvloop
import yaml

from benchmarks.harness import cpu_seconds, report
from benchmarks.questions import DEVELOPMENT, read_rows
from benchmarks.reader import FOLDER
from benchmarks.throughput import STUDENTS, Contestant, peer, tutor
from bot.system.lesson_files import load_lessons, own_files

STEP = "why-t3"
_TEACHERS = "teachers-own"
_QUESTIONS = 5  # by each student in a round


async def say_to_all(contestant: Contestant, texts: Iterator[str]) -> None:
    await asyncio.gather(*(student.chat.say(next(texts)) for student in contestant.crowd.students))


async def measure(contestant: Contestant, texts: Iterator[str], turns: int) -> tuple[float, float]:
    """Return the milliseconds of CPU for a turn: in all, and on the event loop's thread."""

    def used() -> tuple[float, float]:
        [loop, *_others] = psutil.Process(contestant.pid).threads()
        return cpu_seconds(contestant.pid), loop.user_time + loop.system_time

    before = used()
    for _ in range(turns):
        await say_to_all(contestant, texts)
    total, loop = (1000 * (b - a) / turns / STUDENTS for a, b in zip(before, used(), strict=True))
    return total, loop


def write_teachers_lesson(folder: Path) -> None:
    """Write `leaves` again, with only four examples of each claim at the step."""
    lesson = yaml.safe_load(next(f for f in own_files() if f.stem == "leaves").read_text("utf-8"))
    step = next(step for step in lesson["steps"] if step["id"] == STEP)
    for claim in (*step["ideas"], *step["misconceptions"]):
        claim.update(examples=claim["examples"][:4], counterexamples=[])
    lesson.update(id=_TEACHERS, title="A teacher's own")
    (folder / f"{_TEACHERS}.yaml").write_text(yaml.safe_dump(lesson, sort_keys=False), "utf-8")


async def go_to_step(contestant: Contestant, lesson: str) -> None:
    skips = ["/skip"] * load_lessons()["leaves"].position[STEP]
    for text in [f"/redo {lesson}", "/restart yes", *skips]:
        await say_to_all(contestant, cycle([text]))


async def compare(rounds: int, lesson: str, folder: Path) -> None:
    asked = (
        row for row in read_rows(DEVELOPMENT) if not {"skip", "stop"} & {*row["wants"].split()}
    )
    questions = cycle([row["text"] for row in asked if row["text"].startswith(("wh", "how"))])
    with (FOLDER / "development.csv").open(encoding="utf-8", newline="") as file:
        answers = cycle([row["answer"] for row in csv.DictReader(file) if row["step"] == STEP])
    costs: dict[str, list[tuple[float, float]]] = {"A question": [], "An explanation": []}
    peers = []
    async with tutor(lessons=str(folder)) as ours, peer() as theirs:
        for _ in range(1 + rounds):  # the first draws the pictures, and is not counted
            await go_to_step(ours, lesson)
            costs["An explanation"].append(await measure(ours, answers, 1))
            costs["A question"].append(await measure(ours, questions, _QUESTIONS))
            peers.append((await measure(theirs, questions, _QUESTIONS))[0])
    other = sum(peers[1:]) / rounds
    rows = []
    for name, measured in costs.items():
        total, loop = (sum(column) / rounds for column in zip(*measured[1:], strict=True))
        rows.append((name, f"{total:.2f} ms", f"{total / other:.2f}×", f"{loop:.2f} ms"))
    columns = "Typed", "CPU", f"Beside the peer's {other:.2f} ms", "On the event loop"
    report(f"A free-text turn on Telegram in {lesson}, {STUDENTS} students", columns, rows)


def main(rounds: Annotated[int, typer.Option(min=1)] = 8) -> None:
    with TemporaryDirectory() as folder:
        write_teachers_lesson(Path(folder))
        for lesson in ("leaves", _TEACHERS):
            uvloop.run(compare(rounds, lesson, Path(folder)))


if __name__ == "__main__":
    typer.run(main)
