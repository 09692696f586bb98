"""Answering a student who may be in danger, and telling their teacher."""

from dialogue.school.context import AlertRequest
from dialogue.turn.builder import TurnBuilder


def respond_with_care(turn: TurnBuilder) -> None:
    its_class = turn.context.school.me().in_class
    contact = its_class and its_class.help_contact
    turn.say(
        "Thank you for telling me. That sounds really hard, and you deserve help from a person. "
        "I'm only a program.",
        f"Please talk to someone today: {contact or 'an adult you trust, at school or at home'}. "
        "If you're in danger right now, call the emergency services.",
    )
    if its_class:
        turn.requests.append(AlertRequest("danger"))
        turn.say(
            "I can't keep this secret, so I've asked your teacher to check on you. They may not "
            "see it straight away, so don't wait for them."
        )
    else:
        turn.say("This chat is stored, so it isn't secret, but nobody is watching it.")
    turn.say("The lesson can wait for as long as you need.")
    turn.offer("Carry on when I'm ready", "/start")
