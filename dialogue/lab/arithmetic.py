"""The working behind a model or a prediction, which is shown only under "More detail"."""

from core.evaluation import Trial
from core.examples import Point
from core.nearest_centre import NearestCentre
from core.threshold import Threshold, candidate_errors
from core.training import Model, Setup, train
from dialogue.lab.bench import Bench
from dialogue.lab.reports import FEW
from dialogue.wording import bullets, count, number, series


def training_working(bench: Bench, setup: Setup) -> str:
    model = train(bench.dataset, setup)
    match model.classifier:
        case NearestCentre(centres):
            lines = [
                f"{bench.label(label)}, {bench.data.features[column].name}: "
                f"{_sum(model, label, column)} = {number(mean)}"
                for label, centre in centres.items()
                for column, mean in zip(model.features, centre, strict=True)
            ]
            return f"Each number in a centre is a mean:\n{bullets(lines[:24])}"
        case Threshold(low=low):
            errors = candidate_errors(model.rows(), low)
            best = sorted(sorted(errors, key=errors.__getitem__)[:12])
            lines = [f"{number(value)}: {count(errors[value], 'error')}" for value in best]
            which = "each candidate" if len(best) == len(errors) else "the best candidates"
            return f"Training errors for {which}:\n{bullets(lines)}"


def prediction_working(bench: Bench, model: Model, points: dict[str, Point]) -> str:
    """Why each named point, given in the features in use, gets its prediction."""
    match model.classifier:
        case NearestCentre(centres, variances) as classifier:
            scaled = "" if set(variances) == {1} else ", divided by that feature's variance"
            lines = [
                f"{name}: "
                + series(
                    f"{number(classifier.squared_distance(point, label))} to {bench.label(label)}"
                    for label in sorted(centres, key=bench.dataset.labels.index)
                )
                for name, point in points.items()
            ]
            return (
                f"Squared distance to a centre: square the gap in each feature{scaled}, then add "
                f"up. The smallest wins.\n{bullets(lines)}"
            )
        case Threshold(value) as classifier:
            return bullets(
                f"{name}: {number(point[0])} {'<' if point[0] < value else '≥'} {number(value)}, "
                f"so {bench.label(classifier.predict(point))}"
                for name, point in points.items()
            )


def run_working(bench: Bench, trial: Trial) -> str:
    results = bench.results(trial)
    model = results.model
    shown = results.examples if results.total <= FEW else (results.wrong or results.examples)[:4]
    points = {example.id: model.point(trial.reading(example)) for example in shown}
    return (
        f"{prediction_working(bench, model, points)}\n\nThe baseline, always saying "
        f"{bench.label(model.commonest)}, gets {results.baseline}/{results.total}."
    )


def _sum(model: Model, label: str, column: int) -> str:
    values = [example.values[column] for example in model.examples if example.label == label]
    total = f"({' + '.join(map(number, values))})" if len(values) <= 5 else number(sum(values))
    return f"{total} ÷ {len(values)}"
