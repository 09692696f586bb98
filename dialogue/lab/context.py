"""A lesson's data with one student's lab, and how to put its parts into words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Any

from core.evaluation import Results, Shift, Trial, evaluate
from core.examples import Dataset, Example, Split
from core.lab import LabState, Untrained
from core.training import Model, Setup, arrange, features_in_use, labelled, train
from dialogue.language.wording import count, decimal, number, series, signed
from dialogue.lessons.schema.data import Data
from dialogue.lessons.schema.lesson import Lesson
from dialogue.turn.replies import Picture, PictureKind

_BY_HAND = 24  # examples


class Refusal(Exception):
    """A command cannot be done. The text tells the student why, and what to do instead."""


@dataclass(frozen=True, slots=True)
class Effect:
    """What a command did."""

    lab: LabState
    text: str
    picture: Picture | None = None
    trial: Trial | None = None  # the test that it ran
    detail: str = ""  # what to give `/detail` for the arithmetic
    brief: str = ""  # what is worth saying of it in the middle of a script


@dataclass(frozen=True, slots=True)
class LabContext:
    lesson: Lesson
    state: LabState

    @property
    def data(self) -> Data:
        return self.lesson.data

    @property
    def dataset(self) -> Dataset:
        return self.lesson.data.dataset

    @property
    def examples(self) -> tuple[Example, ...]:
        return arrange(self.dataset, self.state.setup)

    @property
    def trained(self) -> Setup:
        if self.state.trained is None:
            raise Untrained
        return self.state.trained

    @property
    def model(self) -> Model:
        return train(self.dataset, self.trained)

    @property
    def features(self) -> tuple[int, ...]:
        """Those that the model looks at, or will once it is trained."""
        return features_in_use(self.dataset, self.state.trained or self.state.setup)

    def has(self, split: Split) -> bool:
        return bool(labelled(self.dataset, self.state.setup, split))

    def results(self, trial: Trial) -> Results:
        return evaluate(self.dataset, trial)

    def picture(self, kind: PictureKind, alt: str, **what: Any) -> Picture:
        return Picture(self.lesson.version, kind, alt, **what)

    def count(self, amount: int) -> str:
        return count(amount, self.data.noun, self.data.nouns)

    def number(self, value: Decimal | Fraction | int) -> str:
        """A small fraction suits only a few whole numbers, which could be worked on by hand."""
        is_simple = len(self.dataset.examples) <= _BY_HAND and self.dataset.has_whole_numbers
        return number(value) if is_simple else decimal(value)

    def label(self, label: str | None) -> str:
        return self.data.label_name(label)

    def set_name(self, split: Split) -> str:
        if split == "spare":
            return "spare pile"
        has_validation = bool(labelled(self.dataset, Setup(), "validation"))
        return "final test" if split == "test" and has_validation else f"{split} set"

    def feature_names(self, features: Iterable[int]) -> str:
        return series(self.data.features[index].name for index in features)

    def measured(self, values: Sequence[Decimal | Fraction], features: Iterable[int]) -> str:
        """For example "edge teeth 0, length 2 cm"."""
        named = (self.data.features[index] for index in features)
        pairs = zip(named, values, strict=True)
        return ", ".join(f"{it.name} {self.number(value)} {it.unit}".strip() for it, value in pairs)

    def shift_name(self, shift: Shift) -> str:
        feature = self.data.features[shift.feature]
        return f"{feature.name} reads {signed(shift.amount)} {feature.unit}".strip()

    def changes(self, setup: Setup) -> list[str]:
        """How a setup differs from the data as given, a few words for each difference."""
        added = [edit.id for edit in setup.edits if edit.id not in self.dataset.by_id]
        changes = [
            change
            for edit in setup.edits
            if edit.id not in added
            for change in self._edit_names(self.dataset.by_id[edit.id], edit)
        ]
        if added:
            changes.append(f"{added[0] if len(added) == 1 else self.count(len(added))} added")
        if setup.features:
            changes.append(self.feature_names(setup.features))
        if setup.standardised:
            changes.append("standardised")
        if setup.threshold is not None:
            changes.append(f"threshold {number(setup.threshold)} set by hand")
        if setup.held_out:
            changes.append(f"{setup.held_out} held out")
        return changes

    def conditions(self, trial: Trial) -> str:
        """What a run's score depends on, beyond its set. Empty for the data as given."""
        tested = [edit for edit in trial.data.edits if edit.split == trial.split != "training"]
        edits = {edit.id: edit for edit in (*trial.model.edits, *tested)}
        conditions = self.changes(replace(trial.model, edits=tuple(edits.values())))
        if len(conditions) > 5:
            conditions[4:] = [f"{len(conditions) - 4} more changes"]
        if trial.shift:
            conditions.append(self.shift_name(trial.shift))
        return ", ".join(conditions)

    def _edit_names(self, given: Example, edit: Example) -> Iterable[str]:
        if edit.label != given.label:
            yield f"{edit.id} " + (f"as {self.label(edit.label)}" if edit.label else "unlabelled")
        if edit.split != given.split:
            yield f"{edit.id} in the {self.set_name(edit.split)}"
