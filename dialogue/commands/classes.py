"""A student's classes. Each has its own chat and work, and a device has one open at a time."""

from collections import Counter
from collections.abc import Sequence

from dialogue.language.answers.options import pick
from dialogue.language.wording import bold, bullets, clip, count, folded, quote
from dialogue.school.context import Enrolment, Switch
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.replies import MAX_LABEL


def classes(turn: TurnBuilder, name: str) -> None:
    """List the student's classes, or go to the one that is named."""
    enrolments = turn.context.school.enrolments()
    if not enrolments:
        turn.say("You aren't in a class.")
        turn.offer("Join a class", "/join", minor=True)
    elif chosen := _named(enrolments, name):
        go_to(turn, chosen)
    else:
        turn.say(f"You have no class called {quote(name, 60)}." if name else "")
        _list(turn, enrolments)


def go_to(turn: TurnBuilder, enrolment: Enrolment, command: str = "") -> None:
    """Open that class's chat and run the command there, or ask for its code if it is locked."""
    name = bold(enrolment.in_class.name)
    if enrolment.is_open:
        turn.say(f"You're in {name} already.")
        turn.fresh = True
    elif enrolment.is_locked:
        turn.say(
            f"{name} is locked on this device, to keep your work there private.",
            bold("Type your personal code for that class. You only need to do this once."),
        )
        turn.ask_for_text("/join", "Your personal code", way_out="Not now")
    else:
        turn.move = Switch(enrolment.id, command)


def follow_note(turn: TurnBuilder, student: int, command: str) -> bool:
    """Take a tap on a note to the chat that the note came from. False if that is this one."""
    school = turn.context.school
    student = school.entry_for(student)
    if student == school.me().id:
        return False
    theirs = next((other for other in school.enrolments() if other.id == student), None)
    if theirs is None or theirs.is_locked:
        turn.heard = "[a button from another chat]"  # whose words do not belong in this one
    if theirs is None:
        turn.say("That button is from a chat that this device isn't signed in to.")
    else:
        go_to(turn, theirs, command)
    return True


def point_to_other_homework(turn: TurnBuilder) -> None:
    enrolments = turn.context.school.enrolments()
    for other, label in zip(enrolments, _labels(enrolments), strict=True):
        if other.due and not other.is_open:
            turn.say(f"In {bold(other.in_class.name)}, you have homework to do.")
            turn.offer(label, f"/classes #{other.id}", minor=True)


def _list(turn: TurnBuilder, enrolments: Sequence[Enrolment]) -> None:
    lines = []
    for enrolment, label in zip(enrolments, _labels(enrolments), strict=True):
        notes = {
            "you're here": enrolment.is_open,
            "closed": enrolment.in_class.is_closed,
            "locked on this device": enrolment.is_locked,
            "something new": enrolment.has_news and not enrolment.is_open,
            f"{count(enrolment.due, 'lesson')} due": enrolment.due and not enrolment.is_locked,
        }
        said = ", ".join(note for note, applies in notes.items() if applies)
        lines.append(f"{label} ({said})" if said else label)
        if not enrolment.is_open:
            turn.offer(label, f"/classes #{enrolment.id}")
    turn.say(bold("Your classes"), bullets(lines))
    if len(enrolments) > 1:
        turn.say("Each has its own chat, which only its teachers can read.")
    turn.offer("Stay here", "/start")
    turn.offer("Add a class", "/join", minor=True)


def _named(enrolments: Sequence[Enrolment], name: str) -> Enrolment | None:
    labels = _labels(enrolments)
    for enrolment, label in zip(enrolments, labels, strict=True):
        if folded(name) in (f"#{enrolment.id}", folded(label), folded(enrolment.in_class.name)):
            return enrolment
    index = pick(name, labels) if name and not name.startswith("#") else None
    return None if index is None else enrolments[index]


def _labels(enrolments: Sequence[Enrolment]) -> list[str]:
    """Two teachers can each have a 7B, so namesakes are numbered."""
    names = [clip(enrolment.in_class.name, MAX_LABEL - 5) for enrolment in enrolments]
    uses = Counter(map(folded, names))
    return [
        name if uses[folded(name)] == 1 else f"{name} ({place})"
        for place, name in enumerate(names, 1)
    ]
