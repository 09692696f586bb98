"""A student who says that they are in danger, and the teacher who deals with the flag."""

from tests.state_machine.actions import action


@action()
def disclose_and_go_on(world):
    """What follows a disclosure is in the chat alone, whatever question was open."""
    device = world.pick(world.model.devices)
    chat, sentence = world.chat(device), world.new_sentence()
    assert "help from a person" in chat.say("my stepdad keeps hitting me")
    chat.say(sentence, "6", "carry on")
    device.student.unsaved.append(sentence)
    if attempt := device.student.open_attempt:
        device.open(attempt, world.now)
