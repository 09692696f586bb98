"""The dispatch gate, which keeps a prediction apart from permission to act on it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class GateDecision:
    proposal: str | None
    unchecked: tuple[str, ...]

    @property
    def allowed(self) -> bool:
        return self.proposal is not None and not self.unchecked


def decide(proposal: str | None, required: Sequence[str], checked: Collection[str]) -> GateDecision:
    return GateDecision(proposal, tuple(check for check in required if check not in checked))
