"""Moving between lessons and labs. Nothing here erases work: each attempt keeps its place."""

from dialogue.answers.options import pick
from dialogue.answers.words import yes_or_no
from dialogue.chat import Chat
from dialogue.commands import joining
from dialogue.homework import due_notes
from dialogue.schema.lesson import Lesson, distinct_titles
from dialogue.state import Attempt, State
from dialogue.wording import bold, quote

_DESCRIBED = 6  # lessons, past which the list is only buttons
_MOST_BUTTONS = 60


def start(chat: Chat, code: str) -> None:
    if code:
        joining.join(chat, code)
    else:
        chat.fresh = True


def cancel(chat: Chat, _: str) -> None:
    chat.say("OK, back to where you were.")


def lessons(chat: Chat, _: str = "") -> None:
    """List the lessons, with any homework first."""
    due = due_notes(chat.facts.school.homework(), chat.facts.now)
    offered = sorted(chat.facts.lessons.values(), key=lambda it: it.key not in due)[:_MOST_BUTTONS]
    standing = {
        id: "✓ complete" if it.state.completed else "started"
        for id, it in _latest_attempts(chat).items()
    }
    if chat.kind == "lesson" and not chat.state.completed:
        chat.offer("Carry on", "/start")
    for it in offered:
        if len(offered) <= _DESCRIBED or it.key in due:
            note = due.get(it.key) or standing.get(it.key) or f"{it.minutes} min"
            chat.say(f"{bold(it.title)} ({note})\n{it.summary}")
        chat.offer(it.title, f"/lesson {it.key}")
    chat.say(bold("Which lesson would you like?"))
    if chat.attempt is None and chat.facts.school.me().is_guest:
        chat.offer("I have a code", "/join", minor=True)


def lesson(chat: Chat, name: str) -> None:
    """Resume a lesson, or begin a new attempt if there is none to resume."""
    latest = _latest_attempts(chat)
    chosen = find_lesson(chat, name, [attempt.lesson for attempt in latest.values()])
    if chosen is None:
        lessons(chat)
    elif (attempt := latest.get(chosen.key)) and not attempt.state.completed:
        chat.say(f"Back to {bold(attempt.lesson.title)}, where you left off.")
        chat.enter(attempt)
    else:
        if attempt:
            chat.say("You have completed this lesson. This is a new attempt; the last one is kept.")
        _begin(chat, chosen)


def restart(chat: Chat, sure: str) -> None:
    if chat.kind != "lesson":
        chat.say("Only a lesson can be restarted. In the lab, type “restore”.")
    elif chat.state.completed or yes_or_no(sure) == "yes":
        chat.say("Starting again. Your earlier attempt is kept.")
        _begin(chat, chat.facts.lessons.get(chat.lesson.key, chat.lesson))
    elif sure:
        cancel(chat, "")
    else:
        chat.say(bold("Give up your place, and start from the beginning? Type “yes”."))
        chat.ask_for_text("/restart", "yes", way_out="No, carry on")


def stop(chat: Chat, _: str) -> None:
    if chat.kind in ("lab", "practice"):
        back(chat, "")
    else:
        chat.say("Your place is saved. Come back any time!")


def lab(chat: Chat, name: str) -> None:
    here = [chat.lesson] if chat.attempt else []
    chosen = find_lesson(chat, name or "".join(it.key for it in here), here)
    if chosen is None:
        chat.say(bold("Which data would you like to experiment with?"))
        for it in list(chat.facts.lessons.values())[:_MOST_BUTTONS]:
            chat.offer(it.title, f"/lab {it.key}")
        return
    labs = (
        it
        for it in reversed(chat.facts.attempts())
        if it.kind == "lab" and it.lesson.key == chosen.key
    )
    kept = next((it for it in labs if it.lesson.data == chosen.data), None)
    chat.enter(kept or Attempt(None, chosen, State(step=None)))


def back(chat: Chat, _: str) -> None:
    """From the lab or practice to an unfinished lesson, preferably the one with the same data."""
    unfinished = [id for id, it in _latest_attempts(chat).items() if not it.state.completed]
    if chat.attempt and chat.lesson.key in unfinished:
        unfinished.append(chat.lesson.key)
    lesson(chat, unfinished[-1] if unfinished else "")


def find_lesson(chat: Chat, name: str, also: list[Lesson]) -> Lesson | None:
    """A lesson by its id or title. One that is no longer offered can be among `also`."""
    offered = dict(chat.facts.lessons)
    offered |= {it.key: it for it in also if it.key not in offered}
    if not name or name in chat.facts.lessons:
        return offered.get(name)
    choices = list(offered.values())
    if exact := next((it for it in choices if name in (it.key, it.id)), None):
        return exact
    for names in ([it.id for it in choices], list(distinct_titles(choices).values())):
        if (index := pick(name, names)) is not None:
            return choices[index]
    chat.say(f"I don't have a lesson called {quote(name, 40)}.")
    return None


def _latest_attempts(chat: Chat) -> dict[str, Attempt]:
    return {it.lesson.key: it for it in chat.facts.attempts() if it.kind == "lesson"}


def _begin(chat: Chat, lesson: Lesson) -> None:
    chat.enter(Attempt(None, lesson, State(lesson.steps[0].id, seed=chat.facts.seed)))
