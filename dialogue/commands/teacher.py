"""Reaching the teacher, and a teacher's own two commands."""

from dialogue.lab.context import Refusal
from dialogue.language.wording import bold, bullets, count
from dialogue.school.context import Alert, Class
from dialogue.turn.builder import Chat


def ask(chat: Chat, words: str) -> None:
    _require_class(chat)
    chat.requests.append(Alert("help", words.strip()))
    if words.strip():
        chat.say("I've passed that to your teacher. Their reply will come here, but not at once.")
    else:
        chat.say("I've told your teacher that you'd like help. They may not see it at once.")
        reply(chat, "")


def reply(chat: Chat, _: str) -> None:
    name = _require_class(chat).name
    which = f" in {name}" if len(chat.facts.school.enrolments()) > 1 else ""
    chat.say(bold(f"Type a message for your teacher{which}, or carry on."))
    chat.ask_for_text("/teacher", "Message your teacher", way_out="Carry on")


def class_counts(chat: Chat, _: str) -> None:
    """Counts only: students' names and work never go to Telegram on a teacher's behalf."""
    _require_teacher(chat)
    lines = (
        f"{bold(it.name)}: {count(it.students, 'student')}, {it.started} started a lesson, "
        f"{it.finished} finished one, {it.waiting} waiting for you"
        for it in chat.facts.school.class_counts()
    )
    chat.say(bullets(lines) or "You have no classes yet.")
    _point_to(chat, "Sign in for the details", "/teacher")


def export(chat: Chat, _: str) -> None:
    _require_teacher(chat)
    _point_to(chat, "Sign in to download students' work", "/teacher/export")


def _point_to(chat: Chat, words: str, path: str) -> None:
    chat.say(f"{words}: {chat.facts.school.site.url}{path}")
    chat.offer("Class counts", "/class")
    chat.offer("Try a lesson", "/lessons")


def _require_class(chat: Chat) -> Class:
    its_class = chat.facts.school.me().in_class
    if its_class is None:
        chat.offer("Join a class", "/join", minor=True)
        raise Refusal("You aren't in a class, so I have no teacher to pass a message to.")
    if its_class.is_closed:
        chat.offer("My classes", "/classes", minor=True)
        raise Refusal(
            f"{its_class.name} is closed, so I can't pass a message on. "
            "Please speak to your teacher at school."
        )
    return its_class


def _require_teacher(chat: Chat) -> None:
    if not chat.facts.school.me().is_teacher:
        raise Refusal("That command is for teachers. Your own work is under /record.")
