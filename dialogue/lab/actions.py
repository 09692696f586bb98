"""What each lab command does, and what the tutor says about it."""

from dataclasses import replace
from decimal import Decimal
from itertools import count
from typing import Any

from core.evaluation import Shift, Trial
from core.examples import Example, Point, Split
from core.gate import decide
from core.lab import Lab
from core.training import EmptyLabels, empty_labels, labelled
from dialogue.lab import pictures, reports
from dialogue.lab.cautions import STALE_RUN, empty_label_warning, placement_warning, stale_warning
from dialogue.lab.context import Bench, Effect, Refusal
from dialogue.lab.explainers import explain
from dialogue.language.wording import bold, number, paragraphs, series

MAX_EDITS = 200  # changed and added examples, all of which are stored at every turn


def train(bench: Bench, threshold: Decimal | None = None) -> Effect:
    try:
        lab = bench.lab.train(bench.dataset, threshold)
    except EmptyLabels as empty:
        raise Refusal(f"I can't train. {empty_label_warning(bench, empty.labels)}") from None
    setup = lab.setup
    explainer = explain(bench, setup)
    model = explainer.learned()
    picture = pictures.model_picture(bench, setup)
    if threshold is not None:
        return Effect(lab, model, picture, detail="model", brief=model)
    trained = f"Trained on {bench.count(len(labelled(bench.dataset, setup, 'training')))}."
    fitting = explainer.fitting()
    lines = [bold(trained), fitting or model]
    if left := [it.id for it in bench.examples if it.split == "training" and it.label is None]:
        lines.append(f"Left out, with no label: {series(left)}.")
    return Effect(lab, "\n".join(lines), picture, detail="model", brief=fitting or trained)


def test(bench: Bench, split: Split = "test") -> Effect:
    trial = bench.lab.trial(split)
    if not bench.has(split):
        raise Refusal(
            f"The {bench.set_name(split)} has no labelled {bench.data.nouns}. Move or add one."
        )
    return _tested(bench, bench.lab.test(split), trial)


def validate(bench: Bench) -> Effect:
    return test(bench, "validation")


def nudge(bench: Bench, example: Example, amount: Decimal) -> Effect:
    """Test one example with a faulty reading of the model's first feature."""
    shift = Shift(bench.model.features[0], amount)
    if example.label is None:
        raise Refusal(f"{example.id} has no label to check the model against. Pick another.")
    trial = replace(bench.lab.trial(example.split), shift=shift, only=example.id)
    return _tested(bench, bench.lab, trial)


def try_point(bench: Bench, *point: Decimal) -> Effect:
    model = bench.model
    said = model.classifier.predict(point)
    text = f"For {bench.measured(point, model.features)}, the model says {bold(bench.label(said))}."
    if said is None:
        text += " It is a tie: no centre is nearer than the others."
    picture = pictures.model_picture(bench, bench.trained, point)
    detail = " ".join(f"{value:f}" for value in point)
    return Effect(bench.lab, paragraphs(text, stale_warning(bench)), picture, detail=detail)


def confusion(bench: Bench) -> Effect:
    trial = bench.lab.latest
    if trial is None:
        raise Refusal("A confusion table sorts a test's results. Test a model first.")
    warning = stale_warning(bench) if trial.model == bench.lab.trained else STALE_RUN
    return confusion_of(bench, trial, warning)


def confusion_of(bench: Bench, trial: Trial, warning: str) -> Effect:
    heading = bold(f"Where the answers went ({reports.run_summary(bench, trial)})")
    text = paragraphs(f"{heading}\n{reports.confusion_report(bench, trial)}", warning)
    return Effect(bench.lab, text, pictures.confusion_picture(bench, trial))


def relabel(bench: Bench, example: Example, label: str) -> Effect:
    name = bench.label(label)
    if example.label == label:
        return Effect(bench.lab, f"{example.id} is already labelled {name}, so nothing changes.")
    return _edit(
        bench, f"{example.id} is now labelled {bold(name)}.", _labelled(bench, example, label)
    )


def unlabel(bench: Bench, example: Example) -> Effect:
    text = f"{example.id} now has no label, so it is left out of training and scores."
    return _edit(bench, text, _labelled(bench, example, None))


def move(bench: Bench, example: Example, split: Split) -> Effect:
    if bench.lab.setup.held_out:
        raise Refusal("While a group is held out, it decides the sets. Undo that first.")
    text = f"{example.id} is now in the {bench.set_name(split)}."
    return _edit(bench, text, replace(example, split=split))


def add(bench: Bench, values: Point, label: str, split: Split = "training") -> Effect:
    id, held_out = _free_id(bench, "New"), bench.lab.setup.held_out
    if held_out and split == "validation":
        raise Refusal(f"While {held_out} is held out there is no validation set. Undo that first.")
    # A group that is held out is the whole test, so an example joins the test by joining it.
    group = held_out if held_out and split == "test" else ""
    text = (
        f"Added {id} to the {'test set' if group else bench.set_name(split)}: "
        f"{bench.measured(values, range(len(values)))}, labelled {bench.label(label)}."
    )
    return _edit(bench, text, Example(id, values, label, split, object=id, group=group))


def duplicate(bench: Bench) -> Effect:
    originals = labelled(bench.dataset, bench.lab.setup, "training")
    _require_room(bench, len(originals))
    copies = [replace(example, id=_free_id(bench, f"{example.id}-copy")) for example in originals]
    total = bench.count(2 * len(copies))
    return _edit(bench, f"Every training row now has a copy, so it lists {total}.", *copies)


def restore(bench: Bench, example: Example | None = None) -> Effect:
    if example is None:
        lab = bench.lab.restore()
        done = "nothing needs restoring" if lab == bench.lab else "your runs are kept"
        return Effect(lab, f"The data is as it was given, and {done}.")
    edits = tuple(edit for edit in bench.lab.setup.edits if edit.id != example.id)
    given = bench.dataset.by_id.get(example.id)
    text = (
        f"Restored {reports.example_line(bench, given, True)}."
        if given
        else f"Removed {example.id}."
    )
    return _choose(bench, text, edits=edits)


def features(bench: Bench, chosen: tuple[int, ...]) -> Effect:
    if bench.dataset.takes_one_feature and len(chosen) > 1:
        raise Refusal("A threshold uses just one feature. Choose one.")
    return _choose(bench, f"Features: {bold(bench.feature_names(chosen))}.", features=chosen)


def standardise(bench: Bench, on: bool = True) -> Effect:
    text = (
        f"Features are now standardised, using the training {bench.data.nouns} alone."
        if on
        else "Features now keep their own units."
    )
    return _choose(bench, text, standardised=on)


def hold_out(bench: Bench, group: str) -> Effect:
    text = f"All {bench.data.nouns} from {group} are now the test, and the rest are for training."
    return _choose(bench, text, held_out=group)


def shift(bench: Bench, feature: int, amount: Decimal) -> Effect:
    lab = bench.lab.shifted(Shift(feature, amount))
    if lab.shift is None:
        return Effect(lab, "Every measurement now reads true.")
    text = f"In tests, {bench.shift_name(lab.shift)} now. The model is unchanged."
    if feature not in bench.features:
        text += " It does not use that feature, so no prediction will change."
    return Effect(lab, text)


def check(bench: Bench, name: str) -> Effect:
    if bench.lab.shift and name == bench.data.checks[0]:
        problem = bench.shift_name(bench.lab.shift)
        raise Refusal(f"The {name} check fails: {problem}. Set the shift to 0, then check again.")
    checked = tuple(sorted({*bench.lab.checked, name}))
    return Effect(replace(bench.lab, checked=checked), f"The {name} is checked.")


def dispatch(bench: Bench, example: Example) -> Effect:
    model = bench.model
    reading = bench.lab.trial(example.split).reading(example)
    decision = decide(model.predict(reading), bench.data.checks, bench.lab.checked)
    if decision.allowed:
        verdict = f"{bold('Dispatch allowed')}, in this simulation: every check is made."
    elif decision.unchecked:
        verdict = f"{bold('HOLD')}. Not checked: {series(decision.unchecked)}."
    else:
        verdict = f"{bold('HOLD')}. A person has to settle a tie."
    text = (
        f"{example.id} reads {series(map(number, model.point(reading)))}, so the model proposes "
        f"{bench.label(decision.proposal)}.\nThe gate says: {verdict}"
    )
    return Effect(bench.lab, paragraphs(text, stale_warning(bench)))


def _tested(bench: Bench, lab: Lab, trial: Trial) -> Effect:
    picture, brief = pictures.run_picture(bench, trial), reports.run_outcome(bench, trial)
    return Effect(lab, reports.run_report(bench, trial), picture, trial, "run", brief)


def _labelled(bench: Bench, example: Example, label: str | None) -> Example:
    """With this label, and in its own set, wherever holding a group out has put it for now."""
    edits = {edit.id: edit for edit in bench.lab.setup.edits}
    return replace(edits.get(example.id) or bench.dataset.by_id[example.id], label=label)


def _edit(bench: Bench, text: str, *examples: Example) -> Effect:
    edited = {edit.id for edit in bench.lab.setup.edits}
    _require_room(bench, sum(example.id not in edited for example in examples))
    after = Bench(bench.lesson, bench.lab.edit(bench.dataset, *examples))
    empty = empty_labels(bench.dataset, after.lab.setup)
    notes = [
        placement_warning(after, examples[0]),
        f"⚠ {empty_label_warning(bench, empty)}" if empty else "",
    ]
    return Effect(after.lab, "\n\n".join(filter(None, [text, *notes])))


def _choose(bench: Bench, text: str, **choices: Any) -> Effect:
    return Effect(bench.lab.choose(replace(bench.lab.setup, **choices)), text)


def _free_id(bench: Bench, stem: str) -> str:
    taken = {edit.id for edit in bench.lab.setup.edits}
    names = (f"{stem}{n}" for n in count(1))
    return next(id for id in names if id not in taken and id not in bench.dataset.by_id)


def _require_room(bench: Bench, more: int) -> None:
    if len(bench.lab.setup.edits) + more > MAX_EDITS:
        raise Refusal(f"A lab holds up to {MAX_EDITS} changed or added rows, and that needs more.")
