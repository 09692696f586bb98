"""The chat's commands. The lab's own, such as "train", are in `dialogue.lab.grammar`."""

from collections.abc import Callable
from dataclasses import dataclass

from dialogue import free_lab
from dialogue.chat import Chat
from dialogue.commands import helping, homework, joining, looking, moving, own_work, teacher


@dataclass(frozen=True, slots=True)
class ChatCommand:
    run: Callable[[Chat, str], None]  # given the words after the command's name
    also: str = ""  # other ways to say it without a slash, separated by commas
    needs_attempt: bool = False
    takes_any_text: bool = False  # what follows it is the student's own words, to keep as typed


COMMANDS = {
    "start": ChatCommand(moving.start, "hi,hello,hey,resume,carry on"),
    "cancel": ChatCommand(moving.cancel, "never mind"),
    "lessons": ChatCommand(moving.lessons, "choose a lesson"),
    "lesson": ChatCommand(moving.lesson),
    "lab": ChatCommand(moving.lab, "open the lab,open lab"),
    "back": ChatCommand(moving.back, "leave the lab,back to the lesson"),
    "restart": ChatCommand(moving.restart, "start again", needs_attempt=True),
    "menu": ChatCommand(helping.menu),
    "help": ChatCommand(helping.help, "help me"),
    "hint": ChatCommand(helping.hint, "clue,give me a hint"),
    "skip": ChatCommand(helping.skip, "pass,skip it,skip this", needs_attempt=True),
    "words": ChatCommand(helping.glossary, "glossary,key words", needs_attempt=True),
    "privacy": ChatCommand(helping.privacy),
    "data": ChatCommand(looking.data, "examples", needs_attempt=True),
    "reference": ChatCommand(looking.reference, "reference results", needs_attempt=True),
    "detail": ChatCommand(looking.detail, "details,more detail,more details", needs_attempt=True),
    "tools": ChatCommand(free_lab.tools, needs_attempt=True),
    "compare": ChatCommand(free_lab.compare, "runs,compare runs", needs_attempt=True),
    "progress": ChatCommand(own_work.progress),
    "record": ChatCommand(own_work.record, needs_attempt=True),
    "revise": ChatCommand(own_work.revise, needs_attempt=True, takes_any_text=True),
    "join": ChatCommand(joining.join, "join a class"),
    "link": ChatCommand(joining.link),
    "name": ChatCommand(joining.name, takes_any_text=True),
    "signin": ChatCommand(joining.sign_in),
    "teacher": ChatCommand(teacher.ask, "ask my teacher,ask teacher", takes_any_text=True),
    "reply": ChatCommand(teacher.reply),
    "homework": ChatCommand(homework.homework),
    "reminders": ChatCommand(homework.reminders),
    "class": ChatCommand(teacher.class_counts),
    "export": ChatCommand(teacher.export),
}

# For a channel that has a menu of commands.
MENU = {
    "start": "Carry on from where you are",
    "lessons": "Choose a lesson",
    "homework": "See what is due",
    "lab": "Experiment in the lab",
    "hint": "Get help with this step",
    "progress": "See how far you are",
    "help": "How this chat works",
}
