"""What the tutor can say about any trained model."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from core.examples import Point
from core.models.classifier import Classifier
from core.training import Model
from dialogue.lab.context import LabContext
from dialogue.language.sentences import N_

C = TypeVar("C", bound=Classifier)


@dataclass(frozen=True)
class Explainer(ABC, Generic[C]):
    """Points are given in the features that the model uses."""

    facts: ClassVar[tuple[str, ...]] = ()
    has_error_chart: ClassVar[bool] = False
    tie: ClassVar[str] = N_("It is a tie.")
    one_feature_only: ClassVar[str] = N_("This model uses just one feature. Choose one.")

    lab: LabContext
    model: Model
    classifier: C

    @abstractmethod
    def learned(self) -> str:
        """What the model holds, now that it is trained."""

    def fitting(self) -> str:
        """What fitting chose, for a model that has candidates to choose from."""
        return ""

    def is_named_by(self, numbers: Collection[object]) -> bool:
        """Return whether a student who types these numbers means this model."""
        return False

    @abstractmethod
    def reason(self, point: Point) -> str:
        """Why the point gets its prediction, as the first half of a sentence."""

    @abstractmethod
    def training_working(self) -> str:
        """The arithmetic of training, which is shown under "More detail"."""

    @abstractmethod
    def prediction_working(self, points: dict[str, Point]) -> str:
        """The arithmetic behind each named point's prediction."""
