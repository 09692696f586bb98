"""A threshold, in words."""

from collections.abc import Collection
from decimal import Decimal

from core.examples import Point
from core.models.threshold import Threshold, candidate_errors
from dialogue.lab.models.explainer import Explainer
from dialogue.language.sentences import N_, _
from dialogue.language.wording import bold, bullets, count, number, series


class ThresholdExplainer(Explainer[Threshold]):
    facts = ("threshold",)
    has_error_chart = True
    one_feature_only = N_("A threshold uses just one feature. Choose one.")

    def is_named_by(self, numbers: Collection[object]) -> bool:
        return self.classifier.value in numbers

    def learned(self) -> str:
        rule, label = self.classifier, self.lab.label
        return (
            f"The threshold is {bold(number(rule.value))}. Below it the model says "
            f"{label(rule.low)}; at or above it, {label(rule.high)}."
        )

    def fitting(self) -> str:
        errors = self._errors()
        fewest = min(errors.values())
        best, *tied = (number(value) for value, wrong in errors.items() if wrong == fewest)
        found = f"Fitting picks the threshold {bold(best)}, with {count(fewest, 'training error')}."
        if tied:
            return f"{found} It ties with {series(tied, most=3)}, and the lowest is taken."
        return found

    def reason(self, point: Point) -> str:
        value, label = self.classifier.value, self.lab.label(self.classifier.predict(point))
        gaps = {"value": number(value), "label": label}
        if point[0] < value:
            return _("That is below {value}, so the model said {label}.", **gaps)
        return _("That is not below {value}, so the model said {label}.", **gaps)

    def training_working(self) -> str:
        errors = self._errors()
        best = sorted(sorted(errors, key=errors.__getitem__)[:12])
        lines = [f"{number(value)}: {count(errors[value], 'error')}" for value in best]
        which = "each candidate" if len(best) == len(errors) else "the best candidates"
        return f"Training errors for {which}:\n{bullets(lines)}"

    def prediction_working(self, points: dict[str, Point]) -> str:
        value = self.classifier.value
        return bullets(
            f"{name}: {number(point[0])} {'<' if point[0] < value else '≥'} {number(value)}, "
            f"so {self.lab.label(self.classifier.predict(point))}"
            for name, point in points.items()
        )

    def _errors(self) -> dict[Decimal, int]:
        return candidate_errors(self.model.rows(), self.classifier.low)


EXPLAINER = ThresholdExplainer
