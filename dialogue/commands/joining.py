"""Joining a class, and opening one's work on another device.

A class code only ever makes a new student, or brings along the guest who typed it. So it can never
reach anyone else's work. That takes a personal code.
"""

import re
from dataclasses import replace
from datetime import timedelta

from dialogue.lab.context import Refusal
from dialogue.language.wording import BOLD, bold
from dialogue.school import codes
from dialogue.school.context import Class, Join, Move, Person, SignIn, Switch
from dialogue.turn.builder import Chat

MAX_NAME = 60
MOST_WRONG_CODES = 10  # from one sender, in `GUESS_WINDOW`
GUESS_WINDOW = timedelta(minutes=10)

_PROGRAM = "I'm labeltutor, a computer program, not a person. Nobody watches this chat live"
_TAKES_A_CODE = re.compile(r"\s*/(start|join|link|name|signin)\b", re.IGNORECASE)


def greeting(chat: Chat) -> str:
    me, days = chat.facts.school.me(), chat.facts.school.guest_days
    if not me.is_guest:
        return f"Hi! {_who_reads(me)}"
    expiry = f", and it's deleted after {days} days unused" if days else ""
    return f"Hi! {_PROGRAM}. You're a guest, so no teacher sees it{expiry}."


def welcome(chat: Chat, move: Move) -> None:
    """The first words to someone who has just joined or signed in."""
    me = chat.facts.school.me()
    if isinstance(move, Switch) and me.in_class:
        chat.say(f"You're now in {bold(me.in_class.name)}.")
        return
    chat.say(bold(f"Welcome{f' to {me.in_class.name}' if me.in_class else ''}, {me.name}!"))
    chat.say("" if me.is_guest else _who_reads(me))
    if isinstance(move, Join):
        chat.say(
            f"Your personal code is {bold(codes.shown(me.code))}. Write it down, and keep it to "
            "yourself: it opens your work on any device."
        )
    if len(chat.facts.school.enrolments()) > 1:
        chat.say("Each of your classes has its own chat and code. /classes switches between them.")


def takes_a_code(command: str) -> bool:
    return _TAKES_A_CODE.match(command) is not None


def name_near_miss(chat: Chat) -> None:
    """For what looks like a mistyped code, where something else was asked for."""
    _count_wrong_code(chat)
    chat.say("That looks like a code, but I don't know it. Check each letter and send it again.")


def join(chat: Chat, code: str) -> None:
    if not code:
        chat.say(bold("Type your class code, or your personal code."))
        chat.ask_for_text("/join", "Your code", way_out="Not now")
        return
    found = _look_up(chat, code)
    me = chat.facts.school.me()
    if isinstance(found, Class):
        _offer_class(chat, me, found, codes.tidy(code))
    else:
        _offer_sign_in(chat, me, found, codes.tidy(code))


def link(chat: Chat, code: str) -> None:
    if code:
        join(chat, code)
        return
    site, mine = chat.facts.school.site, codes.shown(chat.facts.school.me().code)
    chat.say(
        f"Your personal code is {bold(mine)}. Keep it to yourself: it opens your work.",
        f"On your other device, open the tutor and send:\n/start {mine}",
        f"In a browser: {site.url}/?start={mine}" if site.url else "",
        f"On Telegram: https://t.me/{site.telegram}?start={mine}" if site.telegram else "",
    )


def name(chat: Chat, argument: str) -> None:
    """`/name CODE with|without NAME` joins a class, with or without the guest's work.

    `/name CODE mine` adds the class to those of the student who is signed in.
    """
    code, work, typed = (*argument.split(maxsplit=2), "", "", "")[:3]
    if not code:
        raise Refusal("Only your teacher can change your name. To join a class, use /join.")
    found, me = _look_up(chat, code), chat.facts.school.me()
    if not isinstance(found, Class):
        raise Refusal("That is a personal code. Send it with /start.")
    if work == "mine" and me.in_class:
        if not _offer_own_class(chat, me, found, code):
            chat.move = Join(found.id, me.name, with_work=False, adds_class=True)
        return
    given = "".join(filter(str.isprintable, " ".join(typed.replace(BOLD, "").split())))
    if len(given) <= MAX_NAME and any(map(str.isalpha, given)):
        chat.move = Join(found.id, given, with_work=work == "with" and me.is_guest)
        return
    if typed:
        chat.say(f"A name needs some letters, and can have up to {MAX_NAME} characters.")
    elif work != "with" and me.is_guest and chat.facts.attempts():
        chat.say(f"The work here stays private. Its code is {codes.shown(me.code)}.")
    chat.say(
        f"You're joining {bold(found.name)}. If you have a slip, or have joined it before, type "
        "your personal code instead, so that your work stays together.",
        bold("Type your name, as your teacher knows it."),
    )
    chat.ask_for_text(f"/name {code} {work or 'without'}", "Your name", way_out="Not now")


def sign_in(chat: Chat, argument: str) -> None:
    """`/signin CODE with|without` opens a student's work, with or without the guest's.

    `/signin CODE mine` adds that class to those of the student who is signed in.
    """
    code, _, work = argument.partition(" ")
    found, me = _look_up(chat, code), chat.facts.school.me()
    if not isinstance(found, Person):
        raise Refusal("That is a class code. Send it with /start.")
    was_offered = any(code in offer.action for offer in chat.seat.offers)
    if was_offered and chat.seat.identity != chat.facts.identity:
        raise Refusal("That code was typed on another device. To use it here, type it again.")
    chat.move = SignIn(
        found.id,
        with_work=work == "with" and _can_merge(me, found),
        adds_class=work == "mine" and bool(me.in_class and found.in_class),
    )


def _who_reads(me: Person) -> str:
    if me.is_teacher:
        return "This is your own chat. Nothing in it counts as a student's work."
    return f"{_PROGRAM}, but your teacher can read it."


def _offer_class(chat: Chat, me: Person, found: Class, code: str) -> None:
    chat.greeting = chat.greeting and f"Hi! {_PROGRAM}, but your teacher will be able to read it."
    afresh = f"/name {code} without"
    if _offer_own_class(chat, me, found, code):
        return
    if me.in_class:
        advice = "If you have a slip for that class, type its personal code instead."
        _ask_who(chat, me, found, f"/name {code}", advice)
    elif not me.is_guest:
        chat.say(
            f"This chat belongs to {bold(me.name)}. Joining {bold(found.name)} starts a new one, "
            f"and the work here stays where it is. To come back, use {codes.shown(me.code)}."
        )
        chat.offer(f"Join {found.name}", afresh)
        chat.offer("Stay here", "/start")
    elif chat.facts.attempts():
        _ask_about_work(chat, f"the teacher of {found.name}", f"/name {code}")
    else:
        name(chat, f"{code} without")


def _offer_own_class(chat: Chat, me: Person, found: Class, code: str) -> bool:
    """Answer the code of a class that the student is in already. False if they are not."""
    enrolments = [own for own in chat.facts.school.enrolments() if own.in_class.id == found.id]
    if not enrolments:
        return False
    chat.say(f"You're in {bold(found.name)} already, as {bold(me.name)}.")
    if any(own.is_open for own in enrolments):
        chat.offer("Carry on", "/start")
    else:
        chat.offer(f"Go to {found.name}", f"/classes #{enrolments[0].id}")
    chat.offer("That isn't me", f"/name {code} without")
    return True


def _ask_who(chat: Chat, me: Person, new_class: Class, command: str, advice: str = "") -> None:
    chat.say(
        f"That code is for {bold(new_class.name)}, and this chat belongs to {me.name}.",
        advice,
        bold(f"Are you {me.name}?"),
    )
    chat.offer("Yes, add this class", f"{command} mine")
    chat.offer("No, I'm someone else", f"{command} without")
    chat.offer("Cancel", "/cancel", minor=True)


def _offer_sign_in(chat: Chat, me: Person, found: Person, code: str) -> None:
    enrolments = chat.facts.school.enrolments()
    my_classes = [own.in_class for own in enrolments]
    if found.id == me.id:
        chat.say("That's your own code, and you're signed in already.")
        chat.fresh = True
    elif _can_merge(me, found) and (not me.is_guest or chat.facts.attempts()):
        _ask_about_work(chat, "your teacher, if you have one,", f"/signin {code}")
    elif me.is_guest or any(own.id == found.id for own in enrolments):
        chat.move = SignIn(found.id, with_work=False)
    elif me.in_class and found.in_class and found.in_class not in my_classes:
        _ask_who(chat, me, found.in_class, f"/signin {code}")
    else:
        chat.say(f"This chat belongs to {bold(me.name)}, and that code opens someone else's.")
        if found.in_class in my_classes:
            chat.say("If both are yours, ask your teacher to link them.")
        chat.offer("Switch to that one", f"/signin {code} without")
        chat.offer("Stay here", "/start")


def _ask_about_work(chat: Chat, reader: str, command: str) -> None:
    chat.say(
        "There is work from a guest chat here.",
        bold(f"Is it yours, and may {reader} read that chat?"),
    )
    chat.offer("Yes, bring it along", f"{command} with")
    chat.offer("No, leave it behind", f"{command} without")
    chat.offer("Cancel", "/cancel", minor=True)


def _can_merge(me: Person, other: Person) -> bool:
    """Only a guest's work can be claimed in the chat. A teacher joins up any other two."""
    is_a_teacher = me.is_teacher or other.is_teacher
    return me.id != other.id and (me.is_guest or other.is_guest) and not is_a_teacher


def _look_up(chat: Chat, typed: str) -> Class | Person:
    code = codes.tidy(typed)
    if len(code) > codes.CLASS_LENGTH + 1 and not chat.tapped:
        # Whoever reads this transcript must not learn a code, or a near miss of one.
        chat.heard = codes.stand_in(code)
    if len(_recent_wrong_codes(chat)) >= MOST_WRONG_CODES:
        raise Refusal("That is a lot of wrong codes. Wait ten minutes, then try again.")
    found = chat.facts.school.find(code)
    if found is None:
        _count_wrong_code(chat)
        chat.ask_for_text("/join", "Your code", way_out="Not now")
        raise Refusal("I don't know that code. Check it and type it again, or ask your teacher.")
    # Whoever was in a class when it closed can still read their work.
    to_join = found if isinstance(found, Class) else None if found.has_joined else found.in_class
    if to_join and to_join.is_closed:
        chat.greeting = chat.greeting and f"Hi! {_PROGRAM}."
        raise Refusal(f"{to_join.name} is closed, so nobody can join it. Ask your teacher.")
    return found


def _recent_wrong_codes(chat: Chat) -> list[float]:
    """Those tried while the clock was ahead are not recent, once it has been set back."""
    now, window = chat.facts.now.timestamp(), GUESS_WINDOW.total_seconds()
    return [at for at in chat.seat.wrong_codes if abs(now - at) < window]


def _count_wrong_code(chat: Chat) -> None:
    tried = (*_recent_wrong_codes(chat), chat.facts.now.timestamp())
    chat.seat = replace(chat.seat, wrong_codes=tried[-MOST_WRONG_CODES:])
