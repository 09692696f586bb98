"""What each lab command does, and what the tutor says about it."""

from dataclasses import replace
from decimal import Decimal
from itertools import count
from typing import Any

from core.evaluation import Shift, Trial
from core.examples import Example, Point, Split
from core.gate import decide
from core.lab import LabState
from core.training import EmptyLabels, empty_labels, labelled
from dialogue.lab import pictures, reports
from dialogue.lab.cautions import STALE_RUN, empty_label_warning, placement_warning, stale_warning
from dialogue.lab.context import Effect, LabContext, Refusal
from dialogue.lab.models import EXPLAINERS, explain
from dialogue.language.sentences import _
from dialogue.language.wording import bold, number, paragraphs, series

MAX_EDITS = 200  # changed and added examples, all of which are stored at every turn


def train(lab: LabContext, threshold: Decimal | None = None) -> Effect:
    try:
        lab_state = lab.state.train(lab.dataset, threshold)
    except EmptyLabels as empty:
        raise Refusal(f"I can't train. {empty_label_warning(lab, empty.labels)}") from None
    setup = lab_state.setup
    explainer = explain(lab, setup)
    model = explainer.learned()
    picture = pictures.model_picture(lab, setup)
    if threshold is not None:
        return Effect(lab_state, model, picture, detail="model", brief=model)
    trained = f"Trained on {lab.count(len(labelled(lab.dataset, setup, 'training')))}."
    fitting = explainer.fitting()
    lines = [bold(trained), fitting or model]
    if left := [it.id for it in lab.examples if it.split == "training" and it.label is None]:
        lines.append(f"Left out, with no label: {series(left)}.")
    return Effect(lab_state, "\n".join(lines), picture, detail="model", brief=fitting or trained)


def test(lab: LabContext, split: Split = "test") -> Effect:
    trial = lab.state.trial(split)
    if not lab.has(split):
        raise Refusal(
            f"The {lab.set_name(split)} has no labelled {lab.data.nouns}. Move or add one."
        )
    return _tested(lab, lab.state.test(split), trial)


def validate(lab: LabContext) -> Effect:
    return test(lab, "validation")


def nudge(lab: LabContext, example: Example, amount: Decimal) -> Effect:
    """Test one example with a faulty reading of the model's first feature."""
    shift = Shift(lab.model.features[0], amount)
    if example.label is None:
        raise Refusal(f"{example.id} has no label to check the model against. Pick another.")
    trial = replace(lab.state.trial(example.split), shift=shift, only=example.id)
    return _tested(lab, lab.state, trial)


def try_point(lab: LabContext, *point: Decimal) -> Effect:
    model = lab.model
    said = model.classifier.predict(point)
    text = f"For {lab.measured(point, model.features)}, the model says {bold(lab.label(said))}."
    if said is None:
        text += " " + _(explain(lab, lab.trained).tie)
    picture = pictures.model_picture(lab, lab.trained, point)
    detail = " ".join(f"{value:f}" for value in point)
    return Effect(lab.state, paragraphs(text, stale_warning(lab)), picture, detail=detail)


def confusion(lab: LabContext) -> Effect:
    trial = lab.state.latest
    if trial is None:
        raise Refusal("A confusion table sorts a test's results. Test a model first.")
    warning = stale_warning(lab) if trial.model == lab.state.trained else STALE_RUN
    return confusion_of(lab, trial, warning)


def confusion_of(lab: LabContext, trial: Trial, warning: str) -> Effect:
    heading = bold(f"Where the answers went ({reports.run_summary(lab, trial)})")
    text = paragraphs(f"{heading}\n{reports.confusion_report(lab, trial)}", warning)
    return Effect(lab.state, text, pictures.confusion_picture(lab, trial))


def relabel(lab: LabContext, example: Example, label: str) -> Effect:
    name = lab.label(label)
    if example.label == label:
        return Effect(lab.state, f"{example.id} is already labelled {name}, so nothing changes.")
    return _edit(lab, f"{example.id} is now labelled {bold(name)}.", _labelled(lab, example, label))


def unlabel(lab: LabContext, example: Example) -> Effect:
    text = f"{example.id} now has no label, so it is left out of training and scores."
    return _edit(lab, text, _labelled(lab, example, None))


def move(lab: LabContext, example: Example, split: Split) -> Effect:
    if lab.state.setup.held_out:
        raise Refusal("While a group is held out, it decides the sets. Undo that first.")
    text = f"{example.id} is now in the {lab.set_name(split)}."
    return _edit(lab, text, replace(example, split=split))


def add(lab: LabContext, values: Point, label: str, split: Split = "training") -> Effect:
    id, held_out = _free_id(lab, "New"), lab.state.setup.held_out
    if held_out and split == "validation":
        raise Refusal(f"While {held_out} is held out there is no validation set. Undo that first.")
    # A group that is held out is the whole test, so an example joins the test by joining it.
    group = held_out if held_out and split == "test" else ""
    text = (
        f"Added {id} to the {'test set' if group else lab.set_name(split)}: "
        f"{lab.measured(values, range(len(values)))}, labelled {lab.label(label)}."
    )
    return _edit(lab, text, Example(id, values, label, split, object=id, group=group))


def duplicate(lab: LabContext) -> Effect:
    originals = labelled(lab.dataset, lab.state.setup, "training")
    _require_room(lab, len(originals))
    copies = [replace(example, id=_free_id(lab, f"{example.id}-copy")) for example in originals]
    total = lab.count(2 * len(copies))
    return _edit(lab, f"Every training row now has a copy, so it lists {total}.", *copies)


def restore(lab: LabContext, example: Example | None = None) -> Effect:
    if example is None:
        lab_state = lab.state.restore()
        done = "nothing needs restoring" if lab_state == lab.state else "your runs are kept"
        return Effect(lab_state, f"The data is as it was given, and {done}.")
    edits = tuple(edit for edit in lab.state.setup.edits if edit.id != example.id)
    given = lab.dataset.by_id.get(example.id)
    text = (
        f"Restored {reports.example_line(lab, given, True)}." if given else f"Removed {example.id}."
    )
    return _choose(lab, text, edits=edits)


def features(lab: LabContext, chosen: tuple[int, ...]) -> Effect:
    if lab.data.classifier.takes_one_feature and len(chosen) > 1:
        raise Refusal(_(EXPLAINERS[lab.data.model].one_feature_only))
    return _choose(lab, f"Features: {bold(lab.feature_names(chosen))}.", features=chosen)


def standardise(lab: LabContext, on: bool = True) -> Effect:
    text = (
        f"Features are now standardised, using the training {lab.data.nouns} alone."
        if on
        else "Features now keep their own units."
    )
    return _choose(lab, text, standardised=on)


def hold_out(lab: LabContext, group: str) -> Effect:
    text = f"All {lab.data.nouns} from {group} are now the test, and the rest are for training."
    return _choose(lab, text, held_out=group)


def shift(lab: LabContext, feature: int, amount: Decimal) -> Effect:
    lab_state = lab.state.shifted(Shift(feature, amount))
    if lab_state.shift is None:
        return Effect(lab_state, "Every measurement now reads true.")
    text = f"In tests, {lab.shift_name(lab_state.shift)} now. The model is unchanged."
    if feature not in lab.features:
        text += " It does not use that feature, so no prediction will change."
    return Effect(lab_state, text)


def check(lab: LabContext, name: str) -> Effect:
    if lab.state.shift and name == lab.data.checks[0]:
        problem = lab.shift_name(lab.state.shift)
        raise Refusal(f"The {name} check fails: {problem}. Set the shift to 0, then check again.")
    checked = tuple(sorted({*lab.state.checked, name}))
    return Effect(replace(lab.state, checked=checked), f"The {name} is checked.")


def dispatch(lab: LabContext, example: Example) -> Effect:
    model = lab.model
    reading = lab.state.trial(example.split).reading(example)
    decision = decide(model.predict(reading), lab.data.checks, lab.state.checked)
    if decision.allowed:
        verdict = f"{bold('Dispatch allowed')}, in this simulation: every check is made."
    elif decision.unchecked:
        verdict = f"{bold('HOLD')}. Not checked: {series(decision.unchecked)}."
    else:
        verdict = f"{bold('HOLD')}. A person has to settle a tie."
    text = (
        f"{example.id} reads {series(map(number, model.point(reading)))}, so the model proposes "
        f"{lab.label(decision.proposal)}.\nThe gate says: {verdict}"
    )
    return Effect(lab.state, paragraphs(text, stale_warning(lab)))


def _tested(lab: LabContext, lab_state: LabState, trial: Trial) -> Effect:
    picture, brief = pictures.run_picture(lab, trial), reports.run_outcome(lab, trial)
    return Effect(lab_state, reports.run_report(lab, trial), picture, trial, "run", brief)


def _labelled(lab: LabContext, example: Example, label: str | None) -> Example:
    """With this label, and in its own set, wherever holding a group out has put it for now."""
    edits = {edit.id: edit for edit in lab.state.setup.edits}
    return replace(edits.get(example.id) or lab.dataset.by_id[example.id], label=label)


def _edit(lab: LabContext, text: str, *examples: Example) -> Effect:
    edited = {edit.id for edit in lab.state.setup.edits}
    _require_room(lab, sum(example.id not in edited for example in examples))
    after = LabContext(lab.lesson, lab.state.edit(lab.dataset, *examples))
    empty = empty_labels(lab.dataset, after.state.setup)
    notes = [
        placement_warning(after, examples[0]),
        f"⚠ {empty_label_warning(lab, empty)}" if empty else "",
    ]
    return Effect(after.state, "\n\n".join(filter(None, [text, *notes])))


def _choose(lab: LabContext, text: str, **choices: Any) -> Effect:
    return Effect(lab.state.choose(replace(lab.state.setup, **choices)), text)


def _free_id(lab: LabContext, stem: str) -> str:
    taken = {edit.id for edit in lab.state.setup.edits}
    names = (f"{stem}{n}" for n in count(1))
    return next(id for id in names if id not in taken and id not in lab.dataset.by_id)


def _require_room(lab: LabContext, more: int) -> None:
    if len(lab.state.setup.edits) + more > MAX_EDITS:
        raise Refusal(f"A lab holds up to {MAX_EDITS} changed or added rows, and that needs more.")
