"""Lessons of any shape, and shorthand for pictures of them."""

import random
from dataclasses import replace
from io import BytesIO

from PIL import Image

from bot.pictures.draw import draw
from bot.system.lesson_files import load_lessons
from core.evaluation import Trial
from core.training import Setup
from dialogue.lessons.schema.data import Data
from dialogue.turn.replies import Picture

LEAVES, SORTER, PENGUINS = map(load_lessons().get, ("leaves", "sorter", "penguins"))
AS_GIVEN = Setup()


def lesson_of(rows, labels, features=None, **data):
    """Each row is (id, values, label, set)."""
    features = features or [f"feature {n}" for n in range(len(rows[0][1]))]
    ids = [f"f{n}" for n in range(len(features))]
    table = [["id", *ids, "label", "set"], *([id, *values, *rest] for id, values, *rest in rows)]
    data = Data(
        features=[{"id": id, "name": name} for id, name in zip(ids, features, strict=True)],
        labels=[{"id": label} for label in labels],
        table="\n".join(",".join(map(str, row)) for row in table),
        **data,
    )
    fields = {name: getattr(LEAVES, name) for name in type(LEAVES).model_fields}
    return type(LEAVES).model_construct(**fields | {"data": data})


def clusters(count, labels, features=2, seed=0, spread=6, **data):
    """A cluster for each label, with every other round of examples kept for the test."""
    chance = random.Random(seed)
    middles = [[chance.uniform(0, 100) for _ in range(features)] for _ in labels]
    rows = [
        (
            f"E{n}",
            [f"{chance.gauss(x, spread):.2f}" for x in middles[n % len(labels)]],
            labels[n % len(labels)],
            ("training", "test")[n // len(labels) % 2],
        )
        for n in range(count)
    ]
    return lesson_of(rows, labels, data.pop("names", None), **data)


def relabelled(lesson, **labels):
    examples = lesson.data.dataset.by_id
    return Setup(tuple(replace(examples[id], label=label) for id, label in labels.items()))


def trial(setup=AS_GIVEN, split="test", shift=None):
    return Trial(setup, setup, split, shift)


def picture(lesson, kind, **details):
    return Picture(lesson.version, kind, "", **details)


def png(lesson, kind, **details):
    return draw(lesson, picture(lesson, kind, **details))


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")
