"""Help with the current step, and with the chat itself."""

from collections.abc import Iterable

from dialogue.language.wording import bold, capital
from dialogue.lessons.schema.lesson import Word
from dialogue.steps import behaviour, free_lab
from dialogue.turn.builder import Chat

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


def hint(chat: Chat, _: str) -> None:
    if chat.at_step:
        behaviour(chat.step).hint(chat, chat.step)
        if chat.lesson.words:
            chat.offer("Key words", "/words", minor=True)
    elif chat.kind == "lab":
        chat.say(free_lab.HOW)
    elif chat.attempt:
        chat.say("Tap a button to go on.")
    else:
        chat.say("Tap a lesson to begin. If you're new to this, take the first one.")


def skip(chat: Chat, _: str) -> None:
    if chat.at_step:
        behaviour(chat.step).skip(chat, chat.step)
    else:
        chat.say("There is nothing to skip here.")


def bored(chat: Chat, _: str) -> None:
    if chat.kind == "lesson" and chat.state.step and not chat.state.completed:
        chat.say(f"Fair enough! About {chat.lesson.minutes_left(chat.state.step)} min to go.")
    chat.say("For a change, try to fool a model in the lab. Or take a break: your place is saved.")
    if chat.kind != "lab":
        chat.offer("Open the lab", "/lab", minor=True)


def help(chat: Chat, _: str) -> None:
    chat.say(
        "Tap a button, or type what it says. Your work is saved as you go, so you can stop "
        "whenever you like.",
        "\n".join(f"{command}: {gives}" for command, gives in _COMMANDS.items()),
    )


def menu(chat: Chat, _: str) -> None:
    chat.say(bold("What would you like?"))
    chat.offer("Carry on", "/start" if chat.at_step else "/cancel")
    if chat.kind in ("lesson", "lab"):
        chat.offer("Key words", "/words")
        chat.offer("See the data", "/data")
    if chat.attempt or chat.facts.attempts():
        chat.offer("My record", "/record 1")
    chat.offer(*(("Leave the lab", "/back") if chat.kind == "lab" else ("Open the lab", "/lab")))
    chat.offer("Practise", "/topics")
    chat.offer("My progress", "/progress")
    chat.offer("Choose a lesson", "/lessons")
    me = chat.facts.school.me()
    if me.in_class:
        chat.offer("My homework", "/homework")
        chat.offer("Ask my teacher", "/teacher")
        chat.offer("My classes", "/classes", minor=True)
    elif me.is_guest:
        chat.offer("Join a class", "/join", minor=True)
    chat.offer("Use another device", "/link", minor=True)
    chat.offer("Privacy", "/privacy", minor=True)


def glossary(chat: Chat, _: str) -> None:
    chat.say(definitions(chat.lesson_or_first.words) or "This lesson has no list of key words.")


def definitions(entries: Iterable[Word]) -> str:
    return "\n".join(f"{bold(capital(it.word))}: {it.means}" for it in entries)


def privacy(chat: Chat, _: str) -> None:
    school = chat.facts.school
    expiry = f" It is deleted after {school.guest_days} days without a visit." * bool(
        school.guest_days
    )
    chat.say(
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
