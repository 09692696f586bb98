"""What every kind of step can do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Generic, TypeVar

from dialogue.lab import pictures
from dialogue.language.answers.options import are_long, markers, means_the_same, pick
from dialogue.language.wording import bold
from dialogue.lessons.placeholders import UnknownFact
from dialogue.lessons.schema.steps import Base, Option, Show
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.replies import Picture

S = TypeVar("S", bound=Base)
AnOption = TypeVar("AnOption", bound=Option)


class StepKind(ABC, Generic[S]):
    help_label = "Help"
    how: str  # what the student is meant to do, for when they seem lost
    takes_any_words = False  # they are all an answer, so only a slash makes a command
    expects_an_answer = False  # so words that only begin like a lab command are not one

    @abstractmethod
    def ask(self, turn: TurnBuilder, step: S) -> None:
        """End the reply with the question and its buttons."""

    @abstractmethod
    def answer(self, turn: TurnBuilder, step: S, text: str) -> bool:
        """Respond to typed words, or to "=" and a tapped option's id. False if unreadable."""

    @abstractmethod
    def skip(self, turn: TurnBuilder, step: S) -> None:
        """Go on without an answer."""

    def hint(self, turn: TurnBuilder, step: S) -> None:
        if not give_hint(turn, step):
            turn.say(self.how)

    def introduce(self, turn: TurnBuilder, step: S) -> None:
        """What is said once, on arriving at the step."""
        if practice := turn.state.practice:
            turn.say(bold(f"Problem {practice.done + 1}"))
        if step.part:
            parts = [it.part for it in turn.lesson.steps if it.part]
            turn.say(bold(f"Part {parts.index(step.part) + 1} of {len(parts)}: {step.part}"))
        turn.tell(step.text)
        if step.picture:
            turn.picture = replace(_picture(turn, step.picture), focus=step.picture.focus)


def give_hint(turn: TurnBuilder, step: Base) -> bool:
    """Say the next hint, if one is left."""
    if turn.state.hints >= len(step.hints):
        return False
    turn.tell(f"**Hint:** {step.hints[turn.state.hints]}")
    turn.update(hints=turn.state.hints + 1)
    return True


def ask_options(turn: TurnBuilder, question: str, options: Sequence[Option]) -> None:
    """Short options go on their buttons. Long ones are listed, and the buttons point to them."""
    labels = texts = [turn.fill(option.text) for option in options]
    turn.say(bold(turn.fill(question)))
    if are_long(texts):
        labels = markers(texts)
        turn.say("\n".join(f"{bold(f'{a}.')} {b}" for a, b in zip(labels, texts, strict=True)))
    for label, option in zip(labels, options, strict=True):
        turn.offer(label, f"={option.id}")


def chosen(turn: TurnBuilder, text: str, options: Sequence[AnOption]) -> AnOption | None:
    texts = [turn.fill(option.text) for option in options]
    if not turn.tapped:
        index = pick(text, texts, getattr(turn.step, "question", ""))
        if index is not None:
            return options[index]
        return next((it for it in options if any(means_the_same(text, a) for a in it.also)), None)
    index = [f"={option.id}" for option in options].index(text)
    turn.heard = texts[index]
    return options[index]


def named_option(turn: TurnBuilder, wording: str, options: Sequence[AnOption]) -> AnOption:
    """The option that an author gave by its id, or by a fact that comes to its id or text."""
    name = turn.fill(wording).casefold().replace(" ", "-")
    for option in options:
        if name in (
            option.id.casefold(),
            turn.fill(option.text).casefold().replace(" ", "-"),
        ):
            return option
    for option in options:  # a result that is shown rounded, where the option gives its fraction
        if turn.placeholders.is_written(turn.placeholders.value(wording), turn.fill(option.text)):
            return option
    raise UnknownFact(f"“{wording}” comes to “{turn.fill(wording)}”, which is no option.")


def _picture(turn: TurnBuilder, show: Show) -> Picture:
    lab, trial = turn.lab, turn.placeholders.trial
    match show.kind, show.runs:
        case "examples", _:
            return pictures.examples_picture(lab)
        case "pipeline", _:
            return pictures.pipeline_picture(lab)
        case "model", runs:
            return pictures.model_picture(lab, trial(runs[0] if runs else "model").model)
        case "errors", runs:
            return pictures.errors_picture(lab, trial(runs[0] if runs else "model").model)
        case "confusion", runs:
            return pictures.confusion_picture(lab, trial(runs[0] if runs else "run"))
        case _, (before, after):
            runs_by_name = {"Before": trial(before), "After": trial(after)}
            return pictures.comparison_picture(lab, runs_by_name)
    return pictures.run_picture(lab, trial(show.runs[0] if show.runs else "run"))
