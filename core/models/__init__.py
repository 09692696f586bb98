"""The table of model kinds. Each has a file here, and its namesake in `dialogue.lab.models`."""

from typing import Literal

from core.models.centre import NearestCentre
from core.models.classifier import Classifier
from core.models.neighbours import NearestNeighbours
from core.models.neurons import Neurons
from core.models.threshold import Threshold
from core.models.tree import DecisionTree

ModelKind = Literal["nearest-centre", "threshold", "nearest-neighbours", "decision-tree", "neurons"]
CLASSIFIERS: dict[str, type[Classifier]] = {
    "nearest-centre": NearestCentre,
    "threshold": Threshold,
    "nearest-neighbours": NearestNeighbours,
    "decision-tree": DecisionTree,
    "neurons": Neurons,
}
