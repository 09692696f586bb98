from decimal import Decimal

import pytest

from core.examples import Dataset, Example


def dataset_of(model, rows):
    """A data set from rows of (values, label, set)."""
    examples = tuple(
        Example(f"E{n}", tuple(map(Decimal, values)), label, split, object=f"E{n}")
        for n, (values, label, split) in enumerate(rows)
    )
    features = tuple(f"f{n}" for n in range(len(examples[0].values)))
    return Dataset(model, features, tuple(sorted({it.label for it in examples})), examples)


@pytest.fixture
def leaves(lessons):
    return lessons["leaves"].data.dataset


@pytest.fixture
def sorter(lessons):
    return lessons["sorter"].data.dataset


@pytest.fixture
def penguins(lessons):
    return lessons["penguins"].data.dataset
