"""How long a large lab takes to train and test, and whether other students wait for it."""

import asyncio
import random
import time
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop
import yaml

from benchmarks.harness import median_and_99th, report, serving, web_session
from benchmarks.students import WebChat

SIZES = 5_000, 50_000
FEATURES, LABELS = 20, 6


def write_lesson(folder: Path, size: int) -> None:
    chance = random.Random(0)
    middles = [[chance.uniform(0, 100) for _ in range(FEATURES)] for _ in range(LABELS)]
    names = [f"f{n}" for n in range(FEATURES)]
    with (folder / "large.csv").open("w") as table:
        print(*names, "label", sep=",", file=table)
        for row in range(size):
            values = (f"{chance.gauss(x, 40):.2f}" for x in middles[row % LABELS])
            print(*values, f"kind{row % LABELS}", sep=",", file=table)
    template = (files("dialogue.lessons.authoring") / "template.yaml").read_text(encoding="utf-8")
    lesson = yaml.safe_load(template) | {
        "id": "large",
        "steps": [{"id": "hello", "kind": "tell", "text": "Open the lab."}],
        "data": {
            "features": [{"id": name, "name": name} for name in names],
            "labels": [{"id": f"kind{n}"} for n in range(LABELS)],
            "file": "large.csv",
        },
    }
    (folder / "large.yaml").write_text(yaml.safe_dump(lesson))


async def timed(chat: WebChat, *texts: str) -> float:
    start = time.perf_counter()
    for text in texts:
        await chat.say(text)
    return time.perf_counter() - start


async def replies_during(work: asyncio.Future[float], chat: WebChat) -> tuple[str, ...]:
    """The median, 99th percentile and longest of another student's waits."""
    seconds: list[float] = []
    while not work.done() or len(seconds) < 2:
        seconds.append(await timed(chat, "/help"))
        await asyncio.sleep(0.02)
    return *median_and_99th(seconds), f"{1000 * max(seconds):.0f} ms"


async def measure(size: int) -> list[tuple[object, ...]]:
    with TemporaryDirectory() as folder:
        write_lesson(Path(folder), size)
        async with serving(lessons=folder) as server, web_session(server) as session:
            student = await WebChat(session).open()
            await timed(student, "/lab leaves")  # starts the process that draws pictures
            rows: list[tuple[object, ...]] = []
            for name, texts in {
                "Nothing": (),
                "Open the lab": ("/lab large",),
                "Train and test": ("/train", "/test"),
                "Relabel, train, test": ("/relabel E1 kind1", "/train", "/test"),
            }.items():
                other = await WebChat(session).open()
                await timed(other, "/lesson leaves")
                work = asyncio.create_task(timed(student, *texts) if texts else asyncio.sleep(1, 1))
                waits = await replies_during(work, other)
                rows.append((f"{size:,}", name, f"{await work:.2f} s", *waits))
            return rows


if __name__ == "__main__":
    rows = [row for size in SIZES for row in uvloop.run(measure(size))]
    title = f"A lab of {FEATURES} features and {LABELS} labels, with its pictures"
    report(title, ("Examples", "Work", "Takes", "Others: median", "99th", "Longest"), rows)
