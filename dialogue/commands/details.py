"""Looking at the data, the model and the arithmetic. None of this changes anything."""

from typing import get_args

from core.examples import Split
from core.lab import LabState
from dialogue.lab import reports
from dialogue.lab.cautions import stale_warning
from dialogue.lab.context import LabContext
from dialogue.lab.grammar import run_script
from dialogue.lab.models import explain
from dialogue.language.wording import bold, bullets, capital
from dialogue.turn import on_show
from dialogue.turn.builder import TurnBuilder


def data(turn: TurnBuilder, _: str) -> None:
    lab = turn.lab
    lab_state = lab.state
    for split in get_args(Split):
        if examples := [example for example in lab.examples if example.split == split]:
            hidden = split == "test" and not lab_state.final_seen
            shown = examples if len(examples) <= reports.FEW else examples[:3]
            heading = f"{bold(capital(lab.set_name(split)))}: {lab.count(len(examples))}"
            heading += ", answers hidden until the test" if hidden else ""
            heading += ", starting with" if len(shown) < len(examples) else ""
            lines = (reports.example_line(lab, example, not hidden) for example in shown)
            turn.say(f"{heading}\n{bullets(lines)}")
    if lab.data.left_out:
        turn.say(f"Left out, for a missing measurement: {lab.count(len(lab.data.left_out))}.")
    if lab_state.trained:
        note = (
            " (it has not seen your latest change)" if lab_state.model_is_stale(lab.dataset) else ""
        )
        turn.say(f"{bold('Your model')}{note}\n{explain(lab, lab_state.trained).learned()}")
    if lab_state.latest:
        score = reports.score(lab.results(lab_state.latest))
        note = (
            " It is stale until you test again." if lab_state.results_are_stale(lab.dataset) else ""
        )
        summary = reports.run_summary(lab, lab_state.latest)
        turn.say(f"{bold('Your last result')}: {score} ({summary}).{note}")
    turn.say(lab.data.credit)
    if _references_are_open(turn):
        turn.offer("Reference results", "/reference", minor=True)


def reference(turn: TurnBuilder, _: str) -> None:
    references = turn.lesson.references
    if references is None or not _references_are_open(turn):
        turn.say("There are no reference results to show at this point.")
        return
    turn.say(f"{bold('Reference results')}. These are for reading. They are not your own runs.")
    lab = LabContext(turn.lesson, LabState())
    for it in references.runs:
        if trial := run_script(lab, it.do)[-1].trial:
            heading = bold(f"{it.title}: {reports.score(lab.results(trial))}")
            lines = [heading, explain(lab, trial.model).learned()]
            turn.say("\n".join(lines + reports.result_lines(lab, trial)))


def detail(turn: TurnBuilder, about: str) -> None:
    """The working behind the step, a "run", the "model", or a point that was tried."""
    lab = turn.lab
    about = about or on_show.subject(turn)
    trial, model = on_show.run(turn, about), on_show.model(turn, about)
    if not about and turn.at_step and turn.step.detail:
        turn.tell(turn.step.detail)
    elif point := on_show.point(turn, about):
        working = explain(lab, lab.trained).prediction_working({"Your point": point})
        turn.say(working, stale_warning(lab))
    elif trial and about != "model" and (about.startswith("run") or trial.model == model):
        turn.say(reports.run_working(lab, trial), on_show.run_warning(turn, trial))
    elif model:
        turn.say(explain(lab, model).training_working())
        turn.say(stale_warning(lab) if model == lab.state.trained else "")
    else:
        turn.say("There is no more detail yet. Once a model is trained, I can show its working.")


def _references_are_open(turn: TurnBuilder) -> bool:
    references, position = turn.lesson.references, turn.lesson.position
    step = turn.state.step
    if references is None or step is None:
        return references is not None and turn.state.lab.final_seen
    return position[step] > position[references.after]
