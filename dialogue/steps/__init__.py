"""How each kind of step behaves. A new kind needs its schema, its behaviour and a row here."""

from typing import Any

from dialogue.lessons.schema import steps as schema
from dialogue.steps import do, ending, marked, unmarked, write
from dialogue.steps.kind import Behaviour
from dialogue.turn.builder import Chat

_BEHAVIOURS: dict[type[schema.Step], Behaviour[Any]] = {
    schema.Tell: unmarked.Telling(),
    schema.Predict: unmarked.Predicting(),
    schema.Fork: unmarked.Forking(),
    schema.Choice: marked.Choosing(),
    schema.Number: marked.Calculating(),
    schema.Fill: marked.FillingIn(),
    schema.Do: do.Doing(),
    schema.Write: write.Writing(),
    schema.Confidence: ending.Judging(),
    schema.NextStep: ending.Planning(),
    schema.End: ending.Finished(),
}


def behaviour(step: schema.Step) -> Behaviour[Any]:
    return _BEHAVIOURS[type(step)]


def at_free_text(chat: Chat) -> bool:
    return chat.at_step and behaviour(chat.step).takes_any_words
