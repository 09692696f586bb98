"""What is remembered between turns. `Seat` and `State` are stored as JSON, so they are formats."""

from dataclasses import dataclass, field

from core.evaluation import Trial
from core.lab import Lab
from dialogue.schema.lesson import Lesson


@dataclass(frozen=True, slots=True)
class Seat:
    """A student's place in the chat, whichever lesson they are in."""

    asking: int = 0  # counts the tutor's replies; a button works only for the one it came with
    offers: tuple[tuple[str, str], ...] = ()  # the live buttons: a label and what a tap does
    pending: str = ""  # the start of a command, which the next typed words complete
    identity: int = 0  # where the newest reply went
    pasted_at: float | None = None  # when a message came that was long enough to have been cut


@dataclass(frozen=True, slots=True)
class State:
    """Where one attempt stands."""

    step: str | None  # None in the lab
    seed: int = 0
    completed: bool = False
    tries: int = 0  # at this step
    help: int = 0  # how far this step's help has climbed, through misses and hints
    tried: tuple[str, ...] = ()  # the options or actions already used at this step
    chosen: dict[str, str] = field(default_factory=dict)  # by step, where a later one needs it
    lab: Lab = Lab()
    saved: dict[str, Trial] = field(default_factory=dict)  # the runs that the lesson named
    runs: int = 0


@dataclass(frozen=True, slots=True)
class Attempt:
    """One go at a lesson, or a student's lab for that lesson's data."""

    id: int | None  # None until it is stored
    lesson: Lesson
    state: State

    @property
    def is_lab(self) -> bool:
        return self.state.step is None
