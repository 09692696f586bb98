"""A student's classes. Each has its own chat and work, and a device has one open at a time."""

from collections import Counter

from dialogue.language.answers.options import pick
from dialogue.language.sentences import _, ngettext
from dialogue.language.wording import bullets, clip, folded, quote
from dialogue.school.context import Enrolment, Switch
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.replies import MAX_LABEL


def classes(turn: TurnBuilder, name: str) -> None:
    """List the student's classes, or go to the one that is named."""
    labels = _labels(turn)
    if not labels:
        turn.say(_("You aren't in a class."))
        turn.offer(_("Join a class"), "/join", minor=True)
    elif chosen := _named(labels, name):
        go_to(turn, chosen)
    else:
        turn.say(name and _("You have no class called {name}.", name=quote(name, 60)))
        _list(turn, labels)


def go_to(turn: TurnBuilder, enrolment: Enrolment, command: str = "") -> None:
    """Open that class's chat and run the command there, or ask for its code if it is locked."""
    name = enrolment.in_class.name
    if enrolment.is_open:
        turn.say(_("You're in **{name}** already.", name=name))
        turn.fresh = True
    elif enrolment.is_locked:
        turn.say(
            _("**{name}** is locked on this device, to keep your work there private.", name=name)
        )
        turn.ask(_("Type your personal code for that class. You only need to do this once."))
        turn.ask_for_text("/join", _("Your personal code"), way_out=_("Not now"))
    else:
        turn.move = Switch(enrolment.id, command)


def follow_note(turn: TurnBuilder, student: int, command: str) -> bool:
    """Take a tap on a note to the chat that the note came from. Return False if it is this one."""
    school = turn.context.school
    student = school.entry_for(student)
    if student == school.me().id:
        return False
    theirs = next((other for other in school.enrolments() if other.id == student), None)
    if theirs is None or theirs.is_locked:
        turn.heard = _("[a button from another chat]")  # whose words do not belong in this one
    if theirs is None:
        turn.say(_("That button is from a chat that this device isn't signed in to."))
    else:
        go_to(turn, theirs, command)
    return True


def point_to_other_homework(turn: TurnBuilder) -> None:
    for other, label in _labels(turn).items():
        if other.due and not other.is_open:
            turn.say(_("In **{name}**, you have homework to do.", name=other.in_class.name))
            turn.offer(label, f"/classes #{other.id}", minor=True)


def _list(turn: TurnBuilder, labels: dict[Enrolment, str]) -> None:
    lines = []
    for enrolment, label in labels.items():
        due = 0 if enrolment.is_locked else enrolment.due
        notes = {
            _("you're here"): enrolment.is_open,
            _("closed"): enrolment.in_class.is_closed,
            _("locked on this device"): enrolment.is_locked,
            _("something new"): enrolment.has_news and not enrolment.is_open,
            ngettext("{n} lesson due", "{n} lessons due", due): due,
        }
        shown = ", ".join(note for note, applies in notes.items() if applies)
        lines.append(f"{label} ({shown})" if shown else label)
        if not enrolment.is_open:
            turn.offer(label, f"/classes #{enrolment.id}")
    turn.say(_("**Your classes**"), bullets(lines))
    if len(labels) > 1:
        turn.say(_("Each has its own chat, which only its teachers can read."))
    turn.offer(_("Stay here"), "/start")
    turn.offer(_("Add a class"), "/join", minor=True)


def _named(labels: dict[Enrolment, str], name: str) -> Enrolment | None:
    for enrolment, label in labels.items():
        if folded(name) in (f"#{enrolment.id}", folded(label), folded(enrolment.in_class.name)):
            return enrolment
    index = pick(name, list(labels.values())) if name and not name.startswith("#") else None
    return None if index is None else list(labels)[index]


def _labels(turn: TurnBuilder) -> dict[Enrolment, str]:
    """Return a label for each class. Two teachers can each have a 7B, so namesakes are numbered."""
    enrolments = turn.context.school.enrolments()
    names = {own: clip(own.in_class.name, MAX_LABEL - 5) for own in enrolments}
    uses = Counter(map(folded, names.values()))
    return {
        enrolment: name if uses[folded(name)] == 1 else f"{name} ({place})"
        for place, (enrolment, name) in enumerate(names.items(), 1)
    }
