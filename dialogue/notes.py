"""Messages that arrive between turns. Their buttons always work, beside the open question's."""

from dialogue.messages import MAX_LABEL, Button, Reply
from dialogue.wording import clip

ALWAYS_LIVE = "!"  # starts a button's data, before the command that it stands for
MAX_NOTE = 1800  # characters that a teacher can send at once, which fit a message even as emoji


def lasting_button(label: str, command: str) -> Button:
    return Button(clip(label, MAX_LABEL), f"{ALWAYS_LIVE}{command}")


def teacher_message(teacher: str, words: str) -> Reply:
    return _headed(f"{teacher} says:", words, lasting_button("Reply", "/reply"))


def comment_on_answer(teacher: str, question: str, words: str, attempt: int, place: int) -> Reply:
    """`place` is the step's position in the attempt's lesson."""
    heading = f"{teacher} read your answer to “{clip(question, 120)}”"
    revise = lasting_button("Revise my answer", f"/revise {attempt}.{place}")
    return _headed(heading, words, revise, lasting_button("Reply", "/reply"))


def _headed(heading: str, words: str, *buttons: Button) -> Reply:
    return Reply(f"{heading}\n\n{words}", bold=((0, len(heading)),), buttons=buttons)
