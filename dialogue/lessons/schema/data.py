"""A lesson's data: what its examples are called, and the table that holds them.

`authoring.table` rewrites an author's table in one tidy form, which is stored and is all
that is read here: plain CSV, headed by the defaults of `Columns` and the features' ids.
"""

import csv
from decimal import Decimal
from functools import cached_property, lru_cache
from sys import intern
from typing import Annotated, cast

from pydantic import Field

from core.examples import Dataset, Example, Split
from core.models import CLASSIFIERS, ModelKind
from core.models.classifier import Classifier
from dialogue.language.sentences import N_, _
from dialogue.lessons.schema.base import Id, Name, Part

TIE = N_("Needs review")


class Feature(Part):
    id: Id
    """What students type, and the table's heading unless `column` gives another."""
    name: Name
    """As it reads in a sentence: "bill length"."""
    unit: str = ""
    column: str | None = None


class Label(Part):
    id: Name
    """As the table spells it, in any letter case."""
    name: Name | None = None
    """As students see it, if that differs."""


class Columns(Part):
    """The table's headings. Only the label's column has to exist."""

    id: str = "id"
    label: str = "label"
    set: str = "set"
    object: str = "object"
    """Rows that share a value here are measurements of one object."""
    group: str = "group"
    """A place or a time, which the lab can hold out as the test."""


class Data(Part):
    model: ModelKind = "nearest-centre"
    noun: Name = "example"
    nouns: Name = "examples"
    features: Annotated[tuple[Feature, ...], Field(min_length=1, max_length=20)]
    labels: Annotated[tuple[Label, ...], Field(min_length=2, max_length=20)]
    """For a threshold: the label below it, then the label at or above it."""
    table: str = ""
    """The examples, as CSV with a heading row."""
    file: str | None = None
    """A CSV file beside the lesson, in place of `table`."""
    columns: Columns = Columns()
    sets: dict[Split, tuple[str, ...]] = {}
    """The values of the set column that mean each set, if they are not the sets' own names."""
    checks: tuple[Id, ...] = ()
    """What the dispatch gate needs checked before it allows an action, the sensor first."""
    credit: str = ""

    @property
    def classifier(self) -> type[Classifier]:
        return CLASSIFIERS[self.model]

    @cached_property
    def dataset(self) -> Dataset:
        decimal = lru_cache(maxsize=65_536)(Decimal)  # equal measurements share their memory
        features = tuple(feature.id for feature in self.features)
        examples = tuple(
            Example(
                row["id"],
                tuple(map(decimal, values)),
                intern(row["label"]) or None,
                cast(Split, intern(row["set"])),
                row.get("object") or row["id"],
                intern(row.get("group", "")),
            )
            for row in csv.DictReader(self.table.split("\n"))
            if all(values := [row[feature] for feature in features])
        )
        return Dataset(self.model, features, tuple(label.id for label in self.labels), examples)

    @cached_property
    def left_out(self) -> tuple[str, ...]:
        """Return the ids of the rows that lack a measurement."""
        ids = (row[0] for row in csv.reader(self.table.split("\n")[1:]))
        return tuple(id for id in ids if id not in self.dataset.by_id)

    def label_name(self, label: str | None) -> str:
        return _(TIE) if label is None else self._label_names[label]

    @cached_property
    def _label_names(self) -> dict[str, str]:
        return {label.id: label.name or label.id for label in self.labels}
