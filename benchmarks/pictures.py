"""What a picture costs, and how long a class waits when each student asks for a new one."""

import asyncio
import time
from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from bot.catalogue import load_lessons
from bot.pictures.draw import draw
from bot.pictures.gallery import Gallery
from core.evaluation import Trial
from core.training import Setup
from data.database import Database
from data.lessons import store_version
from dialogue.messages import Picture, PictureKind
from dialogue.schema.lesson import Lesson

CLASS = 30
CASES: tuple[tuple[str, PictureKind, int], ...] = (  # a lesson, a kind, and how many trials
    ("leaves", "examples", 0),
    ("leaves", "model", 0),
    ("leaves", "runs", 1),
    ("leaves", "runs", 2),
    ("sorter", "model", 0),
    ("sorter", "errors", 0),
    ("sorter", "pipeline", 0),
    ("penguins", "model", 0),
    ("penguins", "runs", 1),
    ("penguins", "runs", 2),
    ("penguins", "confusion", 1),
)


def new_picture(lesson: Lesson, kind: PictureKind, trials: int, student: int) -> Picture:
    """Each student has changed a measurement in their own way, so each needs their own model."""
    dataset = lesson.data.dataset
    first = dataset.examples[0]
    edit = replace(first, values=tuple(x + Decimal(student) / 100 for x in first.values))
    setup = Setup((edit,), features=tuple(range(len(dataset.features)))[:2])
    return Picture(lesson.version, kind, "", setup, (Trial(setup, setup, "test"),) * trials)


def cost(lesson: Lesson, picture: Picture) -> tuple[float, float, int]:
    """CPU seconds to draw it, those for Pillow only to save it in full colour, and its bytes."""
    start = time.process_time()
    png = draw(lesson, picture)
    drawing = time.process_time() - start
    image = Image.open(BytesIO(png)).convert("RGB")
    start = time.process_time()
    image.save(BytesIO(), "PNG")
    return drawing, time.process_time() - start, len(png)


async def wait(database: Database, pictures: list[Picture]) -> float:
    with closing(Gallery(database)) as gallery:
        start = time.perf_counter()
        await asyncio.gather(*map(gallery.png, pictures))
        return time.perf_counter() - start


def main() -> None:
    lessons = load_lessons()
    print(f"{'':24}{'CPU ms':>8}{'÷ plain save':>14}{'kB':>6}{f'{CLASS} at once, ms':>17}")
    with (
        TemporaryDirectory() as folder,
        closing(Database(f"sqlite:///{Path(folder) / 'pictures.db'}")) as database,
    ):
        for name, kind, trials in CASES:
            lesson = lessons[name]
            with database.writing() as connection:
                store_version(connection, lesson)
            pictures = [new_picture(lesson, kind, trials, n) for n in range(CLASS + 9)]
            waited = asyncio.run(wait(database, pictures[:CLASS]))
            costs = [cost(lesson, picture) for picture in pictures[CLASS:]]
            drawing, saving, size = map(median, zip(*costs, strict=True))
            title = f"{name}: {kind}{' × 2' * (trials == 2)}"
            print(
                f"{title:24}{drawing * 1000:8.1f}{drawing / saving:14.2f}"
                f"{size / 1000:6.0f}{waited * 1000:17.0f}"
            )


if __name__ == "__main__":
    main()
