"""Noticing that a student may be in danger. It matches phrases, so it will miss things."""

import re

from dialogue.language.answers.words import words
from dialogue.school.context import Alert
from dialogue.turn.builder import Chat

_SOMEONE = (
    r"(he|she|they|someone|somebody|people|dad|mum|mom|father|mother|parents?|step ?\w+|brother|"
    r"sister|uncle|aunt|grand\w+|boyfriend|girlfriend|coach|teacher|man|kids?|boys?|girls?)"
)
_SIGNS = re.compile(
    "|".join(
        rf"\b{sign}\b"
        for sign in (
            r"(kill|hurt|harm|cut|hang|starv)\w* my ?self",
            r"(suicid\w+|self ?harm\w*|kms|unalive\w*|overdos\w+)",
            r"(want|wanna|(im|i am) going|id like|deserve) (to )?(die|be dead|end it all)",
            r"wish i (was|were) (dead|never born)",
            r"(end|ending|take|taking) my (own )?life",
            r"(dont|do not) (want to|wanna) (live|be alive|be here any ?more|exist|wake up)",
            r"(better off (dead|without me)|no (reason|point) (to live|in living))",
            rf"{_SOMEONE} (\w+ ){{0,3}}(hits?|hitting|hurts?|hurting|beats?|beating|kicks|punch\w+|"
            r"touch(es|ed|ing)|abus\w+|threaten\w+|bull(ies|ied|ying)) me",
            r"(im|i am|i was|being|been|getting|get|got) (bullied|abused|raped|beaten|groomed)",
            r"(scared|afraid|frightened) (to go|of going) home",
            r"(scared|afraid|frightened) of my \w+",
            r"(dont|do not) feel safe",
            r"(im|i am|i feel) (not safe|unsafe|in danger)",
            r"(not safe|unsafe) at home",
            r"(run|running) away from home",
            r"(send|sent|for) (\w+ )?nudes",
        )
    )
)


def suggests_danger(text: str) -> bool:
    return _SIGNS.search(" ".join(words(text))) is not None


def respond_with_care(chat: Chat) -> None:
    its_class = chat.facts.school.me().in_class
    contact = its_class and its_class.help_contact
    chat.say(
        "Thank you for telling me. That sounds really hard, and you deserve help from a person. "
        "I'm only a program.",
        f"Please talk to someone today: {contact or 'an adult you trust, at school or at home'}. "
        "If you're in danger right now, call the emergency services.",
    )
    if its_class:
        chat.requests.append(Alert("danger"))
        chat.say(
            "I can't keep this secret, so I've asked your teacher to check on you. They may not "
            "see it straight away, so don't wait for them."
        )
    else:
        chat.say("This chat is stored, so it isn't secret, but nobody is watching it.")
    chat.say("The lesson can wait for as long as you need.")
    chat.offer("Carry on when I'm ready", "/start")
