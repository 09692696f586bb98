"""How long each kind of model takes to train and test."""

import time
from decimal import Decimal
from importlib import import_module
from random import Random

from benchmarks.harness import report
from core.evaluation import Trial, evaluate
from core.examples import Dataset, Example
from core.models import CLASSIFIERS
from core.training import Setup

SHAPES = (500, 100, 50), (500, 384, 10), (5_000, 20, 6), (50_000, 20, 6)
SETUPS = (
    Setup(model="nearest-centre"),
    Setup(model="nearest-neighbours", size=5),
    Setup(model="decision-tree", size=10),
    Setup(model="neurons"),
)


def clusters(size: int, features: int, labels: int) -> Dataset:
    random = Random(0)
    middles = [[random.gauss(0, 1) for _ in range(features)] for _ in range(labels)]
    examples = tuple(
        Example(
            str(row),
            tuple(Decimal(f"{random.gauss(x, 1.5):.3f}") for x in middles[row % labels]),
            str(row % labels),
            "test" if row // labels % 5 == 4 else "training",
            str(row),
        )
        for row in range(size)
    )
    names = (tuple(map(str, range(count))) for count in (features, labels))
    return Dataset("nearest-centre", next(names), next(names), examples)


def seconds(dataset: Dataset, setup: Setup) -> str:
    most = CLASSIFIERS[setup.model or dataset.model].most_examples
    if most and len(dataset.examples) > most:
        return "refused"
    start = time.process_time()
    evaluate(dataset, Trial(setup, setup, "test"))
    return f"{time.process_time() - start:.2f}"


if __name__ == "__main__":
    import_module("numpy")  # or the first kind to need it would be charged for loading it
    datasets = {shape: clusters(*shape) for shape in SHAPES}
    rows = [
        (*shape, *(seconds(dataset, setup) for setup in SETUPS))
        for shape, dataset in datasets.items()
    ]
    columns = ("Examples", "Features", "Labels", *(str(setup.model) for setup in SETUPS))
    report("CPU seconds to train and test", columns, rows)
