"""Each classifier in words. A new one needs its `Explainer` and a case here."""

from typing import Any

from core.models.centre import NearestCentre
from core.models.threshold import Threshold
from core.training import Setup, train
from dialogue.lab.context import LabContext
from dialogue.lab.explainers.explainer import Explainer
from dialogue.lab.explainers.nearest_centre import CentreExplainer
from dialogue.lab.explainers.threshold import ThresholdExplainer


def explain(lab: LabContext, setup: Setup) -> Explainer[Any]:
    """For the model that this setup trains."""
    model = train(lab.dataset, setup)
    match model.classifier:
        case NearestCentre():
            return CentreExplainer(lab, model, model.classifier)
        case Threshold():
            return ThresholdExplainer(lab, model, model.classifier)
