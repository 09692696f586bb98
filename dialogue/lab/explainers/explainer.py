"""What the tutor can say about any trained model."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from core.examples import Point
from core.training import Classifier, Model
from dialogue.lab.context import LabContext

C = TypeVar("C", bound=Classifier)


@dataclass(frozen=True)
class Explainer(ABC, Generic[C]):
    """Points are given in the features that the model uses."""

    lab: LabContext
    model: Model
    classifier: C

    @abstractmethod
    def learned(self) -> str:
        """What the model holds, now that it is trained."""

    def fitting(self) -> str:
        """What fitting chose, for a model that has candidates to choose from."""
        return ""

    @abstractmethod
    def reason(self, point: Point) -> str:
        """Why the point gets its prediction, as the first half of a sentence."""

    @abstractmethod
    def training_working(self) -> str:
        """The arithmetic of training, which is shown under "More detail"."""

    @abstractmethod
    def prediction_working(self, points: dict[str, Point]) -> str:
        """The arithmetic behind each named point's prediction."""
