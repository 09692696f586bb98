"""The turn of a guest who may not work: they can join a class or sign in, and nothing else."""

import re
from dataclasses import replace

from dialogue.commands.joining import greeting
from dialogue.language import safeguarding
from dialogue.language.wording import bold, clip
from dialogue.school import codes
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.context import Turn, TurnContext
from dialogue.turn.machine import in_students_language, take_turn
from dialogue.turn.replies import Input, Text
from dialogue.turn.state import Attempt, ChatState

NO_GUESTS = "This tutor is only for students who are in a class."
CHAT_FULL = "This guest chat is full. Your work is safe, and you can bring it with you to a class."
NO_ROOM = "I have no room for guests just now. Any work that you did here is safe."

_JOINING = ("/join", "/name", "/signin")
_COMMAND = re.compile(r"^/\w+")
_MOST_KEPT = 200  # characters of what they send


@in_students_language
def take_turned_away_turn(
    context: TurnContext, seat: ChatState, attempt: Attempt | None, input: Input, why: str
) -> Turn:
    """The attempt is left exactly as it was."""
    taken = take_turn(context, seat, None, input)
    if taken.reply is not None and not _is_allowed(input, taken):
        turn = TurnBuilder(context, seat, None)
        turn.heard = taken.heard or ""
        turn.greeting = greeting(turn) if seat.asking == 0 else ""
        turn.say(why, bold("Type your class code, or your personal code."))
        turn.offer("Type my code", "/join")
        taken = turn.finish()
    return replace(taken, attempt=attempt, heard=taken.heard and clip(taken.heard, _MOST_KEPT))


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
