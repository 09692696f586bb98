"""Catching a test that is unfair or means less than it seems, as it is made."""

from core.evaluation import Trial
from core.examples import Example, leaks
from core.training import Setup, empty_labels
from dialogue.lab.context import LabContext
from dialogue.language.wording import series
from dialogue.turn.records import Caution

UNFAIR: tuple[Caution, ...] = ("stale", "leak", "reused")  # the others explain a poor score
STALE_RUN = "⚠ That run is stale: it used an older model. Test again to see how the new one does."


def stale_warning(lab: LabContext) -> str:
    """What to add to any answer from the lab's model, if it has not seen the latest change."""
    if not lab.state.model_is_stale(lab.dataset):
        return ""
    change = _unseen_change(lab, lab.trained, lab.state.setup)
    return f"⚠ This is the old model, which is stale: it has not seen {change}. Train again."


def cautions(lab: LabContext, trial: Trial) -> dict[Caution, str]:
    """What is wrong with a run, each with what happened and what to do about it."""
    results = lab.results(trial)
    found: dict[Caution, str] = {}
    if results.stale:
        change = _unseen_change(lab, trial.model, trial.data)
        found["stale"] = (
            f"This used the old model, which has not seen {change}. Train again, then test."
        )
    if results.leaked:
        found["leak"] = (
            f"Unfair test: {series(results.leaked, most=4)} trained this model and also tested it. "
            f"That is a leak. Keep each {lab.data.noun} in one set, then train again."
        )
    if trial.reused:
        found["reused"] = (
            "You saw this test before changing the model, so its score is no longer independent. "
            "Make choices on the validation set."
            if lab.has("validation")
            else f"Reusing test {lab.data.nouns} is fine for comparing, but a fresh check needs "
            "new ones."
        )
    if unseen := empty_labels(lab.dataset, trial.model):
        found["unseen-label"] = (
            f"Training had no {series(map(lab.label, unseen), last='or')}, so the model can "
            "never give that answer. It needs examples of every label."
        )
    if results.correct <= results.baseline and not trial.only:
        found["baseline"] = (
            f"No better than the baseline: always saying {lab.label(results.model.commonest)} "
            f"gets {results.baseline}/{results.total}. Check the labels and the measurements."
        )
    return found


def placement_warning(lab: LabContext, placed: Example) -> str:
    """What is wrong with where an example now stands, if anything."""
    same_object = (example for example in lab.examples if example.object == placed.object)
    splits = leaks(same_object).get(placed.object)
    if not splits:
        return ""
    return (
        f"⚠ A leak: {lab.data.noun} {placed.object} is now in "
        f"{series(f'the {lab.set_name(split)}' for split in splits)}. "
        "Two measurements of it are still "
        f"one {lab.data.noun}, so keep them in one set."
    )


def empty_label_warning(lab: LabContext, labels: list[str]) -> str:
    names = series(map(lab.label, labels), last="or")
    return (
        f"No training {lab.data.noun} is labelled {names}, so the model has no examples of that "
        f"to learn from. Give one that label, or restore the data."
    )


def _unseen_change(lab: LabContext, trained: Setup, now: Setup) -> str:
    seen = lab.changes(trained)
    news = [change for change in lab.changes(now) if change not in seen]
    return f"your change ({series(news, most=3)})" if news else "your change"
