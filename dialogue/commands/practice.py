"""Practice, which never ends, and review, which brings back the skills that are due."""

import math
from dataclasses import replace
from datetime import timedelta

from core.models import ModelKind
from dialogue.language.answers.options import pick
from dialogue.language.wording import bold, count, quote, series
from dialogue.lessons.schema.skills import SKILL_NAMES
from dialogue.practice.makers import MAKERS
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.state import Attempt, AttemptState, Practice

_MOST_IN_A_REVIEW = 5


def practice(turn: TurnBuilder, topic: str) -> None:
    """On one skill, on one lesson's model, or else on every model that the student has met."""
    lesson = next(
        (it for it in turn.context.lessons.values() if topic.casefold() == it.id.casefold()), None
    )
    models = (lesson.data.model,) if lesson else _models_met(turn)
    skills = tuple(dict.fromkeys(skill for model in models for skill in MAKERS[model]))
    if topic and not lesson:
        index = pick(topic, list(SKILL_NAMES.values()))
        if index is None:
            turn.say(f"I have no practice on {quote(topic, 40)}.")
            topics(turn, "")
            return
        skills = (list(SKILL_NAMES)[index],)
    turn.say("Every problem is new, and hints are free. Stop when you like.")
    _begin(turn, Practice(skills, models))


def topics(turn: TurnBuilder, _: str) -> None:
    turn.say(bold("What would you like to practise?"))
    turn.offer("A mix", "/practice")
    for name in SKILL_NAMES.values():
        turn.offer(name, f"/practice {name}")


def review(turn: TurnBuilder, _: str) -> None:
    due = sorted(
        (it for it in turn.context.skills() if it.due <= turn.context.now), key=lambda it: it.due
    )
    if chosen := due[:_MOST_IN_A_REVIEW]:
        turn.say(f"{bold('Review:')} {series(it.name.lower() for it in chosen)}.")
        skills = tuple(it.skill for it in chosen)
        _begin(turn, Practice(skills, _models_met(turn), is_review=True))
        return
    if dates := [it.due for it in turn.context.skills()]:
        days = math.ceil((min(dates) - turn.context.now) / timedelta(days=1))
        turn.say(f"Nothing needs reviewing now. Come back in {count(days, 'day')}.")
    else:
        turn.say("There is nothing to review until you have answered some questions.")
    turn.offer("Practise anyway", "/practice", minor=True)


def present_finished(turn: TurnBuilder) -> None:
    turn.say(bold("That's the review done."))
    turn.offer("See my skills", "/progress")
    turn.offer("Back to the lessons", "/back")
    turn.offer("Review again", "/review")


def _models_met(turn: TurnBuilder) -> tuple[ModelKind, ...]:
    met = {it.lesson.data.model for it in turn.context.attempts() if it.kind != "practice"}
    return tuple(model for model in MAKERS if model in met) or tuple(MAKERS)


def _begin(turn: TurnBuilder, practice: Practice) -> None:
    """Practice is filed under the lesson that the student came from."""
    lesson = turn.lesson_or_first
    earlier = (it for it in turn.context.attempts() if it.kind == "practice")
    attempt = next((it for it in earlier if it.lesson.key == lesson.key), None)
    seed = attempt.state.seed + 1 if attempt else turn.context.seed
    state = AttemptState(practice.skill, seed, practice=practice)
    turn.enter(replace(attempt, state=state) if attempt else Attempt(None, lesson, state))
