"""Saying how a model did. Every figure comes from the student's own run."""

from collections import Counter

from core.evaluation import Results, Trial
from core.examples import Example
from dialogue.lab.cautions import UNFAIR, cautions
from dialogue.lab.context import LabContext
from dialogue.lab.models import explain
from dialogue.language.wording import bold, bullets, capital, count, number, paragraphs, series

FEW = 8  # examples that can be listed one by one on a phone
_BESIDE_A_PICTURE = 4  # and fewer, where a picture shares the screen


def score(results: Results) -> str:
    return f"{results.correct}/{results.total}"


def run_title(lab: LabContext, trial: Trial) -> str:
    if trial.only:
        return f"{lab.data.noun} {trial.only}"
    return "test" if trial.data.held_out and trial.split == "test" else lab.set_name(trial.split)


def run_summary(lab: LabContext, trial: Trial) -> str:
    """For example "test set, A2 as Type B"."""
    return ", ".join(filter(None, [run_title(lab, trial), lab.conditions(trial)]))


def run_report(lab: LabContext, trial: Trial) -> str:
    results = lab.results(trial)
    lines = [_heading(lab, trial)]
    if _BESIDE_A_PICTURE < results.total <= FEW:
        lines += [_result(lab, trial, example) for example in results.wrong]
    else:
        lines += result_lines(lab, trial)
    if ties := results.ties:
        lines.append(f"{count(ties, 'tie')}, counted as not right.")
    return paragraphs("\n".join(lines), *(f"⚠ {it}" for it in cautions(lab, trial).values()))


def run_outcome(lab: LabContext, trial: Trial) -> str:
    """Just the score, with any reason why the test was not a fair one."""
    unfair = (f"⚠ {it}" for kind, it in cautions(lab, trial).items() if kind in UNFAIR)
    return paragraphs(_heading(lab, trial), *unfair)


def run_working(lab: LabContext, trial: Trial) -> str:
    """The arithmetic behind a run, which is shown under "More detail"."""
    results = lab.results(trial)
    model = results.model
    shown = results.examples if results.total <= FEW else (results.wrong or results.examples)[:4]
    points = {example.id: model.point(trial.reading(example)) for example in shown}
    return (
        f"{explain(lab, trial.model).prediction_working(points)}\n\nThe baseline, always saying "
        f"{lab.label(model.commonest)}, gets {results.baseline}/{results.total}."
    )


def result_lines(lab: LabContext, trial: Trial) -> list[str]:
    results = lab.results(trial)
    if results.total <= FEW:
        return [_result(lab, trial, example) for example in results.examples]
    totals = Counter(example.label for example in results.examples)
    return [
        f"• {lab.label(label)}: {results.confusion[label, label]} of {totals[label]}"
        for label in lab.dataset.labels
        if totals[label]
    ]


def confusion_report(lab: LabContext, trial: Trial) -> str:
    confusion = lab.results(trial).confusion
    rows = []
    for known in lab.dataset.labels:
        answers = [
            f"{confusion[known, said]} called {lab.label(said)}"
            for said in (*lab.dataset.labels, None)
            if confusion[known, said]
        ]
        if answers:
            rows.append(f"Really {lab.label(known)}: {series(answers, most=4)}")
    return bullets(rows)


def comparison_report(lab: LabContext, runs: dict[str, Trial]) -> str:
    """Two runs, each under its name, and the predictions that differ."""
    before, after = map(lab.results, runs.values())
    lines = [
        f"{bold(name)}: {score(lab.results(trial))} ({run_summary(lab, trial)})"
        for name, trial in runs.items()
    ]
    changed = after.changed_from(before)
    if before.predictions.keys() != after.predictions.keys():
        lines.append(f"They tested different {lab.data.nouns}, so compare the scores with care.")
    elif not changed:
        lines.append("Every prediction is the same.")
    if len(changed) > FEW:
        lines.append(f"{len(changed):,} predictions changed.")
    else:
        for id in changed:
            was, now = (lab.label(results.predictions[id]) for results in (before, after))
            lines.append(f"{id} went from {was} to {now}.")
    return "\n".join(lines)


def example_line(lab: LabContext, example: Example, with_label: bool) -> str:
    shown = lab.features[:4]
    line = f"{example.id}: {lab.measured([example.values[i] for i in shown], shown)}"
    if not with_label:
        return line
    return f"{line} → {lab.label(example.label) if example.label else 'no label'}"


def _heading(lab: LabContext, trial: Trial) -> str:
    heading = bold(f"{capital(run_title(lab, trial))}: {score(lab.results(trial))} right")
    conditions = lab.conditions(trial)
    return f"{heading} ({conditions})" if conditions else heading


def _result(lab: LabContext, trial: Trial, example: Example) -> str:
    said = lab.results(trial).predictions[example.id]
    mark = "✓" if said == example.label else "✗" if said else "?"
    name = example.id
    if trial.shift:
        column = trial.shift.feature
        name += (
            f" ({number(example.values[column])} reads {number(trial.reading(example)[column])})"
        )
    return f"{mark} {name}: said {lab.label(said)}, really {lab.label(example.label)}"
