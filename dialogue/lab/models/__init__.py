"""Each kind of model in words: the `EXPLAINER` of the file that is named like its classifier's."""

from importlib import import_module
from typing import Any

from core.models import CLASSIFIERS
from core.training import Setup, train
from dialogue.lab.context import LabContext
from dialogue.lab.models.explainer import Explainer

EXPLAINERS: dict[str, type[Explainer[Any]]] = {
    kind: import_module(classifier.__module__.replace("core.models", __name__)).EXPLAINER
    for kind, classifier in CLASSIFIERS.items()
}
MODEL_FACTS = {name for explainer in EXPLAINERS.values() for name in explainer.facts}


def explain(lab: LabContext, setup: Setup) -> Explainer[Any]:
    """Return the explainer of the model that this setup trains."""
    model = train(lab.dataset, setup)
    return EXPLAINERS[model.kind](lab, model, model.classifier)
