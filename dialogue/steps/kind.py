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
from dialogue.turn.builder import Chat
from dialogue.turn.replies import Picture

S = TypeVar("S", bound=Base)
AnOption = TypeVar("AnOption", bound=Option)


class Behaviour(ABC, Generic[S]):
    help_label = "Help"
    how: str  # what the student is meant to do, for when they seem lost
    takes_any_words = False  # they are all an answer, so only a slash makes a command
    expects_an_answer = False  # so words that only begin like a lab command are not one

    @abstractmethod
    def ask(self, chat: Chat, step: S) -> None:
        """End the reply with the question and its buttons."""

    @abstractmethod
    def answer(self, chat: Chat, step: S, text: str) -> bool:
        """Respond to typed words, or to "=" and a tapped option's id. False if unreadable."""

    @abstractmethod
    def skip(self, chat: Chat, step: S) -> None:
        """Go on without an answer."""

    def hint(self, chat: Chat, step: S) -> None:
        if not give_hint(chat, step):
            chat.say(self.how)

    def introduce(self, chat: Chat, step: S) -> None:
        """What is said once, on arriving at the step."""
        if practice := chat.state.practice:
            chat.say(bold(f"Problem {practice.done + 1}"))
        if step.part:
            parts = [it.part for it in chat.lesson.steps if it.part]
            chat.say(bold(f"Part {parts.index(step.part) + 1} of {len(parts)}: {step.part}"))
        chat.tell(step.text)
        if step.picture:
            chat.picture = replace(_picture(chat, step.picture), focus=step.picture.focus)


def give_hint(chat: Chat, step: Base) -> bool:
    """Say the next hint, if one is left."""
    if chat.state.hints >= len(step.hints):
        return False
    chat.tell(f"**Hint:** {step.hints[chat.state.hints]}")
    chat.update(hints=chat.state.hints + 1)
    return True


def ask_options(chat: Chat, question: str, options: Sequence[Option]) -> None:
    """Short options go on their buttons. Long ones are listed, and the buttons point to them."""
    labels = texts = [chat.scope.fill(option.text) for option in options]
    chat.say(bold(chat.scope.fill(question)))
    if are_long(texts):
        labels = markers(texts)
        chat.say("\n".join(f"{bold(f'{a}.')} {b}" for a, b in zip(labels, texts, strict=True)))
    for label, option in zip(labels, options, strict=True):
        chat.offer(label, f"={option.id}")


def chosen(chat: Chat, text: str, options: Sequence[AnOption]) -> AnOption | None:
    texts = [chat.scope.fill(option.text) for option in options]
    if not chat.tapped:
        index = pick(text, texts, getattr(chat.step, "question", ""))
        if index is not None:
            return options[index]
        return next((it for it in options if any(means_the_same(text, a) for a in it.also)), None)
    index = [f"={option.id}" for option in options].index(text)
    chat.heard = texts[index]
    return options[index]


def named_option(chat: Chat, wording: str, options: Sequence[AnOption]) -> AnOption:
    """The option that an author gave by its id, or by a fact that comes to its id or text."""
    name = chat.scope.fill(wording).casefold().replace(" ", "-")
    for option in options:
        if name in (
            option.id.casefold(),
            chat.scope.fill(option.text).casefold().replace(" ", "-"),
        ):
            return option
    for option in options:  # a result that is shown rounded, where the option gives its fraction
        if chat.scope.is_written(chat.scope.value(wording), chat.scope.fill(option.text)):
            return option
    raise UnknownFact(f"“{wording}” comes to “{chat.scope.fill(wording)}”, which is no option.")


def _picture(chat: Chat, show: Show) -> Picture:
    bench, trial = chat.bench, chat.scope.trial
    match show.kind, show.runs:
        case "examples", _:
            return pictures.examples_picture(bench)
        case "pipeline", _:
            return pictures.pipeline_picture(bench)
        case "model", runs:
            return pictures.model_picture(bench, trial(runs[0] if runs else "model").model)
        case "errors", runs:
            return pictures.errors_picture(bench, trial(runs[0] if runs else "model").model)
        case "confusion", runs:
            return pictures.confusion_picture(bench, trial(runs[0] if runs else "run"))
        case _, (before, after):
            runs_by_name = {"Before": trial(before), "After": trial(after)}
            return pictures.comparison_picture(bench, runs_by_name)
    return pictures.run_picture(bench, trial(show.runs[0] if show.runs else "run"))
