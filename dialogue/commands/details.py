"""Looking at the data, the model and the arithmetic. None of this changes anything."""

from typing import get_args

from core.examples import Split
from core.lab import Lab
from dialogue.lab import reports
from dialogue.lab.cautions import stale_warning
from dialogue.lab.context import Bench
from dialogue.lab.explainers import explain
from dialogue.lab.grammar import run_script
from dialogue.language.wording import bold, bullets, capital
from dialogue.turn import on_show
from dialogue.turn.builder import Chat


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
    """The working behind the step, a "run", the "model", or a point that was tried."""
    bench = chat.bench
    about = about or on_show.subject(chat)
    trial, model = on_show.run(chat, about), on_show.model(chat, about)
    if not about and chat.at_step and chat.step.detail:
        chat.tell(chat.step.detail)
    elif point := on_show.point(chat, about):
        working = explain(bench, bench.trained).prediction_working({"Your point": point})
        chat.say(working, stale_warning(bench))
    elif trial and about != "model" and (about.startswith("run") or trial.model == model):
        chat.say(reports.run_working(bench, trial), on_show.run_warning(chat, trial))
    elif model:
        chat.say(explain(bench, model).training_working())
        chat.say(stale_warning(bench) if model == bench.lab.trained else "")
    else:
        chat.say("There is no more detail yet. Once a model is trained, I can show its working.")


def _references_are_open(chat: Chat) -> bool:
    references, position = chat.lesson.references, chat.lesson.position
    step = chat.state.step
    if references is None or step is None:
        return references is not None and chat.state.lab.final_seen
    return position[step] > position[references.after]
