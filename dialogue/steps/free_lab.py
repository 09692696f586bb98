"""The free lab, where any command works in any order, and every test is stored as a run."""

from dataclasses import replace

from core.history import MOST_CHANGES, remember
from core.training import empty_labels
from dialogue.lab import grammar, pictures, reports
from dialogue.lab.cautions import stale_warning
from dialogue.lab.context import LabContext, Refusal
from dialogue.lab.grammar import Command, Verb
from dialogue.lab.models import explain
from dialogue.lab.slots import tokens
from dialogue.language.wording import bold, bullets, quote, series
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.records import Run
from dialogue.turn.replies import Picture

HOW = (
    "Change something, train, then test, and see what moved. You can tap the buttons, or type "
    "commands such as “train”, “test” and “undo”. Type “back” to leave."
)
_LISTED_RUNS = 10


def present(turn: TurnBuilder) -> None:
    """End the reply with where things stand, and the most useful next moves."""
    lab = turn.lab
    lab_state, is_stale = lab.state, lab.state.model_is_stale(lab.dataset)
    if turn.fresh:
        _welcome(turn)
    if _lacks_a_label(lab):
        _offer(turn, grammar.RESTORE)
    elif lab_state.trained is None or is_stale:
        _offer(turn, grammar.TRAIN)
    else:
        untested = lab_state.latest is None or lab_state.latest != lab_state.trial(
            lab_state.latest.split
        )
        if untested and lab.has("validation"):
            _offer(turn, grammar.VALIDATE)
        if untested or (lab_state.latest and lab_state.latest.split != "test"):
            turn.offer("Final test" if lab.has("validation") else "Test", "/test")
        _offer(turn, grammar.TRY)
    _offer(turn, grammar.RELABEL)
    if turn.state.runs > 1:
        turn.offer("Compare runs", "/runs")
    turn.offer("All the tools", "/tools")
    if turn.picture and _shows_the_model(turn, turn.picture):
        turn.picture = replace(turn.picture, tappable=True)


def work(turn: TurnBuilder, command: Command) -> None:
    if command.missing:
        ask_for_rest(turn, command)
        return
    before, dataset = turn.state.lab, turn.lab.dataset
    if command.verb is grammar.UNDO and not command.values:
        _undo(turn)
    else:
        turn.apply(command.perform(turn.lab))
        words = command.text.replace(";", "")
        turn.update(changes=remember(turn.state.changes, words, before, turn.state.lab))
    lab_state = turn.state.lab
    if _lacks_a_label(turn.lab):
        return  # training would be refused, so it is no use suggesting it
    if lab_state.model_is_stale(dataset) and lab_state.setup != before.setup:
        turn.say("The model has not seen this change. Train it again to update it.")
    elif lab_state.results_are_stale(dataset) and lab_state.trained != before.trained:
        turn.say("Your last results came from the old model, so they are stale. Test again.")


def ask_for_rest(turn: TurnBuilder, command: Command) -> None:
    """Ask for the next part of an unfinished command. A tap or typed words can give it."""
    assert command.missing is not None
    turn.say(command.doubt)
    if command.unread:
        turn.say(f"I don't recognise {quote(command.unread, 40)} there.")
    turn.say(bold(command.missing.question))
    for label, words in command.missing.choices().items():
        turn.offer(label, f"/{command.text} {words}")
    turn.offer("Cancel", "/cancel", minor=True)
    turn.pending = f"/{command.text} ;"  # so that "2,5" is taken as the one number asked for


def tools(turn: TurnBuilder, _: str) -> None:
    if turn.at_step:
        turn.offer("Open the lab", "/lab", minor=True)
        raise Refusal("The tools are in the lab. Your place here is kept while you visit it.")
    lab = turn.lab
    turn.say(bold("What would you like to do?"))
    for verb in grammar.VERBS:
        if verb is grammar.STANDARDISE and lab.state.setup.standardised:
            turn.offer("Stop standardising", "/standardise off")
        elif verb.suits(lab.data) and (verb is not grammar.VALIDATE or lab.has("validation")):
            _offer(turn, verb)
    turn.offer("Test on the training set", "/test training")
    turn.offer("Compare runs", "/runs")
    turn.offer("See the data", "/data")


def compare(turn: TurnBuilder, argument: str) -> None:
    """Set two runs side by side: those with the given numbers, or else the latest two."""
    runs = _runs(turn)
    numbers = [
        word for word in tokens(argument.replace(",", " ").replace("-", " ")) if word[-1].isdigit()
    ]
    numbers = list(dict.fromkeys(numbers)) or list(runs)[-2:]
    if unknown := [number for number in numbers if number not in runs]:
        turn.say(f"There is no run {quote(unknown[0], 20)}. Yours go from 1 to {len(runs)}.")
        numbers = []
    if len(numbers) < 2:
        _ask_which_run(turn, [it for key, it in runs.items() if key not in numbers], numbers)
        return
    trials = {f"Run {number}": runs[number].trial for number in numbers[:2]}
    turn.say(reports.comparison_report(turn.lab, trials))
    turn.detail = f"run {numbers[1]}"
    before, after = map(turn.lab.results, trials.values())
    changed = after.changed_from(before)  # if just one did, it is the point of comparing
    picture = pictures.comparison_picture(turn.lab, trials)
    turn.picture = replace(picture, focus=changed[0] if len(changed) == 1 else None)


def choose_runs(turn: TurnBuilder, _: str) -> None:
    if turn.state.runs > 2:
        _ask_which_run(turn, list(_runs(turn).values()), [])
    else:
        compare(turn, "")


def _undo(turn: TurnBuilder) -> None:
    before = turn.state.lab
    if not turn.state.changes:
        if before != before.restore():
            turn.offer(grammar.RESTORE.label, "/restore", minor=True)
        raise Refusal(f"There is no change to undo. I can go back by up to {MOST_CHANGES}.")
    *earlier, last = turn.state.changes
    turn.update(lab=last.undo(turn.lab.dataset, before), changes=tuple(earlier))
    lab = turn.lab
    left = lab.changes(lab.state.setup)
    left += [lab.shift_name(lab.state.shift)] if lab.state.shift else []
    now = f"Your changes now: {series(left)}." if left else "The data is as it was given."
    turn.say(f"I took back {quote(last.command, 60)}. {now}")
    if lab.state.trained != before.trained:
        turn.say(explain(lab, lab.trained).learned())


def _lacks_a_label(lab: LabContext) -> bool:
    setup = lab.state.setup
    return bool(empty_labels(lab.dataset, setup)) and not setup.held_out


def _runs(turn: TurnBuilder) -> dict[str, Run]:
    if turn.state.runs < 2:
        raise Refusal("Comparing takes two runs. Test, change something, train, and test again.")
    return {str(it.number): it for it in turn.history() if isinstance(it, Run)}


def _ask_which_run(turn: TurnBuilder, runs: list[Run], chosen: list[str]) -> None:
    listed = runs[-_LISTED_RUNS:]
    turn.say(
        bullets(f"Run {it.number}: {it.correct}/{it.total} ({it.conditions})" for it in listed),
        bold(f"Compare run {chosen[0]} with which?" if chosen else "Which run first?"),
    )
    turn.pending = " ".join(["/compare", *chosen])
    for run in listed:
        turn.offer(f"Run {run.number}", f"{turn.pending} {run.number}")
    turn.offer("Cancel", "/cancel", minor=True)


def _welcome(turn: TurnBuilder) -> None:
    lab = turn.lab
    turn.say(
        bold(f"The lab: {turn.lesson.title}"),
        f"Change the {lab.data.nouns} however you like, then train and test to see what "
        "happens. Nothing that you do here touches a lesson.",
    )
    if changes := lab.changes(lab.state.setup):
        turn.say(f"Your changes so far: {series(changes)}.")
    if lab.state.trained is None:
        turn.picture = pictures.examples_picture(lab)
    else:
        turn.say(stale_warning(lab))
        turn.picture = pictures.model_picture(lab, lab.state.trained)


def _shows_the_model(turn: TurnBuilder, picture: Picture) -> bool:
    """Whether each spot on the picture is a whole point that the current model can be asked."""
    drawn = [trial.model for trial in picture.trials] or [picture.setup]
    is_plot = picture.kind in ("model", "runs")
    return is_plot and drawn == [turn.state.lab.trained] and len(turn.lab.features) <= 2


def _offer(turn: TurnBuilder, verb: Verb) -> None:
    turn.offer(verb.label, f"/{verb.name}")
