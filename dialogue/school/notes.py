"""Messages that arrive between turns. Their buttons always work, beside the open question's."""

import re
from dataclasses import replace

from dialogue.language.wording import clip
from dialogue.turn.replies import MAX_LABEL, Button, Reply

ALWAYS_LIVE = "!"  # starts a button's data, before its enrolment's id and its command
MAX_NOTE = 1800  # characters that a teacher can send at once, which fit a message even as emoji

_MAX_DATA = 64  # bytes of a button's data, on Telegram
_LASTING = re.compile(rf"{ALWAYS_LIVE}([0-9]{{0,18}})(/.*)", re.DOTALL)


def lasting_button(label: str, command: str) -> Button:
    return Button(clip(label, MAX_LABEL), f"{ALWAYS_LIVE}{command}")


def read_lasting(data: str) -> tuple[int | None, str] | None:
    """A lasting button's enrolment, which those from 0.1.0 do not name, and its command."""
    found = _LASTING.fullmatch(data)
    return (int(found[1]) if found[1] else None, found[2]) if found else None


def from_enrolment(note: Reply, student: int, class_name: str) -> Reply:
    """The note, with buttons that act in this enrolment, and under the class's name if given."""
    buttons = []
    for button in note.buttons:
        if lasting := read_lasting(button.data):
            data = f"{ALWAYS_LIVE}{student}{lasting[1]}"
            # Without its argument, a command lists the choices.
            fits = len(data.encode()) <= _MAX_DATA
            buttons.append(replace(button, data=data if fits else data.partition(" ")[0]))
        else:
            buttons.append(button)
    heading = class_name and f"[{class_name}]\n\n"
    return replace(note.spliced(0, 0, heading), buttons=tuple(buttons))


def news_of_locked_class(student: int, class_name: str) -> Reply:
    """What a device gets in place of a teacher's words that it may not read."""
    button = lasting_button("Unlock it here", "/start")
    note = Reply("There is a new message for you in this class.", buttons=(button,))
    return from_enrolment(note, student, class_name)


def teacher_message(teacher: str, words: str) -> Reply:
    return _headed(f"{teacher} says:", words, lasting_button("Reply", "/reply"))


def comment_on_answer(teacher: str, question: str, words: str, attempt: int, place: int) -> Reply:
    """`place` is the step's position in the attempt's lesson."""
    heading = f"{teacher} read your answer to “{clip(question, 120)}”"
    revise = lasting_button("Revise my answer", f"/revise {attempt}.{place}")
    return _headed(heading, words, revise, lasting_button("Reply", "/reply"))


def _headed(heading: str, words: str, *buttons: Button) -> Reply:
    return Reply(f"{heading}\n\n{words}", bold=((0, len(heading)),), buttons=buttons)
