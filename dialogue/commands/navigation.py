"""Moving between lessons and labs. Nothing here erases work: each attempt keeps its place."""

from dialogue.commands import joining
from dialogue.lab.context import Refusal
from dialogue.language.answers.options import pick
from dialogue.language.answers.words import yes_or_no
from dialogue.language.wording import bold, quote
from dialogue.lessons.schema.lesson import Lesson
from dialogue.school.homework import due_notes
from dialogue.turn.attempts import furthest_unfinished, going_on, lesson_labels, preferred, standing
from dialogue.turn.builder import Chat
from dialogue.turn.state import Attempt, State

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
    offered = sorted(chat.facts.lessons.values(), key=lambda lesson: lesson.key not in due)
    labels = lesson_labels(offered)
    notes = {
        key: "✓ complete" if theirs.is_finished else "started"
        for key, theirs in chat.facts.progress().items()
        if theirs.is_started
    } | due
    if chat.kind == "lesson" and not chat.state.completed:
        chat.offer("Carry on", "/start")
    for lesson in offered[:_MOST_BUTTONS]:
        label = labels[lesson.key]
        if len(offered) <= _DESCRIBED or lesson.key in due or label != lesson.title:
            note = notes.get(lesson.key, f"{lesson.minutes} min")
            whole_title = "" if lesson.title in label else f"{lesson.title}\n"
            chat.say(f"{bold(label)} ({note})\n{whole_title}{lesson.summary}")
        chat.offer(label, f"/lesson {lesson.key}")
    chat.say(bold("Which lesson would you like?"))
    if chat.attempt is None and chat.facts.school.me().is_guest:
        chat.offer("I have a code", "/join", minor=True)


def lesson(chat: Chat, name: str) -> None:
    """Resume or begin a lesson, or offer what can be done with a finished one.

    `#ID` names one attempt, which then goes on in place of the others.
    """
    if name.startswith("#"):
        attempt = find_attempt(chat, name)
        _resume(chat, preferred(attempt, _attempts_at(chat, attempt.lesson)))
    else:
        _open(chat, name, even_if_finished=False)


def redo(chat: Chat, name: str) -> None:
    """Begin a new attempt at a lesson, unless one is under way."""
    _open(chat, name or (chat.lesson.key if chat.attempt else ""), even_if_finished=True)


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
        for key, label in list(lesson_labels(chat.facts.lessons.values()).items())[:_MOST_BUTTONS]:
            chat.offer(label, f"/lab {key}")
        return
    labs = (
        it
        for it in reversed(chat.facts.attempts())
        if it.kind == "lab" and it.lesson.key == chosen.key
    )
    kept = next((it for it in labs if it.lesson.data == chosen.data), None)
    chat.enter(kept or Attempt(None, chosen, State(step=None)))


def back(chat: Chat, _: str) -> None:
    """Leave the lab or practice for an unfinished lesson, preferably the one with the same data."""
    resumed = going_on(chat.facts.attempts())
    same = resumed.get(chat.lesson.key) if chat.attempt else None
    nearest = [attempt for attempt in (same, *reversed(resumed.values())) if attempt]
    if unfinished := [attempt for attempt in nearest if not attempt.state.completed]:
        _resume(chat, unfinished[0])
        return
    if chat.kind != "lesson":
        chat.attempt = next(iter(nearest), None)
    lessons(chat)


def find_attempt(chat: Chat, name: str) -> Attempt:
    """The student's own attempt or lab that `#ID` names."""
    for attempt in chat.facts.attempts():
        if name == f"#{attempt.id}" and attempt.kind != "practice":
            return attempt
    raise Refusal("I can't find that attempt. /records lists yours.")


def find_lesson(chat: Chat, name: str, also: list[Lesson]) -> Lesson | None:
    """A lesson by its id or title. One that is no longer offered can be among `also`."""
    offered = dict(chat.facts.lessons)
    offered |= {it.key: it for it in also if it.key not in offered}
    if not name or name in chat.facts.lessons:
        return offered.get(name)
    choices = list(offered.values())
    if exact := next((it for it in choices if name in (it.key, it.id)), None):
        return exact
    for names in ([it.id for it in choices], list(lesson_labels(choices).values())):
        if (index := pick(name, names)) is not None:
            return choices[index]
    chat.say(f"I don't have a lesson called {quote(name, 40)}.")
    return None


def _attempts_at(chat: Chat, lesson: Lesson) -> list[Attempt]:
    return [
        attempt
        for attempt in chat.facts.attempts()
        if attempt.kind == "lesson" and attempt.lesson.key == lesson.key
    ]


def _open(chat: Chat, name: str, even_if_finished: bool) -> None:
    resumed = going_on(chat.facts.attempts())
    chosen = find_lesson(chat, name, [attempt.lesson for attempt in resumed.values()])
    if chosen is None:
        lessons(chat)
    elif (attempt := resumed.get(chosen.key)) and not attempt.state.completed:
        _resume(chat, attempt)
    elif even_if_finished or not chat.progress_in(chosen).is_finished:
        chat.say("This is a new attempt. The last one is kept." if attempt else "")
        _begin(chat, chosen)
    else:
        _offer_finished(chat, chosen)


def _resume(chat: Chat, attempt: Attempt) -> None:
    chat.say(f"Back to {bold(attempt.lesson.title)}, where you left off.")
    if len(_attempts_at(chat, attempt.lesson)) > 1:
        chat.offer("My other attempts", "/records", minor=True)
    chat.enter(attempt)


def _offer_finished(chat: Chat, lesson: Lesson) -> None:
    theirs = _attempts_at(chat, lesson)
    if theirs:
        chat.say(f"✓ You have finished {bold(lesson.title)}.")
        chat.offer("See my record", f"/record {lesson.key} 1")
    else:
        chat.say(f"✓ Your teacher has marked your work on {bold(lesson.title)}.")
    if unfinished := furthest_unfinished(theirs):
        chat.say(f"Another attempt of yours is at {standing(unfinished)}.")
        chat.offer("Carry on with that attempt", f"/lesson #{unfinished.id}")
    chat.say(bold("What would you like?"))
    chat.offer("Do it again" if theirs else "Do it in the chat", f"/redo {lesson.key}")
    chat.offer("Choose a lesson", "/lessons", minor=True)


def _begin(chat: Chat, lesson: Lesson) -> None:
    attempt = Attempt(None, lesson, State(lesson.steps[0].id, seed=chat.facts.seed))
    chat.enter(preferred(attempt, _attempts_at(chat, lesson)))
