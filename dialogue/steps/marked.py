"""Questions with a right answer. Misses climb from hints to the solution, and then on."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import TypeVar

from dialogue.language.answers.digits import tidy
from dialogue.language.answers.numbers import TypedNumber, read_number, read_numbers
from dialogue.language.answers.phrases import Phrases
from dialogue.language.answers.units import units_in
from dialogue.language.answers.words import is_unsure
from dialogue.language.wording import bold, decimal, series
from dialogue.lessons.placeholders import UnknownFact
from dialogue.lessons.schema.steps import Choice, Fill, Marked, Number, Option
from dialogue.steps.kind import StepKind, ask_options, chosen, give_hint, named_option
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.records import Verdict

M = TypeVar("M", bound=Marked)

MOST_TRIES = 3
NOT_SURE = "I'm not sure"


@dataclass(frozen=True, slots=True)
class Judgement:
    is_right: bool
    feedback: str = ""
    option: str | None = None


class MarkedKind(StepKind[M]):
    help_label = "Hint"
    expects_an_answer = True

    @abstractmethod
    def mark(self, turn: TurnBuilder, step: M, text: str) -> Judgement | None:
        """None if the text is unreadable."""

    @abstractmethod
    def solution(self, turn: TurnBuilder, step: M) -> str:
        """The right answer, as a student might type it."""

    def ask(self, turn: TurnBuilder, step: M) -> None:
        turn.say(bold(turn.fill(step.question)))
        turn.placeholder = "Type your answer"
        turn.offer(NOT_SURE, NOT_SURE)

    def answer(self, turn: TurnBuilder, step: M, text: str) -> bool:
        if text != NOT_SURE and (mark := self.mark(turn, step, text)):
            verdict: Verdict = "correct" if mark.is_right else "incorrect"
            turn.record_try("question", turn.heard, verdict, option=mark.option, skill=step.skill)
            if mark.is_right:
                turn.tell(f"✓ **Right.** {mark.feedback} {step.explain}".replace("  ", " "))
                turn.advance()
                return True
            turn.tell(f"**Not quite.** {mark.feedback}".strip())
            if turn.state.tries < MOST_TRIES:
                give_hint(turn, step)
                return True
        elif is_unsure(text):
            turn.record_try("question", turn.heard, "unsure", skill=step.skill)
            if turn.state.tries < MOST_TRIES and give_hint(turn, step):
                return True
        else:
            return False
        self._solve(turn, step)
        return True

    def hint(self, turn: TurnBuilder, step: M) -> None:
        if not give_hint(turn, step):
            turn.say(f"I have no more hints. {self.how} Or type “skip” to see the answer.")

    def skip(self, turn: TurnBuilder, step: M) -> None:
        turn.record_try("question", "", "skipped", skill=step.skill)
        self._solve(turn, step)

    def _solve(self, turn: TurnBuilder, step: M) -> None:
        solution = self.solution(turn, step).rstrip(".")
        turn.say(f"The answer: {bold(solution)}. {turn.fill(step.explain)}".rstrip())
        turn.advance()


class ChoiceKind(MarkedKind[Choice]):
    how = "Tap an answer, or type it."

    def ask(self, turn: TurnBuilder, step: Choice) -> None:
        ask_options(turn, step.question, self._order(turn, step))

    def mark(self, turn: TurnBuilder, step: Choice, text: str) -> Judgement | None:
        option = chosen(turn, text, self._order(turn, step))
        if option is None:
            return None
        is_right = option is named_option(turn, step.answer, step.options)
        return Judgement(is_right, "" if is_right else option.feedback, option.id)

    def solution(self, turn: TurnBuilder, step: Choice) -> str:
        return turn.fill(named_option(turn, step.answer, step.options).text)

    def _order(self, turn: TurnBuilder, step: Choice) -> list[Option]:
        options = list(step.options)
        if step.shuffle:
            Random(turn.state.seed + turn.lesson.position[step.id]).shuffle(options)
        return options


class NumberKind(MarkedKind[Number]):
    how = "Type one number, such as 4, 2.5 or 7/2. If it is rounded, give two decimal places."

    def mark(self, turn: TurnBuilder, step: Number, text: str) -> Judgement | None:
        readings, exact = self._read(turn, step, text), self._exact(turn, step.answer)
        if any(typed.equals(exact) for typed in readings):
            return Judgement(True)
        for mistake, feedback in step.mistakes.items():
            if any(typed.equals(self._exact(turn, mistake)) for typed in readings):
                return Judgement(False, feedback)
        return Judgement(False) if readings and not readings[0].is_near(exact) else None

    def answer(self, turn: TurnBuilder, step: Number, text: str) -> bool:
        if doubt := self._doubt(turn, step, text):
            turn.say(f"{doubt} That did not count as a try.")
            return True
        return super().answer(turn, step, text)

    def solution(self, turn: TurnBuilder, step: Number) -> str:
        return turn.fill(step.answer)

    def _doubt(self, turn: TurnBuilder, step: Number, text: str) -> str:
        """What to ask about a number that the question does not settle, if anything."""
        readings = read_numbers(text)
        if readings and not self._read(turn, step, text):
            return f"I can't use “{readings[0].unit}” here. Type the number that is asked for."
        values = dict.fromkeys(decimal(typed.value) for typed in readings)
        if (
            len(values) < 2 or readings[0].places == 3
        ):  # a point is a decimal one, unless it is right
            return ""
        mark = self.mark(turn, step, text)
        if mark and mark.is_right and readings[0].value != -readings[1].value:
            return ""
        return f"Do you mean {series(values, last='or')}? Type it that way."

    def _read(self, turn: TurnBuilder, step: Number, text: str) -> list[TypedNumber]:
        """Each reading of the text that fits the question, in the terms of its answer."""
        readings, answer = read_numbers(text), turn.placeholders.value(step.answer)
        if isinstance(answer, int):  # a count, so 1/6 is one of six, and there is no unit
            return [
                replace(typed, over="of") if typed.over == "/" else typed
                for typed in readings
                if not typed.unit
            ]
        own = units_in([tidy(str(answer))])
        units = (
            own
            or units_in([tidy(turn.fill(step.question))])
            or units_in(tidy(f"1 {feature.unit}") for feature in turn.lab.data.features)
        )
        if "%" in own:  # "75%", so a bare 75 will do
            readings += [_scaled(typed, -2) for typed in readings if not (typed.unit or typed.over)]
        elif "%" in units:  # perhaps a bare 75, so 75% and 3/4 will do
            readings += [_scaled(typed, 2) for typed in readings if typed.unit == "%" or typed.over]
        elif any(typed.unit == "%" for typed in readings) and self._exact(turn, step.answer) <= 1:
            return readings  # a share, whatever the data is measured in
        return [fitting for typed in readings if (fitting := typed.in_units(units))]

    def _exact(self, turn: TurnBuilder, wording: str) -> Fraction:
        value = turn.placeholders.value(wording)
        if not isinstance(value, str):
            return Fraction(value)
        if typed := read_number(value):
            return typed.value
        raise UnknownFact(f"“{wording}” is not a number.")


def _scaled(typed: TypedNumber, power: int) -> TypedNumber:
    """With its decimal point moved so many places to the right."""
    return TypedNumber(typed.value * Fraction(10) ** power, max(0, typed.places - power))


class FillKind(MarkedKind[Fill]):
    how = "Type your answer in a word or two."

    def answer(self, turn: TurnBuilder, step: Fill, text: str) -> bool:
        if super().answer(turn, step, text):
            return True
        said, found = self._read(turn, step, text)
        if said.is_negated or said.has_strange_words or not any(found):
            return False
        turn.say("That's part of it. What else?")  # at no cost, and the part is remembered
        turn.update(tried=(*turn.state.tried[-len(found) :], text[:100]))
        return True

    def mark(self, turn: TurnBuilder, step: Fill, text: str) -> Judgement | None:
        said, found = self._read(turn, step, text)
        if said.is_negated:
            return None
        for mistake, feedback in step.mistakes.items():
            if said.has_any(mistake.split(",")):
                return Judgement(False, feedback)
        if step.need == "any":
            return Judgement(True) if any(found) else None
        whole = ", ".join([*turn.state.tried, text])
        completes = (
            any(found) and not said.has_strange_words and all(self._read(turn, step, whole)[1])
        )
        return Judgement(True) if all(found) or completes else None

    def _read(self, turn: TurnBuilder, step: Fill, text: str) -> tuple[Phrases, list[bool]]:
        """The text, and whether it holds each of the things that count."""
        answers = [[turn.fill(way) for way in ways] for ways in step.answers]
        said = Phrases(
            text, [step.question, *step.mistakes, *(it for ways in answers for it in ways)]
        )
        return said, [said.has_any(ways) for ways in answers]

    def solution(self, turn: TurnBuilder, step: Fill) -> str:
        best = (turn.fill(ways[0]) for ways in step.answers)
        return series(best, last="and" if step.need == "all" else "or")
