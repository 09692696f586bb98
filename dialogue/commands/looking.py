"""Looking at the data, the model and the arithmetic. None of this changes anything."""

from typing import get_args

from core.examples import Point, Split
from core.lab import Lab
from dialogue.answers.numbers import read_decimal
from dialogue.chat import Chat
from dialogue.lab import reports
from dialogue.lab.bench import Bench
from dialogue.lab.explainers import explain
from dialogue.lab.grammar import run_script
from dialogue.wording import bold, bullets, capital


def data(chat: Chat, _: str) -> None:
    bench = chat.bench
    lab = bench.lab
    for split in get_args(Split):
        if examples := [example for example in bench.examples if example.split == split]:
            hidden = split == "test" and not lab.final_seen
            shown = examples if len(examples) <= reports.FEW else examples[:3]
            heading = f"{bold(capital(bench.set_name(split)))}: {bench.count(len(examples))}"
            heading += ", answers hidden until the test" if hidden else ""
            heading += ", starting with" if len(shown) < len(examples) else ""
            lines = (reports.example_line(bench, example, not hidden) for example in shown)
            chat.say(f"{heading}\n{bullets(lines)}")
    if bench.data.left_out:
        chat.say(f"Left out, for a missing measurement: {bench.count(len(bench.data.left_out))}.")
    if lab.trained:
        note = " (it has not seen your latest change)" if lab.model_is_stale(bench.dataset) else ""
        chat.say(f"{bold('Your model')}{note}\n{explain(bench, lab.trained).learned()}")
    if lab.latest:
        score = reports.score(bench.results(lab.latest))
        note = " It is stale until you test again." if lab.results_are_stale(bench.dataset) else ""
        summary = reports.run_summary(bench, lab.latest)
        chat.say(f"{bold('Your last result')}: {score} ({summary}).{note}")
    chat.say(bench.data.credit)
    if _references_are_open(chat):
        chat.offer("Reference results", "/reference", minor=True)


def reference(chat: Chat, _: str) -> None:
    references = chat.lesson.references
    if references is None or not _references_are_open(chat):
        chat.say("There are no reference results to show at this point.")
        return
    chat.say(f"{bold('Reference results')}. These are for reading. They are not your own runs.")
    bench = Bench(chat.lesson, Lab())
    for it in references.runs:
        if trial := run_script(bench, it.do)[-1].trial:
            heading = bold(f"{it.title}: {reports.score(bench.results(trial))}")
            lines = [heading, explain(bench, trial.model).learned()]
            chat.say("\n".join(lines + reports.result_lines(bench, trial)))


def detail(chat: Chat, about: str) -> None:
    """The working behind the step, the latest "run", the "model", or a point that was tried."""
    bench = chat.bench
    lab, latest = bench.lab, chat.state.saved.get("run")
    about = about or _on_show(chat)
    point = _point(chat, about)
    if not about and chat.at_step and chat.step.detail:
        chat.tell(chat.step.detail)
    elif point:
        chat.say(explain(bench, bench.trained).prediction_working({"Your point": point}))
    elif latest and about != "model" and (about == "run" or latest.model == lab.trained):
        chat.say(reports.run_working(bench, latest))
    elif lab.trained:
        chat.say(explain(bench, lab.trained).training_working())
    else:
        chat.say("There is no more detail yet. Once a model is trained, I can show its working.")


def point_on_show(chat: Chat) -> Point:
    """The point that the newest reply tried, if it did."""
    return _point(chat, _on_show(chat))


def _on_show(chat: Chat) -> str:
    offered = (it.action for it in chat.seat.offers if it.action.startswith("/detail "))
    return next(offered, "").removeprefix("/detail ")


def _point(chat: Chat, text: str) -> Point:
    point = tuple(value for word in text.split() if (value := read_decimal(word)) is not None)
    return point if chat.state.lab.trained and len(point) == len(chat.bench.features) else ()


def _references_are_open(chat: Chat) -> bool:
    references, position = chat.lesson.references, chat.lesson.position
    step = chat.state.step
    if references is None or step is None:
        return references is not None and chat.state.lab.final_seen
    return position[step] > position[references.after]
