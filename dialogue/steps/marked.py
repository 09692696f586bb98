"""Questions with a right answer. Misses climb from hints to the solution, and then on."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import TypeVar

from dialogue.language.answers.digits import tidy
from dialogue.language.answers.numbers import Typed, read_number, read_numbers
from dialogue.language.answers.phrases import Phrases
from dialogue.language.answers.units import units_in
from dialogue.language.answers.words import is_unsure
from dialogue.language.wording import bold, decimal, series
from dialogue.lessons.placeholders import UnknownFact
from dialogue.lessons.schema.steps import Choice, Fill, Marked, Number, Option
from dialogue.steps.kind import Behaviour, ask_options, chosen, give_hint, named_option
from dialogue.turn.builder import Chat
from dialogue.turn.records import Verdict

M = TypeVar("M", bound=Marked)

MOST_TRIES = 3
NOT_SURE = "I'm not sure"


@dataclass(frozen=True, slots=True)
class Mark:
    is_right: bool
    feedback: str = ""
    option: str | None = None


class Marking(Behaviour[M]):
    help_label = "Hint"
    expects_an_answer = True

    @abstractmethod
    def mark(self, chat: Chat, step: M, text: str) -> Mark | None:
        """None if the text is unreadable."""

    @abstractmethod
    def solution(self, chat: Chat, step: M) -> str:
        """The right answer, as a student might type it."""

    def ask(self, chat: Chat, step: M) -> None:
        chat.say(bold(chat.scope.fill(step.question)))
        chat.placeholder = "Type your answer"
        chat.offer(NOT_SURE, NOT_SURE)

    def answer(self, chat: Chat, step: M, text: str) -> bool:
        if text != NOT_SURE and (mark := self.mark(chat, step, text)):
            verdict: Verdict = "correct" if mark.is_right else "incorrect"
            chat.record_try("question", chat.heard, verdict, option=mark.option, skill=step.skill)
            if mark.is_right:
                chat.tell(f"✓ **Right.** {mark.feedback} {step.explain}".replace("  ", " "))
                chat.advance()
                return True
            chat.tell(f"**Not quite.** {mark.feedback}".strip())
            if chat.state.tries < MOST_TRIES:
                give_hint(chat, step)
                return True
        elif is_unsure(text):
            chat.record_try("question", chat.heard, "unsure", skill=step.skill)
            if chat.state.tries < MOST_TRIES and give_hint(chat, step):
                return True
        else:
            return False
        self._solve(chat, step)
        return True

    def hint(self, chat: Chat, step: M) -> None:
        if not give_hint(chat, step):
            chat.say(f"I have no more hints. {self.how} Or type “skip” to see the answer.")

    def skip(self, chat: Chat, step: M) -> None:
        chat.record_try("question", "", "skipped", skill=step.skill)
        self._solve(chat, step)

    def _solve(self, chat: Chat, step: M) -> None:
        solution = self.solution(chat, step).rstrip(".")
        chat.say(f"The answer: {bold(solution)}. {chat.scope.fill(step.explain)}".rstrip())
        chat.advance()


class Choosing(Marking[Choice]):
    how = "Tap an answer, or type it."

    def ask(self, chat: Chat, step: Choice) -> None:
        ask_options(chat, step.question, self._order(chat, step))

    def mark(self, chat: Chat, step: Choice, text: str) -> Mark | None:
        option = chosen(chat, text, self._order(chat, step))
        if option is None:
            return None
        is_right = option is named_option(chat, step.answer, step.options)
        return Mark(is_right, "" if is_right else option.feedback, option.id)

    def solution(self, chat: Chat, step: Choice) -> str:
        return chat.scope.fill(named_option(chat, step.answer, step.options).text)

    def _order(self, chat: Chat, step: Choice) -> list[Option]:
        options = list(step.options)
        if step.shuffle:
            Random(chat.state.seed + chat.lesson.position[step.id]).shuffle(options)
        return options


class Calculating(Marking[Number]):
    how = "Type one number, such as 4, 2.5 or 7/2. If it is rounded, give two decimal places."

    def mark(self, chat: Chat, step: Number, text: str) -> Mark | None:
        readings, exact = self._read(chat, step, text), self._exact(chat, step.answer)
        if any(typed.equals(exact) for typed in readings):
            return Mark(True)
        for mistake, feedback in step.mistakes.items():
            if any(typed.equals(self._exact(chat, mistake)) for typed in readings):
                return Mark(False, feedback)
        return Mark(False) if readings and not readings[0].is_near(exact) else None

    def answer(self, chat: Chat, step: Number, text: str) -> bool:
        if doubt := self._doubt(chat, step, text):
            chat.say(f"{doubt} That did not count as a try.")
            return True
        return super().answer(chat, step, text)

    def solution(self, chat: Chat, step: Number) -> str:
        return chat.scope.fill(step.answer)

    def _doubt(self, chat: Chat, step: Number, text: str) -> str:
        """What to ask about a number that the question does not settle, if anything."""
        readings = read_numbers(text)
        if readings and not self._read(chat, step, text):
            return f"I can't use “{readings[0].unit}” here. Type the number that is asked for."
        values = dict.fromkeys(decimal(typed.value) for typed in readings)
        if (
            len(values) < 2 or readings[0].places == 3
        ):  # a point is a decimal one, unless it is right
            return ""
        mark = self.mark(chat, step, text)
        if mark and mark.is_right and readings[0].value != -readings[1].value:
            return ""
        return f"Do you mean {series(values, last='or')}? Type it that way."

    def _read(self, chat: Chat, step: Number, text: str) -> list[Typed]:
        """Each reading of the text that fits the question, in the terms of its answer."""
        readings, answer = read_numbers(text), chat.scope.value(step.answer)
        if isinstance(answer, int):  # a count, so 1/6 is one of six, and there is no unit
            return [
                replace(typed, over="of") if typed.over == "/" else typed
                for typed in readings
                if not typed.unit
            ]
        own = units_in([tidy(str(answer))])
        units = (
            own
            or units_in([tidy(chat.scope.fill(step.question))])
            or units_in(tidy(f"1 {feature.unit}") for feature in chat.bench.data.features)
        )
        if "%" in own:  # "75%", so a bare 75 will do
            readings += [_scaled(typed, -2) for typed in readings if not (typed.unit or typed.over)]
        elif "%" in units:  # perhaps a bare 75, so 75% and 3/4 will do
            readings += [_scaled(typed, 2) for typed in readings if typed.unit == "%" or typed.over]
        elif any(typed.unit == "%" for typed in readings) and self._exact(chat, step.answer) <= 1:
            return readings  # a share, whatever the data is measured in
        return [fitting for typed in readings if (fitting := typed.in_units(units))]

    def _exact(self, chat: Chat, wording: str) -> Fraction:
        value = chat.scope.value(wording)
        if not isinstance(value, str):
            return Fraction(value)
        if typed := read_number(value):
            return typed.value
        raise UnknownFact(f"“{wording}” is not a number.")


def _scaled(typed: Typed, power: int) -> Typed:
    """With its decimal point moved so many places to the right."""
    return Typed(typed.value * Fraction(10) ** power, max(0, typed.places - power))


class FillingIn(Marking[Fill]):
    how = "Type your answer in a word or two."

    def answer(self, chat: Chat, step: Fill, text: str) -> bool:
        if super().answer(chat, step, text):
            return True
        said, found = self._read(chat, step, text)
        if said.is_negated or said.has_strange_words or not any(found):
            return False
        chat.say("That's part of it. What else?")  # at no cost, and the part is remembered
        chat.update(tried=(*chat.state.tried[-len(found) :], text[:100]))
        return True

    def mark(self, chat: Chat, step: Fill, text: str) -> Mark | None:
        said, found = self._read(chat, step, text)
        if said.is_negated:
            return None
        for mistake, feedback in step.mistakes.items():
            if said.has_any(mistake.split(",")):
                return Mark(False, feedback)
        if step.need == "any":
            return Mark(True) if any(found) else None
        whole = ", ".join([*chat.state.tried, text])
        completes = (
            any(found) and not said.has_strange_words and all(self._read(chat, step, whole)[1])
        )
        return Mark(True) if all(found) or completes else None

    def _read(self, chat: Chat, step: Fill, text: str) -> tuple[Phrases, list[bool]]:
        """The text, and whether it holds each of the things that count."""
        answers = [[chat.scope.fill(way) for way in ways] for ways in step.answers]
        said = Phrases(
            text, [step.question, *step.mistakes, *(it for ways in answers for it in ways)]
        )
        return said, [said.has_any(ways) for ways in answers]

    def solution(self, chat: Chat, step: Fill) -> str:
        best = (chat.scope.fill(ways[0]) for ways in step.answers)
        return series(best, last="and" if step.need == "all" else "or")
