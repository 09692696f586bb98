"""What a turn adds to the student's learning record."""

from dataclasses import dataclass
from typing import Literal

from core.evaluation import Trial

AnswerKind = Literal["question", "prediction", "written", "addition", "confidence"]
Verdict = Literal["correct", "incorrect", "unsure", "skipped", "unmarked"]
Caution = Literal["stale", "leak", "reused", "unseen-label", "baseline"]


@dataclass(frozen=True, slots=True)
class Answer:
    """One try at a question. A later "written" try is a revision of the earlier ones."""

    step: str
    kind: AnswerKind
    answer: str  # as typed, or the text of the option that was tapped
    verdict: Verdict
    try_number: int = 1
    option: str | None = None  # the id of the option that it was read as
    outcome: str | None = None  # for a prediction: the id of the option that comes true

    @property
    def is_own_words(self) -> bool:
        return self.kind in ("written", "addition") and self.verdict == "unmarked"


@dataclass(frozen=True, slots=True)
class Run:
    """One test of a trained model."""

    number: int  # from 1, within the attempt
    step: str | None  # None in the lab
    trial: Trial
    conditions: str  # the set, the changes and any shift, in words
    labels: dict[str, str]  # of the examples that trained the model
    predictions: dict[str, str | None]  # None is Needs review
    correct: int
    total: int
    cautions: tuple[Caution, ...] = ()


@dataclass(frozen=True, slots=True)
class Reflection:
    """An answer about confidence. The last one of an attempt carries the next step."""

    confidence: str
    next_step: str | None = None


Record = Answer | Run | Reflection
