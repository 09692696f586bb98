"""The table of model kinds. Each has a file here, and its namesake in `dialogue.lab.models`."""

from typing import Literal

from core.models.centre import NearestCentre
from core.models.classifier import Classifier
from core.models.threshold import Threshold

ModelKind = Literal["nearest-centre", "threshold"]
CLASSIFIERS: dict[str, type[Classifier]] = {"nearest-centre": NearestCentre, "threshold": Threshold}
