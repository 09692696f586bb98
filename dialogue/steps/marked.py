"""Questions with a right answer. Misses climb from hints to the solution, and then on."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from dialogue.language.answers.words import is_unsure
from dialogue.language.sentences import N_, _
from dialogue.lessons.faults import Problem, shown
from dialogue.lessons.schema.step_parts import Marked
from dialogue.steps.kind import Move, Persona, StepKind, give_hint, option_offers
from dialogue.steps.paper_form import PaperTurn, Section
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.records import Verdict
from dialogue.turn.state import Offer

M = TypeVar("M", bound=Marked)

MOST_TRIES = 3
NOT_SURE = N_("I'm not sure")


@dataclass(frozen=True, slots=True)
class Judgement:
    is_right: bool
    feedback: str = ""
    option: str | None = None


class MarkedKind(StepKind[M]):
    help_label = N_("Hint")
    expects_an_answer = True

    @abstractmethod
    def judge(self, turn: TurnBuilder, step: M, text: str) -> Judgement | None:
        """Return whether the answer is right, or None if it is unreadable."""

    @abstractmethod
    def solution(self, turn: TurnBuilder, step: M) -> str:
        """Return the right answer, as a student might type it."""

    def mistakes(self, step: M) -> dict[str, str]:
        """Return the wrong answers that the author expects to be typed, with their feedback."""
        return {}

    def can_judge_again(self, asked: M, step: M, option_id: str | None) -> bool:
        """Return whether a try at `asked` means the same at `step`, its later version."""
        return True

    def ask(self, turn: TurnBuilder, step: M) -> None:
        turn.ask(turn.fill(step.question))
        invite_typing(turn, _("Type your answer"))

    def answer(self, turn: TurnBuilder, step: M, text: str) -> bool:
        is_not_sure = text == _(NOT_SURE)
        if not is_not_sure and (judgement := self.judge(turn, step, text)):
            verdict: Verdict = "correct" if judgement.is_right else "incorrect"
            option, feedback = judgement.option, judgement.feedback
            turn.record_try("question", turn.heard, verdict, option=option, skill=step.skill)
            if judgement.is_right:
                say_after(turn, _("✓ **Right.**"), feedback, step.explain)
                _say_if_secure(turn, step)
                turn.advance()
                return True
            say_after(turn, _("**Not quite.**"), feedback)
            if turn.state.tries < MOST_TRIES:
                give_hint(turn, step)
                return True
        elif is_not_sure or is_unsure(text):
            turn.record_try("question", turn.heard, "unsure", skill=step.skill)
            if turn.state.tries < MOST_TRIES and give_hint(turn, step):
                return True
        else:
            return False
        self._solve(turn, step)
        return True

    def hint(self, turn: TurnBuilder, step: M) -> None:
        if not give_hint(turn, step):
            way_out = _("Or type “skip” to see the answer.")
            turn.say(" ".join([_("I have no more hints."), _(self.how), way_out]))

    def skip(self, turn: TurnBuilder, step: M) -> None:
        turn.record_try("question", "", "skipped", skill=step.skill)
        self._solve(turn, step)

    def on_paper(self, turn: PaperTurn, step: M, section: Section) -> None:
        section.answer, section.explain = self.solution(turn, step), turn.fill(step.explain)
        section.lines = 1
        section.remarks["If they wrote"] = [
            turn.fill(f"**{wrong}** — {why}") for wrong, why in self.mistakes(step).items()
        ]

    def problems_in_play(self, turn: TurnBuilder, step: M) -> Iterator[Problem]:
        yield from super().problems_in_play(turn, step)
        if not step.listed_options:  # which are checked one by one
            answer = self.solution(turn, step)
            if not (judgement := self.judge(turn, step, answer)) or not judgement.is_right:
                yield (), f"A student who types the answer, {shown(answer)}, is not marked right."

    def moves_to_check(self, turn: TurnBuilder, step: M) -> Iterator[Move]:
        yield [self.solution(turn, step)]
        yield [_(NOT_SURE)] * MOST_TRIES

    def simulated_move(self, turn: TurnBuilder, step: M, persona: Persona) -> Offer | str:
        if persona.chance.random() < persona.ability + 0.15 * turn.state.tries:
            return self.solution(turn, step)
        if mistakes := list(self.mistakes(step)):
            return turn.fill(persona.chance.choice(mistakes)).split(",")[0]
        options = option_offers(turn)
        return persona.chance.choice(options) if options else _(NOT_SURE)

    def _solve(self, turn: TurnBuilder, step: M) -> None:
        solution = self.solution(turn, step).rstrip(".?")
        say_after(turn, _("The answer: **{answer}**.", answer=solution), step.explain)
        turn.advance()


def _say_if_secure(turn: TurnBuilder, step: Marked) -> None:
    """After a right answer, say so if it has made the step's skill secure."""
    if step.skill is None or turn.state.tries > 1:
        return
    mastery = next((held for held in turn.context.skills() if held.skill == step.skill), None)
    if not (mastery and mastery.is_one_from_secure):
        return
    met = () if turn.state.practice else turn.progress_in(turn.lesson).tries
    if all(earlier.step != step.id for earlier in met):  # a repeat is no first try
        turn.say(_("⭐ Skill secure: **{skill}**", skill=mastery.name))


def invite_typing(turn: TurnBuilder, placeholder: str) -> None:
    turn.placeholder = placeholder
    turn.offer(_(NOT_SURE), _(NOT_SURE))


def say_after(turn: TurnBuilder, sentence: str, *wordings: str) -> None:
    """Say the tutor's sentence and then an author's words, as one paragraph."""
    turn.say(" ".join([sentence, *map(turn.fill, filter(None, wordings))]))
