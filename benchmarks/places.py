"""Chats that stand at each step of a lesson, or at each stage of a project, to be asked there."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from dialogue.language.meaning import Meanings
from dialogue.language.sentences import current_language
from dialogue.lessons.schema.lesson import Lesson
from dialogue.steps import kind_of
from dialogue.steps.kind import Persona, main_offers
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.in_memory import InMemoryChat
from dialogue.turn.state import Offer

# What is not a lesson: the message that leads to each stage from the one before.
_TOURS = {
    "project": {
        "kind": "/project",
        "labels": "/project new words Pets",
        "first-examples": "cats, dogs",
        "collecting": "it purrs\nit meows at night\nit climbs the curtains\nit chases mice",
        "collected": "/add dogs: it barks\nit wags its tail\nit fetches sticks\nit loves walks",
        "trained": "/train",
        "tried": "/try it barks at the postman",
        "test-examples": "/add test cats: purrs on my lap\nit chases its tail",
        "more-test-examples": "/add test dogs: barks at night\nit chews bones",
        "tested": "/test",
        "card": "/card write",
    },
    "drawings-project": {"labels": "/project new drawings Shapes", "collecting": "sun, moon"},
    "photos-project": {"labels": "/project new photos Bins", "collecting": "paper, plastic"},
    "table-project": {"labels": "/project new table Fruit"},
    "menus": {
        "path": "/lessons",
        "lab": "/lab leaves",
        "practice": "/practice",
        "challenges": "/challenge",
    },
}
_MOST_TURNS = 400


class Place(NamedTuple):
    step: str
    sent: str  # the message that led here
    chat: InMemoryChat


def tours(lessons: Mapping[str, Lesson]) -> list[str]:
    return [*lessons, *_TOURS]


def arrivals(
    lessons: Mapping[str, Lesson], meanings: Meanings
) -> Callable[[str, str], InMemoryChat]:
    """Return a function that gives the chat as it first comes to a tour's step."""

    @cache
    def of_tour(name: str, is_skipping: bool) -> dict[str, InMemoryChat]:
        places = list(tour(lessons, name, meanings, is_skipping))
        return {place.step: place.chat for place in reversed(places)}

    return lambda name, step: of_tour(name, False).get(step) or of_tour(name, True)[step]


def tour(
    lessons: Mapping[str, Lesson], name: str, meanings: Meanings, is_skipping: bool = False
) -> Iterator[Place]:
    """Yield the chat after each turn of a student who is always right, or who skips every step."""
    chat = InMemoryChat(lessons, model=meanings, language=current_language())
    chat.type("/start")
    if name in _TOURS:
        for stage, text in _TOURS[name].items():
            chat.type(text)
            yield Place(stage, text, chat.copy())
        return
    persona = Persona(Random(0), 1, confidence=1)
    move: Offer | str = f"/lesson {name}"
    for _turn in range(_MOST_TURNS):
        chat.tap(move.label) if isinstance(move, Offer) else chat.type(move)
        turn = TurnBuilder(chat, chat.chat_state, chat.attempt)
        sent = f"[{move.label}]" if isinstance(move, Offer) else move
        yield Place(turn.step.id, sent, chat.copy())
        if turn.state.completed:
            return
        if is_skipping:
            move = "/skip"
        elif chat.chat_state.pending:
            move = main_offers(turn)[0]
        else:
            move = kind_of(turn.step).simulated_move(turn, turn.step, persona)
