"""The free lab, where any command works in any order, and every test is stored as a run."""

from dataclasses import replace

from core.history import MOST_CHANGES, remember
from core.training import empty_labels
from dialogue.lab import grammar, pictures, reports
from dialogue.lab.cautions import stale_warning
from dialogue.lab.context import Bench, Refusal
from dialogue.lab.explainers import explain
from dialogue.lab.grammar import Command, Verb
from dialogue.lab.slots import tokens
from dialogue.language.wording import bold, bullets, quote, series
from dialogue.turn.builder import Chat
from dialogue.turn.records import Run
from dialogue.turn.replies import Picture

HOW = (
    "Change something, train, then test, and see what moved. You can tap the buttons, or type "
    "commands such as “train”, “test” and “undo”. Type “back” to leave."
)
_LISTED_RUNS = 10


def present(chat: Chat) -> None:
    """End the reply with where things stand, and the most useful next moves."""
    bench = chat.bench
    lab, is_stale = bench.lab, bench.lab.model_is_stale(bench.dataset)
    if chat.fresh:
        _welcome(chat)
    if _lacks_a_label(bench):
        _offer(chat, grammar.RESTORE)
    elif lab.trained is None or is_stale:
        _offer(chat, grammar.TRAIN)
    else:
        untested = lab.latest is None or lab.latest != lab.trial(lab.latest.split)
        if untested and bench.has("validation"):
            _offer(chat, grammar.VALIDATE)
        if untested or (lab.latest and lab.latest.split != "test"):
            chat.offer("Final test" if bench.has("validation") else "Test", "/test")
        _offer(chat, grammar.TRY)
    _offer(chat, grammar.RELABEL)
    if chat.state.runs > 1:
        chat.offer("Compare runs", "/runs")
    chat.offer("All the tools", "/tools")
    if chat.picture and _shows_the_model(chat, chat.picture):
        chat.picture = replace(chat.picture, tappable=True)


def work(chat: Chat, command: Command) -> None:
    if command.missing:
        ask_for_rest(chat, command)
        return
    before, dataset = chat.state.lab, chat.bench.dataset
    if command.verb is grammar.UNDO and not command.values:
        _undo(chat)
    else:
        chat.apply(command.perform(chat.bench))
        words = command.text.replace(";", "")
        chat.update(changes=remember(chat.state.changes, words, before, chat.state.lab))
    lab = chat.state.lab
    if _lacks_a_label(chat.bench):
        return  # training would be refused, so it is no use suggesting it
    if lab.model_is_stale(dataset) and lab.setup != before.setup:
        chat.say("The model has not seen this change. Train it again to update it.")
    elif lab.results_are_stale(dataset) and lab.trained != before.trained:
        chat.say("Your last results came from the old model, so they are stale. Test again.")


def ask_for_rest(chat: Chat, command: Command) -> None:
    """Ask for the next part of an unfinished command. A tap or typed words can give it."""
    assert command.missing is not None
    chat.say(command.doubt)
    if command.unread:
        chat.say(f"I don't recognise {quote(command.unread, 40)} there.")
    chat.say(bold(command.missing.question))
    for label, words in command.missing.choices().items():
        chat.offer(label, f"/{command.text} {words}")
    chat.offer("Cancel", "/cancel", minor=True)
    chat.pending = f"/{command.text} ;"  # so that "2,5" is taken as the one number asked for


def tools(chat: Chat, _: str) -> None:
    if chat.at_step:
        chat.offer("Open the lab", "/lab", minor=True)
        raise Refusal("The tools are in the lab. Your place here is kept while you visit it.")
    bench = chat.bench
    chat.say(bold("What would you like to do?"))
    for verb in grammar.VERBS:
        if verb is grammar.STANDARDISE and bench.lab.setup.standardised:
            chat.offer("Stop standardising", "/standardise off")
        elif verb.suits(bench.data) and (verb is not grammar.VALIDATE or bench.has("validation")):
            _offer(chat, verb)
    chat.offer("Test on the training set", "/test training")
    chat.offer("Compare runs", "/runs")
    chat.offer("See the data", "/data")


def compare(chat: Chat, argument: str) -> None:
    """Set two runs side by side: those with the given numbers, or else the latest two."""
    runs = _runs(chat)
    numbers = [
        word for word in tokens(argument.replace(",", " ").replace("-", " ")) if word[-1].isdigit()
    ]
    numbers = list(dict.fromkeys(numbers)) or list(runs)[-2:]
    if unknown := [number for number in numbers if number not in runs]:
        chat.say(f"There is no run {quote(unknown[0], 20)}. Yours go from 1 to {len(runs)}.")
        numbers = []
    if len(numbers) < 2:
        _ask_which_run(chat, [it for key, it in runs.items() if key not in numbers], numbers)
        return
    trials = {f"Run {number}": runs[number].trial for number in numbers[:2]}
    chat.say(reports.comparison_report(chat.bench, trials))
    chat.detail = f"run {numbers[1]}"
    before, after = map(chat.bench.results, trials.values())
    changed = after.changed_from(before)  # if just one did, it is the point of comparing
    picture = pictures.comparison_picture(chat.bench, trials)
    chat.picture = replace(picture, focus=changed[0] if len(changed) == 1 else None)


def choose_runs(chat: Chat, _: str) -> None:
    if chat.state.runs > 2:
        _ask_which_run(chat, list(_runs(chat).values()), [])
    else:
        compare(chat, "")


def _undo(chat: Chat) -> None:
    before = chat.state.lab
    if not chat.state.changes:
        if before != before.restore():
            chat.offer(grammar.RESTORE.label, "/restore", minor=True)
        raise Refusal(f"There is no change to undo. I can go back by up to {MOST_CHANGES}.")
    *earlier, last = chat.state.changes
    chat.update(lab=last.undo(chat.bench.dataset, before), changes=tuple(earlier))
    bench = chat.bench
    left = bench.changes(bench.lab.setup)
    left += [bench.shift_name(bench.lab.shift)] if bench.lab.shift else []
    now = f"Your changes now: {series(left)}." if left else "The data is as it was given."
    chat.say(f"I took back {quote(last.command, 60)}. {now}")
    if bench.lab.trained != before.trained:
        chat.say(explain(bench, bench.trained).learned())


def _lacks_a_label(bench: Bench) -> bool:
    setup = bench.lab.setup
    return bool(empty_labels(bench.dataset, setup)) and not setup.held_out


def _runs(chat: Chat) -> dict[str, Run]:
    if chat.state.runs < 2:
        raise Refusal("Comparing takes two runs. Test, change something, train, and test again.")
    return {str(it.number): it for it in chat.history() if isinstance(it, Run)}


def _ask_which_run(chat: Chat, runs: list[Run], chosen: list[str]) -> None:
    listed = runs[-_LISTED_RUNS:]
    chat.say(
        bullets(f"Run {it.number}: {it.correct}/{it.total} ({it.conditions})" for it in listed),
        bold(f"Compare run {chosen[0]} with which?" if chosen else "Which run first?"),
    )
    chat.pending = " ".join(["/compare", *chosen])
    for run in listed:
        chat.offer(f"Run {run.number}", f"{chat.pending} {run.number}")
    chat.offer("Cancel", "/cancel", minor=True)


def _welcome(chat: Chat) -> None:
    bench = chat.bench
    chat.say(
        bold(f"The lab: {chat.lesson.title}"),
        f"Change the {bench.data.nouns} however you like, then train and test to see what "
        "happens. Nothing that you do here touches a lesson.",
    )
    if changes := bench.changes(bench.lab.setup):
        chat.say(f"Your changes so far: {series(changes)}.")
    if bench.lab.trained is None:
        chat.picture = pictures.examples_picture(bench)
    else:
        chat.say(stale_warning(bench))
        chat.picture = pictures.model_picture(bench, bench.lab.trained)


def _shows_the_model(chat: Chat, picture: Picture) -> bool:
    """Whether each spot on the picture is a whole point that the current model can be asked."""
    drawn = [trial.model for trial in picture.trials] or [picture.setup]
    is_plot = picture.kind in ("model", "runs")
    return is_plot and drawn == [chat.state.lab.trained] and len(chat.bench.features) <= 2


def _offer(chat: Chat, verb: Verb) -> None:
    chat.offer(verb.label, f"/{verb.name}")
