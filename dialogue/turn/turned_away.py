"""The turn of a guest who may not work: they can join a class or sign in, and nothing else."""

import re
from dataclasses import replace

from dialogue.commands.joining import greeting
from dialogue.language import safeguarding
from dialogue.language.wording import bold, clip
from dialogue.school import codes
from dialogue.turn.builder import Chat
from dialogue.turn.context import Facts, Turn
from dialogue.turn.machine import take_turn
from dialogue.turn.replies import Input, Text
from dialogue.turn.state import Attempt, Seat

NO_GUESTS = "This tutor is only for students who are in a class."
CHAT_FULL = "This guest chat is full. Your work is safe, and you can bring it with you to a class."
NO_ROOM = "I have no room for guests just now. Any work that you did here is safe."

_JOINING = ("/join", "/name", "/signin")
_COMMAND = re.compile(r"^/\w+")
_MOST_KEPT = 200  # characters of what they send


def take_shut_out_turn(
    facts: Facts, seat: Seat, attempt: Attempt | None, input: Input, why: str
) -> Turn:
    """The attempt is left exactly as it was."""
    turn = take_turn(facts, seat, None, input)
    if turn.reply is not None and not _is_allowed(input, turn):
        chat = Chat(facts, seat, None)
        chat.heard = turn.heard or ""
        chat.greeting = greeting(chat) if seat.asking == 0 else ""
        chat.say(why, bold("Type your class code, or your personal code."))
        chat.offer("Type my code", "/join")
        turn = chat.finish()
    return replace(turn, attempt=attempt, heard=turn.heard and clip(turn.heard, _MOST_KEPT))


def _is_allowed(input: Input, turn: Turn) -> bool:
    """Whether it is a step towards joining, or the answer to a child who may be in danger."""
    if turn.attempt is not None:
        return False
    if isinstance(input, Text) and codes.looks_like_one(_COMMAND.sub("", input.text)):
        return True  # so that they hear why it did not work
    # Menus offer a bare /join. Only a step of joining offers one of these with a code.
    with_code = (offer.action for offer in turn.seat.offers if " " in offer.action)
    is_joining = any(step.startswith(_JOINING) for step in (turn.seat.pending, *with_code))
    return is_joining or safeguarding.suggests_danger(turn.heard or "")
