"""How each kind of step behaves. A new kind needs its schema, its behaviour and a row here."""

from typing import Any

from dialogue.lessons.schema import steps as schema
from dialogue.steps import do, ending, marked, unmarked, write
from dialogue.steps.kind import StepKind
from dialogue.turn.builder import TurnBuilder

_BEHAVIOURS: dict[type[schema.Step], StepKind[Any]] = {
    schema.Tell: unmarked.TellKind(),
    schema.Predict: unmarked.PredictKind(),
    schema.Fork: unmarked.ForkKind(),
    schema.Choice: marked.ChoiceKind(),
    schema.Number: marked.NumberKind(),
    schema.Fill: marked.FillKind(),
    schema.Do: do.DoKind(),
    schema.Write: write.WriteKind(),
    schema.Confidence: ending.ConfidenceKind(),
    schema.NextStep: ending.NextStepKind(),
    schema.End: ending.EndKind(),
}


def kind_of(step: schema.Step) -> StepKind[Any]:
    return _BEHAVIOURS[type(step)]


def at_free_text(turn: TurnBuilder) -> bool:
    return turn.at_step and kind_of(turn.step).takes_any_words
