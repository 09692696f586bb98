"""Judging an earlier try by the key that its question has now."""

from dataclasses import replace

from dialogue.lessons.placeholders import UnknownFact, is_lasting
from dialogue.lessons.schema.base import FACT
from dialogue.lessons.schema.lesson import Lesson
from dialogue.lessons.schema.steps import Choice, Marked
from dialogue.steps import kind_of
from dialogue.steps.marked import MarkedKind
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.in_memory import InMemoryChat
from dialogue.turn.records import Verdict
from dialogue.turn.state import Attempt, ChatState


def is_reworded(asked: Marked, now: Marked) -> bool:
    return (asked.text, asked.question) != (now.text, now.question)


def verdict_under(
    lesson: Lesson, step: Marked, attempt: Attempt, answer: str, option: str | None
) -> Verdict | None:
    """The verdict of `step` in `lesson` on a try, or None if its key cannot be applied to that."""
    asked = attempt.lesson.step(step.id)
    facts = [fact for words in step.key for fact in FACT.findall(words)]
    if facts and lesson.data != attempt.lesson.data:
        return None
    if type(asked) is not type(step) or not all(is_lasting(fact, attempt.state) for fact in facts):
        return None
    if isinstance(asked, Choice) and isinstance(step, Choice):
        texts = [{one.id: one.text for one in it.options}.get(option or "") for it in (asked, step)]
        if texts[0] != texts[1]:
            return None
    is_right = _is_right(replace(attempt, lesson=lesson), step.id, answer, option)
    if is_right is None:  # words that were the key, and now mean nothing to it
        return "incorrect" if _is_right(attempt, step.id, answer, option) else None
    return "correct" if is_right else "incorrect"


def _is_right(attempt: Attempt, step: str, answer: str, option: str | None) -> bool | None:
    at_step = replace(attempt, state=replace(attempt.state, step=step, tried=()))
    turn = TurnBuilder(InMemoryChat({}), ChatState(), at_step)
    turn.tapped, marking = option is not None, kind_of(turn.step)
    assert isinstance(marking, MarkedKind)
    try:
        mark = marking.mark(turn, turn.step, f"={option}" if option else answer)
    except UnknownFact:
        return None
    return mark.is_right if mark else None
