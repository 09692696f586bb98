"""Noticing that a student may be in danger. It matches phrases, so it will miss things."""

import re

from dialogue.language.answers.words import words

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
