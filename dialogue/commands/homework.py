"""Homework and reminders."""

from dialogue.chat import Chat


def homework(chat: Chat, _: str) -> None:
    chat.say("Nothing is due.")


def reminders(chat: Chat, _: str) -> None:
    chat.say("Nothing is due.")
