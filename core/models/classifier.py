"""What every kind of model can do, and what it may ask of the data."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from decimal import Decimal
from typing import ClassVar, NamedTuple, Self

from core.examples import Point

Row = tuple[Point, str]


class Settings(NamedTuple):
    """A student's choices about fitting."""

    standardised: bool = False
    threshold: Decimal | None = None


class Classifier(ABC):
    settings: ClassVar[tuple[str, ...]] = ()  # the fields of `Settings` that its fitting reads
    takes_one_feature: ClassVar[bool] = False
    needs_two_labels: ClassVar[bool] = False
    # Whether all points between two with one label get it too. A plot then asks about far fewer.
    has_convex_regions: ClassVar[bool] = False

    @classmethod
    @abstractmethod
    def fit(cls, rows: Sequence[Row], labels: Sequence[str], settings: Settings) -> Self:
        """Return the same classifier for the same rows. A label may have no rows."""

    @abstractmethod
    def predict(self, point: Point) -> str | None:
        """Return the point's label, or None for a tie."""
