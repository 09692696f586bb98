"""Reaching the teacher, and a teacher's own two commands."""

from dialogue.lab.context import Refusal
from dialogue.language.wording import bold, bullets, count
from dialogue.school.context import AlertRequest, ClassInfo
from dialogue.turn.builder import TurnBuilder


def ask(turn: TurnBuilder, words: str) -> None:
    _require_class(turn)
    turn.requests.append(AlertRequest("help", words.strip()))
    if words.strip():
        turn.say("I've passed that to your teacher. Their reply will come here, but not at once.")
    else:
        turn.say("I've told your teacher that you'd like help. They may not see it at once.")
        reply(turn, "")


def reply(turn: TurnBuilder, _: str) -> None:
    name = _require_class(turn).name
    which = f" in {name}" if len(turn.context.school.enrolments()) > 1 else ""
    turn.say(bold(f"Type a message for your teacher{which}, or carry on."))
    turn.ask_for_text("/teacher", "Message your teacher", way_out="Carry on")


def class_counts(turn: TurnBuilder, _: str) -> None:
    """Counts only: students' names and work never go to Telegram on a teacher's behalf."""
    _require_teacher(turn)
    lines = (
        f"{bold(it.name)}: {count(it.students, 'student')}, {it.started} started a lesson, "
        f"{it.finished} finished one, {it.waiting} waiting for you"
        for it in turn.context.school.class_counts()
    )
    turn.say(bullets(lines) or "You have no classes yet.")
    _point_to(turn, "Sign in for the details", "/teacher")


def export(turn: TurnBuilder, _: str) -> None:
    _require_teacher(turn)
    _point_to(turn, "Sign in to download students' work", "/teacher/export")


def _point_to(turn: TurnBuilder, words: str, path: str) -> None:
    turn.say(f"{words}: {turn.context.school.site.url}{path}")
    turn.offer("Class counts", "/class")
    turn.offer("Try a lesson", "/lessons")


def _require_class(turn: TurnBuilder) -> ClassInfo:
    its_class = turn.context.school.me().in_class
    if its_class is None:
        turn.offer("Join a class", "/join", minor=True)
        raise Refusal("You aren't in a class, so I have no teacher to pass a message to.")
    if its_class.is_closed:
        turn.offer("My classes", "/classes", minor=True)
        raise Refusal(
            f"{its_class.name} is closed, so I can't pass a message on. "
            "Please speak to your teacher at school."
        )
    return its_class


def _require_teacher(turn: TurnBuilder) -> None:
    if not turn.context.school.me().is_teacher:
        raise Refusal("That command is for teachers. Your own work is under /record.")
