"""Describing pictures, each with its text equivalent."""

from collections import Counter
from dataclasses import replace

from core.evaluation import Trial
from core.examples import Point
from core.training import Setup, labelled
from dialogue.lab import reports
from dialogue.lab.context import LabContext
from dialogue.lab.models import explain
from dialogue.language.sentences import BOLD
from dialogue.language.wording import capital, clip, series
from dialogue.turn.replies import Picture


def examples_picture(lab: LabContext) -> Picture:
    setup = lab.state.setup
    examples = labelled(lab.dataset, setup, "training")
    if len(examples) <= reports.FEW:
        lines = [reports.example_line(lab, example, with_label=True) for example in examples]
    else:
        counts = Counter(example.label for example in examples)
        lines = [series(f"{amount} {lab.label(label)}" for label, amount in counts.items())]
    alt = _alt(f"A plot of the training {lab.data.nouns}", *lines)
    return lab.picture("examples", alt, setup=setup)


def model_picture(lab: LabContext, setup: Setup, point: Point | None = None) -> Picture:
    what = f"A plot of the training {lab.data.nouns} and the model"
    alt = _alt(what, explain(lab, setup).learned(), "Your point is marked" if point else "")
    return lab.picture("model", alt, setup=setup, point=point)


def errors_picture(lab: LabContext, setup: Setup) -> Picture:
    return lab.picture(
        "errors", _alt("A bar chart", explain(lab, setup).training_working()), setup=setup
    )


def run_picture(lab: LabContext, trial: Trial) -> Picture:
    title = capital(reports.run_title(lab, trial))
    alt = _alt(f"{title}, plotted with the model", *reports.result_lines(lab, trial))
    return lab.picture("runs", alt, trials=(_drawn(trial),), titles=(title,))


def comparison_picture(lab: LabContext, runs: dict[str, Trial]) -> Picture:
    models = [f"{name}: {explain(lab, it.model).learned()}" for name, it in runs.items()]
    alt = _alt("Two runs, on the same axes", reports.comparison_report(lab, runs), *models)
    titles = tuple(
        f"{name}: {clip(lab.conditions(trial) or 'as given', 44)}" for name, trial in runs.items()
    )
    return lab.picture("runs", alt, trials=tuple(map(_drawn, runs.values())), titles=titles)


def confusion_picture(lab: LabContext, trial: Trial) -> Picture:
    alt = _alt("A confusion table", reports.confusion_report(lab, trial))
    title = capital(reports.run_title(lab, trial))
    return lab.picture("confusion", alt, trials=(_drawn(trial),), titles=(title,))


def pipeline_picture(lab: LabContext) -> Picture:
    alt = _alt(
        "Four separate jobs",
        "Fitting: labelled examples set the model",
        "Prediction: the frozen model turns a new measurement into a proposal",
        "Evaluation: proposals are compared with known answers, giving a score",
        f"Dispatch: a proposal is acted on only once {series(lab.data.checks)} are checked; "
        "otherwise HOLD",
    )
    return lab.picture("pipeline", alt)


def _drawn(trial: Trial) -> Trial:
    """Without what makes no difference to the drawing, so that more students share a picture."""
    return replace(trial, reused=False)


def _alt(*parts: str) -> str:
    lines = (line for part in parts for line in part.replace(BOLD, "").splitlines())
    sentences = (line.replace("• ", "") for line in lines)
    return clip(" ".join(it if it.endswith((".", ":")) else f"{it}." for it in sentences), 900)
