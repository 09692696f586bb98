"""What a kind of step brings: its behaviour, paper form, checks and simulated moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Generic, NamedTuple, TypeVar

from dialogue.lab import pictures
from dialogue.lab.drawings import grid_picture
from dialogue.lab.grammar import Command
from dialogue.lab.lineup import lineup_picture
from dialogue.lab.mistakes import layers_picture, mistake_picture
from dialogue.language.language import Pattern, Words
from dialogue.language.reply_markup import without_marks
from dialogue.language.sentences import N_, _
from dialogue.lessons.faults import Problem
from dialogue.lessons.schema.base import FACT
from dialogue.lessons.schema.step_parts import Asks, Base, Show
from dialogue.steps.options import option_texts, untypable
from dialogue.steps.paper_form import PaperTurn, Section
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.replies import Picture
from dialogue.turn.state import Offer

S = TypeVar("S", bound=Base)
Move = Sequence[str | Offer]  # words to type and buttons to tap, until the step is left


class StepWords(Words):
    topic = "steps"
    lead_in: Pattern
    ask_about: Pattern
    below: Pattern
    undo: Pattern
    not_meant: Pattern


class Simpler(NamedTuple):
    """What is on screen, in easier words. Either part may be empty, and may hold facts."""

    text: str = ""
    question: str = ""


@dataclass
class Persona:
    """What a simulated student is like."""

    chance: Random
    ability: float  # how likely a first try is to be right
    confidence: float  # from 0 to 1, and not always in line with ability


class StepKind(ABC, Generic[S]):
    guide = ""  # its line in the lesson guide, in which `this` is code
    help_label = N_("Help")
    how: str  # what the student is meant to do, for when they seem lost
    takes_any_words = False  # they are all an answer, so only a slash makes a command
    takes_a_plan = False  # so "read it again" is an answer, and no request
    expects_an_answer = False  # so words that only begin like a lab command are not one
    takes_questions = False  # its answers are worded as questions, such as "can it fly?"

    # In the chat

    @abstractmethod
    def ask(self, turn: TurnBuilder, step: S) -> None:
        """End the reply with the question and its buttons."""

    @abstractmethod
    def answer(self, turn: TurnBuilder, step: S, text: str) -> bool:
        """Respond to typed words, or to "=" and a tapped option's id. False if unreadable."""

    @abstractmethod
    def skip(self, turn: TurnBuilder, step: S) -> None:
        """Go on without an answer."""

    def attempt(self, turn: TurnBuilder, step: S, typed: Command) -> bool:
        """Carry out a lab command if this step is waiting for it, and return whether it was."""
        return False

    def hint(self, turn: TurnBuilder, step: S) -> None:
        if not give_hint(turn, step):
            if self.takes_any_words:  # where a student is most often stuck for an idea
                self.give_example(turn, step)
            turn.advise(self.instructions(turn))

    def instructions(self, turn: TurnBuilder) -> str:
        """Return what the student is meant to do at this moment."""
        return _(self.how)

    def simpler(self, turn: TurnBuilder, step: S) -> Simpler:
        return Simpler(step.simpler, step.simpler_question if isinstance(step, Asks) else "")

    def example(self, turn: TurnBuilder, step: S) -> str:
        """Return another example of the step's idea, or "" if there is none."""
        return step.example

    def give_example(self, turn: TurnBuilder, step: S) -> bool:
        """Say that example, and return whether there is one."""
        if example := self.example(turn, step):
            turn.say(_("**Another example:** {example}", example=turn.fill(example)))
        return bool(example)

    def introduce(self, turn: TurnBuilder, step: S) -> None:
        """Say what is said once, on arriving at the step."""
        if practice := turn.state.practice:
            turn.say(_("**Problem {number}**", number=practice.done + 1))
        if step.part:
            parts = [other.part for other in turn.lesson.steps if other.part]
            n, total = parts.index(step.part) + 1, len(parts)
            turn.say(_("**Part {n} of {total}: {title}**", n=n, total=total, title=step.part))
        turn.tell(step.text)
        turn.advise(step.advice and turn.fill(step.advice))
        if step.picture:
            turn.picture = step_picture(turn, step.picture)
        elif image := step.image:
            alt = without_marks(turn.fill(image.description))
            turn.picture = Picture(turn.lesson.version, "image", alt, image=image.file)

    # On paper

    def on_paper(self, turn: PaperTurn, step: S, section: Section) -> None:
        """Complete the section, which has its text and question. A step not left is skipped."""

    # For `lesson check`, whose paths start from the step

    def problems(self, step: S) -> Iterator[Problem]:
        """Yield the faults that show without playing the lesson."""
        texts = [option.text for option in step.listed_options]
        if not any(map(FACT.search, texts)):
            yield from untypable(texts)

    def problems_in_play(self, turn: TurnBuilder, step: S) -> Iterator[Problem]:
        """Yield the faults that depend on the student's lab as they reach the step."""
        yield from untypable(option_texts(turn, step.listed_options))

    def moves_to_check(self, turn: TurnBuilder, step: S) -> Iterator[Move]:
        """Yield what to play here, besides each button, the hints and a skip."""
        yield from ()

    # For the demo

    def simulated_move(self, turn: TurnBuilder, step: S, persona: Persona) -> Offer | str:
        """Return what such a student taps or types next."""
        options = option_offers(turn)
        return persona.chance.choice(options) if options else main_offers(turn)[0]


def main_offers(turn: TurnBuilder) -> list[Offer]:
    """Return the buttons that the student has in front of them, without help and side trips."""
    return [offer for offer in turn.chat_state.offers if not offer.minor]


def option_offers(turn: TurnBuilder) -> list[Offer]:
    return [offer for offer in main_offers(turn) if offer.action.startswith("=")]


def give_hint(turn: TurnBuilder, step: Base) -> bool:
    """Say the next hint, and return whether one was left."""
    if turn.state.hints >= len(step.hints):
        return False
    turn.say(_("**Hint:** {hint}", hint=turn.fill(step.hints[turn.state.hints])))
    turn.update(hints=turn.state.hints + 1)
    return True


def step_picture(turn: TurnBuilder, show: Show) -> Picture:
    picture = replace(_picture(turn, show), focus=show.focus)
    return pictures.in_groups(turn.lab, picture) if show.by_group else picture


def _picture(turn: TurnBuilder, show: Show) -> Picture:
    lab, trial, runs = turn.lab, turn.placeholders.trial, show.runs
    match show.kind:
        case "examples" if lab.data.kind == "drawings" and show.focus in lab.dataset.by_id:
            return grid_picture(lab, lab.dataset.by_id[show.focus])
        case "examples":
            return pictures.examples_picture(lab)
        case "lineup":
            return lineup_picture(
                lab, show.examples, {show.focus: show.focus} if show.focus else {}
            )
        case "mistake" | "correction":
            setup = trial(runs[0] if runs else "model").model
            return mistake_picture(lab, setup, show.kind, show.label)
        case "layers":
            return layers_picture(lab)
        case "pipeline":
            return pictures.pipeline_picture(lab)
        case "cycle":
            return pictures.cycle_picture(lab)
        case "model":
            return pictures.model_picture(lab, trial(runs[0] if runs else "model").model)
        case "errors":
            return pictures.errors_picture(lab, trial(runs[0] if runs else "model").model)
        case "branches":
            return pictures.branches_picture(lab, trial(runs[0] if runs else "model").model)
        case "depths":
            return pictures.depths_picture(lab, trial(runs[0] if runs else "model").model)
        case "confusion":
            return pictures.confusion_picture(lab, trial(runs[0] if runs else "run"))
        case "groups" if len(runs) == 2:
            return pictures.groups_comparison_picture(lab, trial(runs[0]), trial(runs[1]))
        case "groups":
            return pictures.groups_picture(lab, trial(runs[0] if runs else "run"))
        case "runs" if len(runs) == 2:
            first, second = map(trial, runs)
            is_a_race = first.model.cuts is not None and second.model.cuts is None
            names = (_("You"), _("Computer")) if is_a_race else (_("Before"), _("After"))
            return pictures.comparison_picture(lab, {names[0]: first, names[1]: second})
    return pictures.run_picture(lab, trial(runs[0] if runs else "run"))
