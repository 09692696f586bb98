"""Which run, model and point the student is looking at, so that a question is answered from them.

They are not always the lab's own: a lesson experiments on copies, and any two runs can be compared.
"""

import re
from decimal import Decimal

from core.evaluation import Trial
from core.examples import Point
from core.training import Setup
from dialogue.lab.cautions import STALE_RUN, stale_warning
from dialogue.lab.explainers import explain
from dialogue.language.wording import paragraphs
from dialogue.lessons.schema.base import FACT
from dialogue.lessons.schema.steps import Do, Step
from dialogue.turn.builder import Chat
from dialogue.turn.records import Run

_POINT = re.compile(r"(?:-?[0-9]{1,20}(?:\.[0-9]{1,20})?(?: |$))+")


def subject(chat: Chat) -> str:
    """What the newest reply's "More detail" is about: "model", "run", "run 2" or a point."""
    offered = (offer.action for offer in chat.seat.offers if offer.action.startswith("/detail "))
    return next(offered, "").removeprefix("/detail ")


def point(chat: Chat, about: str) -> Point:
    """The point that a subject gives, if it does. It was tried on the lab's own model."""
    values = tuple(map(Decimal, about.split())) if _POINT.fullmatch(about) else ()
    return values if chat.state.lab.trained and len(values) == len(chat.bench.features) else ()


def run(chat: Chat, about: str) -> Trial | None:
    """The run that a subject names, or that the step's picture shows, or else the latest."""
    if about.startswith("run "):
        runs = (record for record in chat.history() if isinstance(record, Run))
        return next((found.trial for found in runs if about == f"run {found.number}"), None)
    pictured = (
        _pictured(chat, chat.step) if chat.kind == "lesson" and not chat.state.tried else None
    )
    return pictured or chat.state.saved.get("run")


def model(chat: Chat, about: str) -> Setup | None:
    """The model that was last pictured, spoken of or experimented on."""
    state = chat.state
    if point(chat, about):
        return state.lab.trained
    if chat.kind != "lesson":
        trial = run(chat, about) if about.startswith("run") else None
        return trial.model if trial else state.lab.trained
    lesson, here = chat.lesson, chat.step
    for step in reversed(lesson.sequence[: lesson.position[here.id] + 1]):
        if isinstance(step, Do) and (step is not here or state.tried or state.tries):
            copy = state.copy_model or (state.saved["run"].model if "run" in state.saved else None)
            return copy if step.on_copy and copy else state.lab.trained
        if trial := _pictured(chat, step) or _spoken_of(chat, step):
            return trial.model
        if step.part or step.picture:
            break
    return state.lab.trained


def describe(chat: Chat, setup: Setup) -> str:
    """Whose model this is, what it learned, and whether it is out of date."""
    bench = chat.bench
    learned = explain(bench, setup).learned()
    if setup == bench.lab.trained:
        return paragraphs(f"In your model:\n{learned}", stale_warning(bench))
    conditions = bench.conditions(Trial(setup, setup, "training")) or "the data as given"
    return f"In the run with {conditions}:\n{learned}"


def run_warning(chat: Chat, trial: Trial) -> str:
    """What to say if a run is out of date. One on a lesson's copy is not: it stands apart."""
    lab = chat.state.lab
    if trial.model == lab.trained:
        return stale_warning(chat.bench)
    return STALE_RUN if trial == lab.latest else ""


def _pictured(chat: Chat, step: Step) -> Trial | None:
    """Of two runs side by side, the later."""
    names = step.picture.runs if step.picture else ()
    return chat.state.saved.get(names[-1]) if names else None


def _spoken_of(chat: Chat, step: Step) -> Trial | None:
    """The last run whose model the step's text tells of. An earlier score is only a comparison."""
    facts = (f"{fact.strip()}.".split(".") for fact in reversed(FACT.findall(step.text)))
    names = (name for name, fact, *_ in facts if fact in ("threshold", "centre"))
    return next(filter(None, map(chat.state.saved.get, names)), None)
