"""Reading a lesson's examples from its table."""

import csv
from decimal import Decimal
from typing import TYPE_CHECKING

from core.examples import Example

if TYPE_CHECKING:
    from dialogue.schema.data import Data


def read_examples(data: "Data") -> tuple[Example, ...]:
    sets = {value: split for split, values in data.sets.items() for value in values}
    examples = []
    for number, row in enumerate(csv.DictReader(data.table.splitlines()), 1):
        cells = [row[feature.column or feature.id] for feature in data.features]
        if "NA" in cells:
            continue
        id = row.get(data.columns.id) or f"{data.noun[0].upper()}{number}"
        split = row[data.columns.set]
        examples.append(
            Example(
                id,
                tuple(map(Decimal, cells)),
                row[data.columns.label] or None,
                sets.get(split, split),  # type: ignore[arg-type]
                row.get(data.columns.object) or id,
                row.get(data.columns.group, ""),
            )
        )
    return tuple(examples)
