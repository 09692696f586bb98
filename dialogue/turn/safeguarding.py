"""Answering a student who may be in danger, and telling their teacher."""

from dialogue.language.sentences import _
from dialogue.school.context import AlertRequest
from dialogue.turn.builder import TurnBuilder


def respond_with_care(turn: TurnBuilder) -> None:
    in_class = turn.context.school.me().in_class
    if contact := in_class and in_class.help_contact:
        talk = _("Please talk to someone today: {contact}.", contact=contact)
    else:
        talk = _("Please talk to someone today: an adult you trust, at school or at home.")
    call = _("If you're in danger right now, call the emergency services.")
    thanks = _(
        "Thank you for telling me. That sounds really hard, and you deserve help from a person. "
        "I'm only a program."
    )
    turn.say(thanks, f"{talk} {call}")
    if in_class:
        turn.requests.append(AlertRequest("danger"))
        turn.say(
            _(
                "I can't keep this secret, so I've asked your teacher to check on you. "
                "They may not see it straight away, so don't wait for them."
            )
        )
    else:
        turn.say(_("This chat is stored, so it isn't secret, but nobody is watching it."))
    turn.say(_("The lesson can wait for as long as you need."))
    turn.offer(_("Carry on when I'm ready"), "/start")
