"""Joining a class, and opening one's work on another device.

A class code only ever makes a new student, or brings along the guest who typed it. So it can never
reach anyone else's work. That takes a personal code.
"""

import re
from dataclasses import replace
from datetime import timedelta

from dialogue.lab.context import Refusal
from dialogue.language.sentences import BOLD
from dialogue.language.wording import bold
from dialogue.school import codes
from dialogue.school.context import ClassInfo, Join, Move, SignIn, StudentInfo, Switch
from dialogue.turn.builder import TurnBuilder

MAX_NAME = 60
MOST_WRONG_CODES = 10  # from one sender, in `GUESS_WINDOW`
GUESS_WINDOW = timedelta(minutes=10)

_PROGRAM = "I'm labeltutor, a computer program, not a person. Nobody watches this chat live"
_TAKES_A_CODE = re.compile(r"\s*/(start|join|link|name|signin)\b", re.IGNORECASE)


def greeting(turn: TurnBuilder) -> str:
    me, days = turn.context.school.me(), turn.context.school.guest_days
    if not me.is_guest:
        return f"Hi! {_who_reads(me)}"
    expiry = f", and it's deleted after {days} days unused" if days else ""
    return f"Hi! {_PROGRAM}. You're a guest, so no teacher sees it{expiry}."


def welcome(turn: TurnBuilder, move: Move) -> None:
    """The first words to someone who has just joined or signed in."""
    me = turn.context.school.me()
    if isinstance(move, Switch) and me.in_class:
        turn.say(f"You're now in {bold(me.in_class.name)}.")
        return
    turn.say(bold(f"Welcome{f' to {me.in_class.name}' if me.in_class else ''}, {me.name}!"))
    turn.say("" if me.is_guest else _who_reads(me))
    if isinstance(move, Join):
        turn.say(
            f"Your personal code is {bold(codes.shown(me.code))}. Write it down, and keep it to "
            "yourself: it opens your work on any device."
        )
    if len(turn.context.school.enrolments()) > 1:
        turn.say("Each of your classes has its own chat and code. /classes switches between them.")


def takes_a_code(command: str) -> bool:
    return _TAKES_A_CODE.match(command) is not None


def name_near_miss(turn: TurnBuilder) -> None:
    """For what looks like a mistyped code, where something else was asked for."""
    _count_wrong_code(turn)
    turn.say("That looks like a code, but I don't know it. Check each letter and send it again.")


def join(turn: TurnBuilder, code: str) -> None:
    if not code:
        turn.say(bold("Type your class code, or your personal code."))
        turn.ask_for_text("/join", "Your code", way_out="Not now")
        return
    found = _look_up(turn, code)
    me = turn.context.school.me()
    if isinstance(found, ClassInfo):
        _offer_class(turn, me, found, codes.tidy(code))
    else:
        _offer_sign_in(turn, me, found, codes.tidy(code))


def link(turn: TurnBuilder, code: str) -> None:
    if code:
        join(turn, code)
        return
    site, mine = turn.context.school.site, codes.shown(turn.context.school.me().code)
    turn.say(
        f"Your personal code is {bold(mine)}. Keep it to yourself: it opens your work.",
        f"On your other device, open the tutor and send:\n/start {mine}",
        f"In a browser: {site.url}/?start={mine}" if site.url else "",
        f"On Telegram: https://t.me/{site.telegram}?start={mine}" if site.telegram else "",
    )


def name(turn: TurnBuilder, argument: str) -> None:
    """`/name CODE with|without NAME` joins a class, with or without the guest's work.

    `/name CODE mine` adds the class to those of the student who is signed in.
    """
    code, work, typed = (*argument.split(maxsplit=2), "", "", "")[:3]
    if not code:
        raise Refusal("Only your teacher can change your name. To join a class, use /join.")
    found, me = _look_up(turn, code), turn.context.school.me()
    if not isinstance(found, ClassInfo):
        raise Refusal("That is a personal code. Send it with /start.")
    if work == "mine" and me.in_class:
        if not _offer_own_class(turn, me, found, code):
            turn.move = Join(found.id, me.name, with_work=False, adds_class=True)
        return
    given = "".join(filter(str.isprintable, " ".join(typed.replace(BOLD, "").split())))
    if len(given) <= MAX_NAME and any(map(str.isalpha, given)):
        turn.move = Join(found.id, given, with_work=work == "with" and me.is_guest)
        return
    if typed:
        turn.say(f"A name needs some letters, and can have up to {MAX_NAME} characters.")
    elif work != "with" and me.is_guest and turn.context.attempts():
        turn.say(f"The work here stays private. Its code is {codes.shown(me.code)}.")
    turn.say(
        f"You're joining {bold(found.name)}. If you have a slip, or have joined it before, type "
        "your personal code instead, so that your work stays together.",
        bold("Type your name, as your teacher knows it."),
    )
    turn.ask_for_text(f"/name {code} {work or 'without'}", "Your name", way_out="Not now")


def sign_in(turn: TurnBuilder, argument: str) -> None:
    """`/signin CODE with|without` opens a student's work, with or without the guest's.

    `/signin CODE mine` adds that class to those of the student who is signed in.
    """
    code, _, work = argument.partition(" ")
    found, me = _look_up(turn, code), turn.context.school.me()
    if not isinstance(found, StudentInfo):
        raise Refusal("That is a class code. Send it with /start.")
    was_offered = any(code in offer.action for offer in turn.seat.offers)
    if was_offered and turn.seat.identity != turn.context.identity:
        raise Refusal("That code was typed on another device. To use it here, type it again.")
    turn.move = SignIn(
        found.id,
        with_work=work == "with" and _can_merge(me, found),
        adds_class=work == "mine" and bool(me.in_class and found.in_class),
    )


def _who_reads(me: StudentInfo) -> str:
    if me.is_teacher:
        return "This is your own chat. Nothing in it counts as a student's work."
    return f"{_PROGRAM}, but your teacher can read it."


def _offer_class(turn: TurnBuilder, me: StudentInfo, found: ClassInfo, code: str) -> None:
    turn.greeting = turn.greeting and f"Hi! {_PROGRAM}, but your teacher will be able to read it."
    afresh = f"/name {code} without"
    if _offer_own_class(turn, me, found, code):
        return
    if me.in_class:
        advice = "If you have a slip for that class, type its personal code instead."
        _ask_who(turn, me, found, f"/name {code}", advice)
    elif not me.is_guest:
        turn.say(
            f"This chat belongs to {bold(me.name)}. Joining {bold(found.name)} starts a new one, "
            f"and the work here stays where it is. To come back, use {codes.shown(me.code)}."
        )
        turn.offer(f"Join {found.name}", afresh)
        turn.offer("Stay here", "/start")
    elif turn.context.attempts():
        _ask_about_work(turn, f"the teacher of {found.name}", f"/name {code}")
    else:
        name(turn, f"{code} without")


def _offer_own_class(turn: TurnBuilder, me: StudentInfo, found: ClassInfo, code: str) -> bool:
    """Answer the code of a class that the student is in already. False if they are not."""
    enrolments = [own for own in turn.context.school.enrolments() if own.in_class.id == found.id]
    if not enrolments:
        return False
    turn.say(f"You're in {bold(found.name)} already, as {bold(me.name)}.")
    if any(own.is_open for own in enrolments):
        turn.offer("Carry on", "/start")
    else:
        turn.offer(f"Go to {found.name}", f"/classes #{enrolments[0].id}")
    turn.offer("That isn't me", f"/name {code} without")
    return True


def _ask_who(
    turn: TurnBuilder, me: StudentInfo, new_class: ClassInfo, command: str, advice: str = ""
) -> None:
    turn.say(
        f"That code is for {bold(new_class.name)}, and this chat belongs to {me.name}.",
        advice,
        bold(f"Are you {me.name}?"),
    )
    turn.offer("Yes, add this class", f"{command} mine")
    turn.offer("No, I'm someone else", f"{command} without")
    turn.offer("Cancel", "/cancel", minor=True)


def _offer_sign_in(turn: TurnBuilder, me: StudentInfo, found: StudentInfo, code: str) -> None:
    enrolments = turn.context.school.enrolments()
    my_classes = [own.in_class for own in enrolments]
    if found.id == me.id:
        turn.say("That's your own code, and you're signed in already.")
        turn.fresh = True
    elif _can_merge(me, found) and (not me.is_guest or turn.context.attempts()):
        _ask_about_work(turn, "your teacher, if you have one,", f"/signin {code}")
    elif me.is_guest or any(own.id == found.id for own in enrolments):
        turn.move = SignIn(found.id, with_work=False)
    elif me.in_class and found.in_class and found.in_class not in my_classes:
        _ask_who(turn, me, found.in_class, f"/signin {code}")
    else:
        turn.say(f"This chat belongs to {bold(me.name)}, and that code opens someone else's.")
        if found.in_class in my_classes:
            turn.say("If both are yours, ask your teacher to link them.")
        turn.offer("Switch to that one", f"/signin {code} without")
        turn.offer("Stay here", "/start")


def _ask_about_work(turn: TurnBuilder, reader: str, command: str) -> None:
    turn.say(
        "There is work from a guest chat here.",
        bold(f"Is it yours, and may {reader} read that chat?"),
    )
    turn.offer("Yes, bring it along", f"{command} with")
    turn.offer("No, leave it behind", f"{command} without")
    turn.offer("Cancel", "/cancel", minor=True)


def _can_merge(me: StudentInfo, other: StudentInfo) -> bool:
    """Only a guest's work can be claimed in the chat. A teacher joins up any other two."""
    is_a_teacher = me.is_teacher or other.is_teacher
    return me.id != other.id and (me.is_guest or other.is_guest) and not is_a_teacher


def _look_up(turn: TurnBuilder, typed: str) -> ClassInfo | StudentInfo:
    code = codes.tidy(typed)
    if len(code) > codes.CLASS_LENGTH + 1 and not turn.tapped:
        # Whoever reads this transcript must not learn a code, or a near miss of one.
        turn.heard = codes.stand_in(code)
    if len(_recent_wrong_codes(turn)) >= MOST_WRONG_CODES:
        raise Refusal("That is a lot of wrong codes. Wait ten minutes, then try again.")
    found = turn.context.school.find(code)
    if found is None:
        _count_wrong_code(turn)
        turn.ask_for_text("/join", "Your code", way_out="Not now")
        raise Refusal("I don't know that code. Check it and type it again, or ask your teacher.")
    # Whoever was in a class when it closed can still read their work.
    to_join = (
        found if isinstance(found, ClassInfo) else None if found.has_joined else found.in_class
    )
    if to_join and to_join.is_closed:
        turn.greeting = turn.greeting and f"Hi! {_PROGRAM}."
        raise Refusal(f"{to_join.name} is closed, so nobody can join it. Ask your teacher.")
    return found


def _recent_wrong_codes(turn: TurnBuilder) -> list[float]:
    """Those tried while the clock was ahead are not recent, once it has been set back."""
    now, window = turn.context.now.timestamp(), GUESS_WINDOW.total_seconds()
    return [at for at in turn.seat.wrong_codes if abs(now - at) < window]


def _count_wrong_code(turn: TurnBuilder) -> None:
    tried = (*_recent_wrong_codes(turn), turn.context.now.timestamp())
    turn.seat = replace(turn.seat, wrong_codes=tried[-MOST_WRONG_CODES:])
