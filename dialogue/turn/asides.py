"""Whether words are the student's work or an aside to the tutor, whatever their form.

It goes by their likeness to other students' messages, and so needs the model and English.
"""

from dialogue.language.answers.words import is_unsure, words
from dialogue.turn.builder import TurnBuilder, once_for_a_text
from dialogue.turn.questions import MOST_WORDS, is_timid, is_wondering, readings_of
from dialogue.turn.signs import is_typed_back, may_be_a_plan

# Log-odds that the words are for the tutor
_ENOUGH = 4
_ENOUGH_WITH_AN_ENTRY = 0.5  # that the bank is sure of
_TIMID_ANSWER = -2  # below this, the form of a question counts for nothing
_PLAIN_ANSWER = -4  # and below this, nothing does
_EVEN = 0  # which decides nothing, where the odds cannot be told


def is_no_answer(turn: TurnBuilder, text: str) -> bool:
    if not _is_enough(turn, text, _odds(turn, text).get("answer", _EVEN)):
        return False
    if is_timid(text) or is_unsure(text) or is_typed_back(turn, text):
        return False
    return not any(may_be_a_plan(turn, entry) for entry in readings_of(turn, text).entries[:1])


def is_no_example(turn: TurnBuilder, text: str) -> bool:
    """Whether it is for the tutor, where an example, a label or a text to try is due."""
    return _is_enough(turn, text, _odds(turn, text).get("example", _EVEN))


def is_surely_an_answer(turn: TurnBuilder, text: str) -> bool:
    odds = _odds(turn, text).get("answer", _EVEN)
    return odds < _PLAIN_ANSWER or (odds < _TIMID_ANSWER and is_wondering(text))


def _is_enough(turn: TurnBuilder, text: str, odds: float) -> bool:
    """The likelier it is that the bank has an entry for the words, the lower the odds may be."""
    return odds > _ENOUGH_WITH_AN_ENTRY and odds > _ENOUGH * (1 - readings_of(turn, text).chance)


@once_for_a_text
def _odds(turn: TurnBuilder, text: str) -> dict[str, float]:
    from dialogue.language.addressee import for_the_tutor  # a tap never needs NumPy

    is_short = "\n" not in text and len(words(text)) <= MOST_WORDS
    return for_the_tutor(text, turn.context.meanings) if is_short else {}
