"""Help with the current step, and with the chat itself."""

from collections.abc import Iterable

from dialogue.language.wording import bold, capital
from dialogue.lessons.schema.lesson import Word
from dialogue.steps import free_lab, kind_of
from dialogue.turn.builder import TurnBuilder

_COMMANDS = {
    "/hint": "help with this step",
    "/skip": "go on without answering",
    "/words": "what the key words mean",
    "/data": "the examples and your model",
    "/lab": "experiment freely",
    "/practice and /review": "fresh problems",
    "/lessons": "choose a lesson",
    "/progress and /record": "your work",
    "/homework": "what is due",
    "/classes": "switch class, or add one",
    "/teacher": "ask your teacher",
    "/link": "use another device",
    "/privacy": "what is stored",
}


def hint(turn: TurnBuilder, _: str) -> None:
    if turn.at_step:
        kind_of(turn.step).hint(turn, turn.step)
        if turn.lesson.words:
            turn.offer("Key words", "/words", minor=True)
    elif turn.kind == "lab":
        turn.say(free_lab.HOW)
    elif turn.attempt:
        turn.say("Tap a button to go on.")
    else:
        turn.say("Tap a lesson to begin. If you're new to this, take the first one.")


def skip(turn: TurnBuilder, _: str) -> None:
    if turn.at_step:
        kind_of(turn.step).skip(turn, turn.step)
    else:
        turn.say("There is nothing to skip here.")


def bored(turn: TurnBuilder, _: str) -> None:
    if turn.kind == "lesson" and turn.state.step and not turn.state.completed:
        turn.say(f"Fair enough! About {turn.lesson.minutes_left(turn.state.step)} min to go.")
    turn.say("For a change, try to fool a model in the lab. Or take a break: your place is saved.")
    if turn.kind != "lab":
        turn.offer("Open the lab", "/lab", minor=True)


def help(turn: TurnBuilder, _: str) -> None:
    turn.say(
        "Tap a button, or type what it says. Your work is saved as you go, so you can stop "
        "whenever you like.",
        "\n".join(f"{command}: {gives}" for command, gives in _COMMANDS.items()),
    )


def menu(turn: TurnBuilder, _: str) -> None:
    turn.say(bold("What would you like?"))
    turn.offer("Carry on", "/start" if turn.at_step else "/cancel")
    if turn.kind in ("lesson", "lab"):
        turn.offer("Key words", "/words")
        turn.offer("See the data", "/data")
    if turn.attempt or turn.context.attempts():
        turn.offer("My record", "/record 1")
    turn.offer(*(("Leave the lab", "/back") if turn.kind == "lab" else ("Open the lab", "/lab")))
    turn.offer("Practise", "/topics")
    turn.offer("My progress", "/progress")
    turn.offer("Choose a lesson", "/lessons")
    me = turn.context.school.me()
    if me.in_class:
        turn.offer("My homework", "/homework")
        turn.offer("Ask my teacher", "/teacher")
        turn.offer("My classes", "/classes", minor=True)
    elif me.is_guest:
        turn.offer("Join a class", "/join", minor=True)
    turn.offer("Use another device", "/link", minor=True)
    turn.offer("Privacy", "/privacy", minor=True)


def glossary(turn: TurnBuilder, _: str) -> None:
    turn.say(definitions(turn.lesson_or_first.words) or "This lesson has no list of key words.")


def definitions(entries: Iterable[Word]) -> str:
    return "\n".join(f"{bold(capital(it.word))}: {it.means}" for it in entries)


def privacy(turn: TurnBuilder, _: str) -> None:
    school = turn.context.school
    expiry = f" It is deleted after {school.guest_days} days without a visit." * bool(
        school.guest_days
    )
    turn.say(
        "I store what you send, what I reply, and your answers and runs, on the computer that "
        "runs this tutor. Nothing is sent to an AI company.",
        f"You're a guest, so no teacher sees this chat.{expiry} The person who runs the tutor can "
        "read it, give you a copy, or erase it."
        if school.me().is_guest
        else "Your teacher can read this chat, but nobody watches it live. Ask them for a copy, "
        "or to correct or erase it.",
        "Please don't type private things, such as your address. On a shared computer, finish "
        "with “Leave this computer” in the page's options.",
    )
