"""Help with the current step, and with the chat itself."""

from dialogue import free_lab
from dialogue.chat import Chat
from dialogue.steps import behaviour
from dialogue.wording import bold, capital

GREETING = (
    "Hi! I'm labeltutor. I'm a computer program, not a person, and nobody watches this chat live. "
    "You're here as a guest, so no teacher sees it."
)


def hint(chat: Chat, _: str) -> None:
    if chat.in_lesson:
        behaviour(chat.step).hint(chat, chat.step)
        if chat.lesson.words:
            chat.offer("Key words", "/words", minor=True)
    elif chat.attempt:
        chat.say(free_lab.HOW)
    else:
        chat.say("Tap a lesson to begin. If you're new to this, take the first one.")


def skip(chat: Chat, _: str) -> None:
    if chat.in_lesson:
        behaviour(chat.step).skip(chat, chat.step)
    else:
        chat.say("There is nothing to skip in the lab.")


def help(chat: Chat, _: str) -> None:
    chat.say(
        "Tap a button, or type what it says. Your work is saved as you go, so you can stop "
        "whenever you like.",
        "/hint: help with this step\n/skip: go on without answering\n/words: what the key words "
        "mean\n/data: the examples and your model\n/lab: experiment freely\n/lessons: choose a "
        "lesson\n/progress and /record: your work\n/privacy: what is stored",
    )


def menu(chat: Chat, _: str) -> None:
    chat.say(bold("What would you like?"))
    chat.offer("Carry on", "/start" if chat.in_lesson else "/cancel")
    if chat.attempt:
        if chat.lesson.words:
            chat.offer("Key words", "/words")
        chat.offer("See the data", "/data")
        chat.offer(*(("Open the lab", "/lab") if chat.in_lesson else ("Leave the lab", "/back")))
        chat.offer("My record", "/record")
    chat.offer("My progress", "/progress")
    chat.offer("Choose a lesson", "/lessons")
    chat.offer("Privacy", "/privacy", minor=True)


def glossary(chat: Chat, _: str) -> None:
    entries = (f"{bold(capital(it.word))}: {it.means}" for it in chat.lesson.words)
    chat.say("\n".join(entries) or "This lesson has no list of key words.")


def privacy(chat: Chat, _: str) -> None:
    chat.say(
        "I store what you send, what I reply, and your answers and runs, on the computer that "
        "runs this tutor. Nothing is sent to an AI company.",
        "You're a guest, so no teacher sees this chat. The person who runs the tutor can read it, "
        "and can give you a copy. Please don't type private things such as your address.",
    )
