"""What each lab command does, and what the tutor says about it."""

from dataclasses import replace
from decimal import Decimal
from itertools import count
from typing import Any

from core.evaluation import Shift, Trial
from core.examples import Example, Point, Split
from core.gate import decide
from core.lab import LabState
from core.training import EmptyLabels, empty_labels, kind_of, labelled
from dialogue.lab import pictures, reports
from dialogue.lab.cautions import empty_label_warning, leak_warning, run_warning, stale_warning
from dialogue.lab.context import Effect, LabContext, Refusal
from dialogue.lab.models import EXPLAINERS, explain
from dialogue.language.sentences import _, ngettext
from dialogue.language.wording import bold, capital, number, paragraphs, series

MAX_EDITS = 200  # changed and added examples, all of which are stored at every turn


def train(lab: LabContext, threshold: Decimal | None = None) -> Effect:
    try:
        lab_state = lab.state.train(lab.dataset, threshold)
    except EmptyLabels as empty:
        raise Refusal(_("I can't train.") + " " + empty_label_warning(lab, empty.labels)) from None
    setup, explainer = lab_state.setup, explain(lab, lab_state.setup)
    model, picture = explainer.learned(), pictures.model_picture(lab, setup)
    if threshold is not None:
        return Effect(lab_state, model, picture, detail="model", brief=model)
    n = len(labelled(lab.dataset, setup, "training"))
    trained = ngettext("Trained on {n} {noun}.", "Trained on {n} {nouns}.", n, **lab.nouns)
    fitting = explainer.fitting()
    lines = [bold(trained), fitting or model]
    if left := [row.id for row in lab.examples if row.split == "training" and row.label is None]:
        lines.append(_("Left out, with no label: {examples}.", examples=series(left)))
    return Effect(lab_state, "\n".join(lines), picture, detail="model", brief=fitting or trained)


def test(lab: LabContext, split: Split = "test") -> Effect:
    trial = lab.state.trial(split)
    if not lab.has(split):
        text = _("{place} has no labelled {nouns}.", place=lab.set_words(split).place, **lab.nouns)
        raise Refusal(capital(text) + " " + _("Move or add one."))
    return _tested(lab, lab.state.test(split), trial)


def nudge(lab: LabContext, example: Example, amount: Decimal) -> Effect:
    """Test one example with a faulty reading of the model's first feature."""
    shift = Shift(lab.model.features[0], amount)
    if example.label is None:
        text = _("{example} has no label to check the model against.", example=example.id)
        raise Refusal(text + " " + _("Pick another."))
    trial = replace(lab.state.trial(example.split), shift=shift, only=example.id)
    return _tested(lab, lab.state, trial)


def try_point(lab: LabContext, *point: Decimal) -> Effect:
    model = lab.model
    said = model.classifier.predict(point)
    values = lab.measured(point, model.features)
    text = _("For {values}, the model says **{label}**.", values=values, label=lab.label(said))
    if said is None:
        text += " " + _(explain(lab, lab.trained).tie)
    picture = pictures.model_picture(lab, lab.trained, point)
    detail = " ".join(f"{value:f}" for value in point)
    return Effect(lab.state, paragraphs(text, stale_warning(lab)), picture, detail=detail)


def confusion(lab: LabContext, trial: Trial | None = None) -> Effect:
    if not (trial := trial or lab.state.latest):
        raise Refusal(_("A confusion table sorts a test's results. Test a model first."))
    heading = _("**Where the answers went ({run})**", run=reports.run_summary(lab, trial))
    text = paragraphs(f"{heading}\n{reports.confusion_report(lab, trial)}", run_warning(lab, trial))
    return Effect(lab.state, text, pictures.confusion_picture(lab, trial))


def relabel(lab: LabContext, example: Example, label: str) -> Effect:
    gaps = {"example": example.id, "label": lab.label(label)}
    if example.label == label:
        text = _("{example} is already labelled {label}, so nothing changes.", **gaps)
        return Effect(lab.state, text)
    text = _("{example} is now labelled **{label}**.", **gaps)
    return _edit(lab, text, _labelled(lab, example, label))


def unlabel(lab: LabContext, example: Example) -> Effect:
    text = _("{name} now has no label, so it is left out of training and scores.", name=example.id)
    return _edit(lab, text, _labelled(lab, example, None))


def move(lab: LabContext, example: Example, split: Split) -> Effect:
    if lab.state.setup.held_out:
        raise Refusal(_("While a group is held out, it decides the sets. Undo that first."))
    text = _("{name} is now in {place}.", name=example.id, place=lab.set_words(split).place)
    return _edit(lab, text, replace(example, split=split))


def add(lab: LabContext, values: Point, label: str, split: Split = "training") -> Effect:
    id, held_out = _free_id(lab, "New"), lab.state.setup.held_out
    if held_out and split == "validation":
        text = _("While {group} is held out there is no validation set.", group=held_out)
        raise Refusal(text + " " + _("Undo that first."))
    # A group that is held out is the whole test, so an example joins the test by joining it.
    group = held_out if held_out and split == "test" else ""
    place = _("the test set") if group else lab.set_words(split).place
    gaps = {"values": lab.measured(values, range(len(values))), "label": lab.label(label)}
    text = _("Added {name} to {place}: {values}, labelled {label}.", name=id, place=place, **gaps)
    return _edit(lab, text, Example(id, values, label, split, object=id, group=group))


def duplicate(lab: LabContext) -> Effect:
    originals = labelled(lab.dataset, lab.state.setup, "training")
    _require_room(lab, len(originals))
    copies = [replace(example, id=_free_id(lab, f"{example.id}-copy")) for example in originals]
    text = ngettext(
        "Every training row now has a copy, so it lists {n} {noun}.",
        "Every training row now has a copy, so it lists {n} {nouns}.",
        2 * len(copies),
        **lab.nouns,
    )
    return _edit(lab, text, *copies)


def restore(lab: LabContext, example: Example | None = None) -> Effect:
    if example is None:
        if (restored := lab.state.restore()) == lab.state:
            return Effect(restored, _("The data is as it was given, and nothing needs restoring."))
        text = _("The data is as it was given, and your runs are kept.")
        if (model := lab.model_name(restored.setup)) != lab.model_name(lab.state.setup):
            text += " " + _("Model: **{model}**.", model=model)
        return Effect(restored, text)
    edits = tuple(edit for edit in lab.state.setup.edits if edit.id != example.id)
    if given := lab.dataset.by_id.get(example.id):
        line = reports.example_line(lab, given, with_label=True)
        return _choose(lab, _("Restored {example}.", example=line), edits=edits)
    return _choose(lab, _("Removed {example}.", example=example.id), edits=edits)


def features(lab: LabContext, chosen: tuple[int, ...]) -> Effect:
    if lab.classifier.takes_one_feature and len(chosen) > 1:
        raise Refusal(_(EXPLAINERS[kind_of(lab.dataset, lab.state.setup)].one_feature_only))
    text = _("Features: **{features}**.", features=lab.feature_names(chosen))
    return _choose(lab, text, features=chosen)


def standardise(lab: LabContext, on: bool = True) -> Effect:
    if not on:
        return _choose(lab, _("Features now keep their own units."), standardised=False)
    text = _("Features are now standardised, using the training {nouns} alone.", **lab.nouns)
    return _choose(lab, text, standardised=True)


def hold_out(lab: LabContext, group: str) -> Effect:
    gaps = {"group": group, **lab.nouns}
    text = _("All {nouns} from {group} are now the test, and the rest are for training.", **gaps)
    return _choose(lab, text, held_out=group)


def shift(lab: LabContext, feature: int, amount: Decimal) -> Effect:
    lab_state = lab.state.shifted(Shift(feature, amount))
    if lab_state.shift is None:
        return Effect(lab_state, _("Every measurement now reads true."))
    gaps = lab.shift_gaps(lab_state.shift)
    text = _("In tests, {feature} reads {amount} now. The model is unchanged.", **gaps)
    if feature not in lab.features:
        text += " " + _("It does not use that feature, so no prediction will change.")
    return Effect(lab_state, text)


def check(lab: LabContext, name: str) -> Effect:
    if lab.state.shift and name == lab.data.checks[0]:
        gaps = lab.shift_gaps(lab.state.shift)
        text = _("The {part} check fails: {feature} reads {amount}.", part=name, **gaps)
        raise Refusal(text + " " + _("Set the shift to 0, then check again."))
    checked = tuple(sorted({*lab.state.checked, name}))
    # Translators: {part} is the lesson's word for a part of a machine, such as "sensor".
    return Effect(replace(lab.state, checked=checked), _("The {part} is checked.", part=name))


def dispatch(lab: LabContext, example: Example) -> Effect:
    model = lab.model
    reading = lab.state.trial(example.split).reading(example)
    decision = decide(model.predict(reading), lab.data.checks, lab.state.checked)
    if decision.allowed:
        verdict = _("The gate says: **Dispatch allowed**, in this simulation: every check is made.")
    elif unchecked := decision.unchecked:
        verdict = _("The gate says: **HOLD**. Not checked: {parts}.", parts=series(unchecked))
    else:
        verdict = _("The gate says: **HOLD**. A person has to settle a tie.")
    values, label = series(map(number, model.point(reading))), lab.label(decision.proposal)
    gaps = {"example": example.id, "values": values, "label": label}
    proposal = _("{example} reads {values}, so the model proposes {label}.", **gaps)
    return Effect(lab.state, paragraphs(f"{proposal}\n{verdict}", stale_warning(lab)))


def _tested(lab: LabContext, lab_state: LabState, trial: Trial) -> Effect:
    picture, brief = pictures.run_picture(lab, trial), reports.run_outcome(lab, trial)
    return Effect(lab_state, reports.run_report(lab, trial), picture, trial, "run", brief)


def _labelled(lab: LabContext, example: Example, label: str | None) -> Example:
    """The example with this label, in its own set even while a group is held out."""
    edits = {edit.id: edit for edit in lab.state.setup.edits}
    return replace(edits.get(example.id) or lab.dataset.by_id[example.id], label=label)


def _edit(lab: LabContext, text: str, *examples: Example) -> Effect:
    edited = {edit.id for edit in lab.state.setup.edits}
    _require_room(lab, sum(example.id not in edited for example in examples))
    after = LabContext(lab.lesson, lab.state.edit(lab.dataset, *examples))
    empty = empty_labels(lab.dataset, after.state.setup)
    lacking = f"⚠ {empty_label_warning(lab, empty)}" if empty else ""
    return Effect(after.state, paragraphs(text, leak_warning(after, examples[0]), lacking))


def _choose(lab: LabContext, text: str, **choices: Any) -> Effect:
    return Effect(lab.state.choose(replace(lab.state.setup, **choices)), text)


def _free_id(lab: LabContext, stem: str) -> str:
    taken = {edit.id for edit in lab.state.setup.edits}
    names = (f"{stem}{n}" for n in count(1))
    return next(id for id in names if id not in taken and id not in lab.dataset.by_id)


def _require_room(lab: LabContext, more: int) -> None:
    if len(lab.state.setup.edits) + more > MAX_EDITS:
        text = _("A lab holds up to {n} changed or added rows, and that needs more.", n=MAX_EDITS)
        raise Refusal(text)
