"""The chat's commands. The lab's own, such as "train", are in `dialogue.lab.grammar`."""

from collections.abc import Callable
from dataclasses import dataclass

from dialogue import free_lab
from dialogue.chat import Chat
from dialogue.commands import (
    classes,
    helping,
    homework,
    joining,
    looking,
    moving,
    own_work,
    practising,
    revising,
    teacher,
)


@dataclass(frozen=True, slots=True)
class ChatCommand:
    run: Callable[[Chat, str], None]  # given the words after the command's name
    also: str = ""  # other ways to say it without a slash, separated by commas
    needs_data: bool = False  # a lesson's or a lab's
    takes_any_text: bool = False  # what follows it is the student's own words, to keep as typed
    use_anyway: str = ""  # a button, for such words that came late or looked like a command


COMMANDS = {
    "start": ChatCommand(moving.start, "hi,hello,hey,resume,carry on"),
    "cancel": ChatCommand(
        moving.cancel, "never mind,nevermind,nvm,forget it,cancel that,cancel it"
    ),
    "lessons": ChatCommand(moving.lessons, "choose a lesson"),
    "lesson": ChatCommand(moving.lesson),
    "redo": ChatCommand(moving.redo),
    "lab": ChatCommand(moving.lab, "open the lab,open lab"),
    "back": ChatCommand(moving.back, "go back,leave the lab,back to lesson,back to the lesson"),
    "stop": ChatCommand(moving.stop, "exit,leave,quit,bye"),
    "restart": ChatCommand(moving.restart, "start again", needs_data=True, takes_any_text=True),
    "menu": ChatCommand(helping.menu),
    "help": ChatCommand(helping.help, "help me"),
    "hint": ChatCommand(helping.hint, "clue,give me a hint,can i have a hint"),
    "skip": ChatCommand(helping.skip, "pass,skip it,skip this"),
    "bored": ChatCommand(helping.bored, "boring,this is boring,so boring,im bored,i am bored"),
    "words": ChatCommand(helping.glossary, "glossary,key words"),
    "privacy": ChatCommand(helping.privacy),
    "data": ChatCommand(looking.data, "examples", needs_data=True),
    "reference": ChatCommand(looking.reference, "reference results", needs_data=True),
    "detail": ChatCommand(looking.detail, "details,more detail,more details", needs_data=True),
    "tools": ChatCommand(free_lab.tools, needs_data=True),
    "compare": ChatCommand(free_lab.compare, needs_data=True),
    "runs": ChatCommand(free_lab.choose_runs, "compare runs", needs_data=True),
    "practice": ChatCommand(practising.practice, "practise"),
    "topics": ChatCommand(practising.topics),
    "review": ChatCommand(practising.review),
    "progress": ChatCommand(own_work.progress, "how long is this,how long left,how much longer"),
    "record": ChatCommand(own_work.record),
    "records": ChatCommand(own_work.records),
    "revise": ChatCommand(
        revising.revise, takes_any_text=True, use_anyway="Use it as my new version"
    ),
    "save": ChatCommand(revising.save, "save it"),
    "join": ChatCommand(joining.join, "join a class"),
    "classes": ChatCommand(classes.classes, "switch class,change class"),
    "link": ChatCommand(joining.link),
    "name": ChatCommand(joining.name, takes_any_text=True, use_anyway="That is my name"),
    "signin": ChatCommand(joining.sign_in),
    "teacher": ChatCommand(
        teacher.ask,
        "ask my teacher,ask teacher",
        takes_any_text=True,
        use_anyway="Send it to my teacher",
    ),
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
    "classes": "Switch to another of your classes",
    "lab": "Experiment in the lab",
    "practice": "Try fresh problems",
    "progress": "See how far you are",
    "help": "How this chat works",
}
