"""Saying how a model did. Every figure comes from the student's own run."""

from collections import Counter
from dataclasses import replace

from core.evaluation import Results, Trial
from core.examples import Example
from dialogue.lab.cautions import UNFAIR, cautions
from dialogue.lab.context import LabContext
from dialogue.lab.models import explain
from dialogue.language.sentences import _, ngettext, pgettext
from dialogue.language.wording import bold, bullets, capital, number, paragraphs, series

FEW = 8  # examples that can be listed one by one on a phone
_BESIDE_A_PICTURE = 4  # and fewer, where a picture shares the screen


def score(results: Results) -> str:
    return f"{results.correct}/{results.total}"


def run_title(lab: LabContext, trial: Trial) -> str:
    if trial.only:
        return _("{noun} {example}", noun=lab.data.noun, example=trial.only)
    is_of_a_group = trial.data.held_out and trial.split == "test"
    return pgettext("a run's title", "test") if is_of_a_group else lab.set_words(trial.split).name


def run_summary(lab: LabContext, trial: Trial) -> str:
    """The set and the conditions, such as "test set, A2 as Type B"."""
    return ", ".join(filter(None, [run_title(lab, trial), lab.conditions(trial)]))


def run_report(lab: LabContext, trial: Trial) -> str:
    results = lab.results(trial)
    is_crowded = _BESIDE_A_PICTURE < results.total <= FEW
    lines = [_heading(lab, trial), *result_lines(lab, trial, only_wrong=is_crowded)]
    if n := results.ties:
        lines += [ngettext("{n} tie, counted as not right.", "{n} ties, counted as not right.", n)]
    return paragraphs("\n".join(lines), *(f"⚠ {text}" for text in cautions(lab, trial).values()))


def run_outcome(lab: LabContext, trial: Trial) -> str:
    """Just the score, with any reason why the test was not a fair one."""
    unfair = (f"⚠ {text}" for caution, text in cautions(lab, trial).items() if caution in UNFAIR)
    return paragraphs(_heading(lab, trial), *unfair)


def run_working(lab: LabContext, trial: Trial) -> str:
    """The arithmetic behind a run, which is shown under "More detail"."""
    results = lab.results(trial)
    model = results.model
    shown = results.examples if results.total <= FEW else (results.wrong or results.examples)[:4]
    points = {example.id: model.point(trial.reading(example)) for example in shown}
    return paragraphs(
        explain(lab, trial.model).prediction_working(points),
        _("The baseline, always saying {label}, gets {score}.", **lab.baseline(results)),
    )


def result_lines(lab: LabContext, trial: Trial, only_wrong: bool = False) -> list[str]:
    """A line for each of a few examples, or else for each label."""
    results = lab.results(trial)
    if results.total <= FEW:
        examples = results.wrong if only_wrong else results.examples
        return [result_line(lab, trial, example) for example in examples]
    totals = Counter(example.label for example in results.examples)
    rows = ((label, results.confusion[label, label]) for label in lab.dataset.labels)
    return [
        _("• {label}: {right} of {total}", label=lab.label(label), right=right, total=totals[label])
        for label, right in rows
        if totals[label]
    ]


def confusion_report(lab: LabContext, trial: Trial) -> str:
    confusion = lab.results(trial).confusion
    rows = []
    for known in lab.dataset.labels:
        answers = [
            # Translators: how many examples the model gave this label. It is an item of {answers}.
            _("{count} called {label}", count=confusion[known, said], label=lab.label(said))
            for said in (*lab.dataset.labels, None)
            if confusion[known, said]
        ]
        if answers:
            listed = series(answers, most=4)
            rows.append(_("Really {label}: {answers}", label=lab.label(known), answers=listed))
    return bullets(rows)


def with_models_named(lab: LabContext, runs: dict[str, Trial]) -> dict[str, Trial]:
    """The runs, such that if one's conditions name its kind of model, they all do."""
    if not any(trial.model.model for trial in runs.values()):
        return runs
    return {
        name: replace(trial, model=replace(trial.model, model=trial.model.model or lab.data.model))
        for name, trial in runs.items()
    }


def named_score(lab: LabContext, name: str, trial: Trial) -> str:
    return f"{bold(name)}: {score(lab.results(trial))} ({run_summary(lab, trial)})"


def comparison_report(lab: LabContext, runs: dict[str, Trial]) -> str:
    """Two runs, each under its name, and the predictions that differ."""
    before, after = map(lab.results, runs.values())
    lines = [named_score(lab, name, trial) for name, trial in with_models_named(lab, runs).items()]
    changed = after.changed_from(before)
    if before.predictions.keys() != after.predictions.keys():
        care = _("They tested different {nouns}, so compare the scores with care.", **lab.nouns)
        lines.append(care)
    elif not changed:
        lines.append(_("Every prediction is the same."))
    if len(changed) > FEW:
        lines.append(ngettext("{n} prediction changed.", "{n} predictions changed.", len(changed)))
    else:
        for id in changed:
            was, now = (lab.label(results.predictions[id]) for results in (before, after))
            lines.append(_("{example} went from {was} to {now}.", example=id, was=was, now=now))
    return "\n".join(lines)


def example_line(lab: LabContext, example: Example, with_label: bool) -> str:
    shown = lab.features[:4]
    line = f"{example.id}: {lab.measured([example.values[column] for column in shown], shown)}"
    label = lab.label(example.label) if example.label else _("no label")
    return f"{line} → {label}" if with_label else line


def _heading(lab: LabContext, trial: Trial) -> str:
    title, conditions = capital(run_title(lab, trial)), lab.conditions(trial)
    heading = _("**{set}: {score} right**", set=title, score=score(lab.results(trial)))
    return f"{heading} ({conditions})" if conditions else heading


def result_line(lab: LabContext, trial: Trial, example: Example) -> str:
    said = lab.results(trial).predictions[example.id]
    mark = "✓" if said == example.label else "✗" if said else "?"
    name = example.id
    if shift := trial.shift:
        true, read = example.values[shift.feature], trial.reading(example)[shift.feature]
        # Translators: a true measurement, and what a faulty sensor gives for it.
        name += " " + _("({true} reads {read})", true=number(true), read=number(read))
    labels = {"predicted": lab.label(said), "label": lab.label(example.label)}
    return f"{mark} " + _("{example}: said {predicted}, really {label}", example=name, **labels)
