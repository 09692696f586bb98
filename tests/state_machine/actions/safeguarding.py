"""A student who may be in danger, and the teacher who deals with the flag."""

from tests.state_machine.actions import action


@action()
def disclose_and_go_on(world):
    """What follows a disclosure is no answer, whatever question was open."""
    device = world.pick(
        device
        for device in world.model.devices
        if device.student.school_class and not device.student.school_class.is_archived
    )
    chat, student, sentence = world.chat(device), device.student, world.new_sentence()
    assert "help from a person" in chat.say("my stepdad keeps hitting me")
    chat.say(sentence, "6", "carry on")
    student.unsaved.append(sentence)
    if student.open_attempt:
        device.open(student.open_attempt, world.now)
    page = world.browser(student.school_class.teacher).open(student.address)
    assert sentence in page.select("#flag blockquote")
    if world.pick([True, False]):
        assert not page.press("Acknowledge").select("#flag")
        return "acknowledged"
    return "left open"
