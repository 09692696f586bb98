"""Nearest centre, in words."""

from core.examples import Point
from core.models.centre import NearestCentre
from dialogue.lab.models.explainer import Explainer
from dialogue.language.sentences import N_, _
from dialogue.language.wording import bullets, number, series


class CentreExplainer(Explainer[NearestCentre]):
    facts = ("centre",)
    tie = N_("It is a tie: no centre is nearer than the others.")

    def learned(self) -> str:
        lab, centres, features = self.lab, self.classifier.centres, self.model.features
        if len(centres) * len(features) > 12:
            return f"It has {len(centres)} centres, one average {lab.data.noun} for each label."
        return bullets(
            f"{lab.label(label)} centre: {lab.measured(centres[label], features)}"
            for label in self._labels()
        )

    def reason(self, point: Point) -> str:
        said = self.classifier.predict(point)
        if said is None:
            return _(
                "No centre is nearer than all the others, so the model said {label}.",
                label=self.lab.label(None),
            )
        centre = self.lab.measured(self.classifier.centres[said], self.model.features)
        return _(
            "The nearest centre is {label}'s ({centre}), so the model said {label}.",
            label=self.lab.label(said),
            centre=centre,
        )

    def training_working(self) -> str:
        lines = [
            f"{self.lab.label(label)}, {self.lab.data.features[column].name}: "
            f"{self._division(label, column)} = {self.lab.number(mean)}"
            for label, centre in self.classifier.centres.items()
            for column, mean in zip(self.model.features, centre, strict=True)
        ]
        return f"Each number in a centre is a mean:\n{bullets(lines[:24])}"

    def prediction_working(self, points: dict[str, Point]) -> str:
        is_scaled = set(self.classifier.variances) != {1}
        scaling = ", divided by that feature's variance" if is_scaled else ""
        lines = (f"{name}: {self._distances(point)}" for name, point in points.items())
        return (
            f"Squared distance to a centre: square the gap in each feature{scaling}, then add "
            f"up. The smallest wins.\n{bullets(lines)}"
        )

    def _labels(self) -> list[str]:
        """Those that have a centre, in the lesson's order."""
        return [label for label in self.lab.dataset.labels if label in self.classifier.centres]

    def _distances(self, point: Point) -> str:
        lab, distance = self.lab, self.classifier.squared_distance
        return series(
            f"{lab.number(distance(point, label))} to {lab.label(label)}"
            for label in self._labels()
        )

    def _division(self, label: str, column: int) -> str:
        values = [it.values[column] for it in self.model.examples if it.label == label]
        total = f"({' + '.join(map(number, values))})" if len(values) <= 5 else number(sum(values))
        return f"{total} ÷ {len(values)}"


EXPLAINER = CentreExplainer
