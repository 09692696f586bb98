"""A simulated student, who reads the step and the buttons in front of them and reacts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from bot.channels.turn_service import Tutor
from data.storage.turns import Sender
from dialogue.language.wording import capital
from dialogue.lessons.schema.base import FACT
from dialogue.lessons.schema.rubric import Claim
from dialogue.lessons.schema.steps import Confidence, End, Fill, NextStep, Number, Step, Write
from dialogue.steps import kind_of
from dialogue.steps.marked import NOT_SURE, MarkedKind
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.in_memory import InMemoryChat
from dialogue.turn.records import Reading
from dialogue.turn.replies import Input, Tap, Text
from dialogue.turn.state import Attempt, ChatState, Offer

_PATIENCE = 8  # turns at one step, before skipping it
_VAGUE = (
    "Because the computer worked it out",
    "It changed because of the data",
    "it just knows from the numbers",
)
_OWN_EXAMPLES = (
    "A spam filter learns from emails that people marked as spam, and I'd test it on new emails.",
    "My phone finds my dog in photos because it saw lots of photos labelled dog.",
    "You could sort ripe and unripe bananas by colour, but a wrong label would confuse it.",
)
_PLANS = (
    "Try changing two labels at once in the lab",
    "Go over the distances again",
    "Find out how my music app picks songs",
)


def read_as_meant(step: Write, answer: str) -> Reading:
    """Stands in for the language model, which a first start would have to wait for and fetch.

    Simulated answers are put together from the lesson's own examples, so what they mean is known.
    """

    def said(claims: Sequence[Claim]) -> tuple[str, ...]:
        return tuple(it.id for it in claims if any(capital(way) in answer for way in _wordings(it)))

    return Reading(said(step.ideas), said(step.misconceptions))


def _wordings(claim: Claim) -> list[str]:
    return [it.rstrip(".") for it in claim.examples or [claim.says] if not FACT.search(it)]


@dataclass
class SimulatedStudent:
    tutor: Tutor
    sender: Sender
    chance: Random
    ability: float  # how likely a first try is to be right
    confidence: float  # from 0 to 1, and not always in line with ability
    id: int = 0
    seat: ChatState = field(default_factory=ChatState)
    attempt: Attempt | None = None
    _turns: int = 0
    _turns_at_step: int = 0

    @property
    def step(self) -> Step | None:
        if self.attempt and self.attempt.state.step:
            return self.attempt.lesson.step(self.attempt.state.step)
        return None

    @property
    def tries(self) -> int:
        return self.attempt.state.tries if self.attempt else 0

    @property
    def is_working(self) -> bool:
        return self.step is not None and not isinstance(self.step, End)

    async def say(self, text: str) -> None:
        await self._send(Text(text))

    async def go_on(self) -> None:
        move = self._move() if self._turns_at_step < _PATIENCE else "/skip"
        if isinstance(move, Offer):
            await self._send(Tap(f"{self.seat.asking}.{self.seat.offers.index(move)}"))
        else:
            await self.say(move)

    async def _send(self, input: Input) -> None:
        self._turns += 1
        before = self.step
        outcome = await self.tutor.take(self.sender, str(self._turns), input)
        assert outcome.turn is not None, "no input is sent twice"
        self.id, self.seat, self.attempt = outcome.student, outcome.turn.seat, outcome.turn.attempt
        self._turns_at_step = self._turns_at_step + 1 if self.step == before else 0

    @property
    def _chat(self) -> TurnBuilder:
        """For looking up answers, which depend on the student's own runs."""
        return TurnBuilder(InMemoryChat({}), self.seat, self.attempt)

    def _move(self) -> Offer | str:
        step, chance = self.step, self.chance
        assert step is not None
        main = [offer for offer in self.seat.offers if not offer.minor]
        options = [offer for offer in main if offer.action.startswith("=")]
        if self.seat.pending:
            return chance.choice(main)
        if isinstance(marking := kind_of(step), MarkedKind):
            if chance.random() < self.ability + 0.15 * self.tries:
                return marking.solution(self._chat, step)
            return self._mistake(step) or (chance.choice(options) if options else NOT_SURE)
        match step:
            case Write() if not self.tries:
                return self._explanation(step, most=len(step.ideas))
            case Write() if main[0].action == NOT_SURE and chance.random() < self.ability:
                return self._explanation(step, most=1)  # for a follow-up question
            case Confidence():
                return options[min(int(self.confidence * len(options)), len(options) - 1)]
            case NextStep() if chance.random() < 0.5:
                return chance.choice(_PLANS)
        return chance.choice(options) if options else main[0]

    def _mistake(self, step: Step) -> str:
        if not isinstance(step, Number | Fill) or not step.mistakes:
            return ""
        return self._chat.fill(self.chance.choice(list(step.mistakes))).split(",")[0]

    def _explanation(self, step: Write, most: int) -> str:
        chance = self.chance
        if not step.ideas:
            return chance.choice(_OWN_EXAMPLES)
        claims: Sequence[Claim] = [it for it in step.ideas if chance.random() < self.ability][
            -most:
        ]
        if step.misconceptions and chance.random() > self.ability + 0.1:
            claims = [chance.choice(step.misconceptions)]
        said = [chance.choice(ways) for ways in map(_wordings, claims) if ways]
        return ". ".join(map(capital, said)) or chance.choice(_VAGUE)
