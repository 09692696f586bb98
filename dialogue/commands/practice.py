"""Practice, which never ends, and review, which brings back the skills that are due."""

import math
from dataclasses import replace
from datetime import timedelta

from core.examples import ModelKind
from dialogue.language.answers.options import pick
from dialogue.language.wording import bold, count, quote, series
from dialogue.lessons.schema.skills import SKILL_NAMES
from dialogue.practice import MAKERS
from dialogue.turn.builder import Chat
from dialogue.turn.state import Attempt, Practice, State

_MOST_IN_A_REVIEW = 5


def practice(chat: Chat, topic: str) -> None:
    """On one skill, on one lesson's model, or else on every model that the student has met."""
    lesson = next(
        (it for it in chat.facts.lessons.values() if topic.casefold() == it.id.casefold()), None
    )
    models = (lesson.data.model,) if lesson else _models_met(chat)
    skills = tuple(dict.fromkeys(skill for model in models for skill in MAKERS[model]))
    if topic and not lesson:
        index = pick(topic, list(SKILL_NAMES.values()))
        if index is None:
            chat.say(f"I have no practice on {quote(topic, 40)}.")
            topics(chat, "")
            return
        skills = (list(SKILL_NAMES)[index],)
    chat.say("Every problem is new, and hints are free. Stop when you like.")
    _begin(chat, Practice(skills, models))


def topics(chat: Chat, _: str) -> None:
    chat.say(bold("What would you like to practise?"))
    chat.offer("A mix", "/practice")
    for name in SKILL_NAMES.values():
        chat.offer(name, f"/practice {name}")


def review(chat: Chat, _: str) -> None:
    due = sorted(
        (it for it in chat.facts.skills() if it.due <= chat.facts.now), key=lambda it: it.due
    )
    if chosen := due[:_MOST_IN_A_REVIEW]:
        chat.say(f"{bold('Review:')} {series(it.name.lower() for it in chosen)}.")
        skills = tuple(it.skill for it in chosen)
        _begin(chat, Practice(skills, _models_met(chat), is_review=True))
        return
    if dates := [it.due for it in chat.facts.skills()]:
        days = math.ceil((min(dates) - chat.facts.now) / timedelta(days=1))
        chat.say(f"Nothing needs reviewing now. Come back in {count(days, 'day')}.")
    else:
        chat.say("There is nothing to review until you have answered some questions.")
    chat.offer("Practise anyway", "/practice", minor=True)


def present_finished(chat: Chat) -> None:
    chat.say(bold("That's the review done."))
    chat.offer("See my skills", "/progress")
    chat.offer("Back to the lessons", "/back")
    chat.offer("Review again", "/review")


def _models_met(chat: Chat) -> tuple[ModelKind, ...]:
    met = {it.lesson.data.model for it in chat.facts.attempts() if it.kind != "practice"}
    return tuple(model for model in MAKERS if model in met) or tuple(MAKERS)


def _begin(chat: Chat, practice: Practice) -> None:
    """Practice is filed under the lesson that the student came from."""
    lesson = chat.lesson_or_first
    earlier = (it for it in chat.facts.attempts() if it.kind == "practice")
    attempt = next((it for it in earlier if it.lesson.key == lesson.key), None)
    seed = attempt.state.seed + 1 if attempt else chat.facts.seed
    state = State(practice.skill, seed, practice=practice)
    chat.enter(replace(attempt, state=state) if attempt else Attempt(None, lesson, state))
