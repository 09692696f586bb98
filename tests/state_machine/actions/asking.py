"""Questions that the tutor cannot answer, and what teachers do with them."""

from tests.state_machine.actions import action
from tests.state_machine.markers import markers_in

_TOPICS = "volcanoes erupt", "geese migrate", "kettles whistle"


@action()
def ask_beyond_the_tutor(world):
    device = world.pick(device for device in world.model.devices if device.student.school_class)
    topic, [marker] = world.pick(_TOPICS), markers_in(world.new_sentence())
    world.chat(device).say(question := f"why do {topic} {marker}?")
    device.student.unsaved.append(question)


@action()
def answer_a_question(world):
    """Students are shown none of the markers in it, which the check of each chat would find."""
    page = _pick_page_with(world, "form.alike")
    wording = {"question": f"What was asked at {world.now:%j %H:%M}?", "text": "Nobody knows."}
    assert "Saved" in page.press("Save answer", wording).text


@action()
def dismiss_a_question(world):
    page = _pick_page_with(world, "form.alike")
    assert len(page.press("Dismiss").select(".wording")) < len(page.select(".wording"))


@action()
def remove_an_answer(world):
    page = _pick_page_with(world, "#answers a")
    answer = page.browser.open(world.pick(page.root.cssselect("#answers a")).get("href"))
    left = answer.press("Remove this answer").select("#answers a")
    assert len(left) == len(page.select("#answers a")) - 1


def _pick_page_with(world, selector):
    pages = (world.class_page(group, "/questions") for group in world.model.classes)
    return world.pick(page for page in pages if page.select(selector))


@action()
def ask_something_unclear(world):
    """Neither the question nor the reading that is tapped is an answer, whatever was open."""
    device = world.pick(
        device
        for device in world.model.devices
        if device.student.school_class and not device.student.school_class.is_archived
    )
    chat = world.chat(device)
    assert "not sure what you're asking" in chat.say("/cancel", "what is a deepfake spam filter")
    assert "junk" in chat.tap("How do spam filters work?")
    if device.student.open_attempt:
        device.open(device.student.open_attempt, world.now)
