"""What students and teachers are told in the chat."""

import re

from tests.state_machine.checks import check
from tests.state_machine.markers import markers_in
from tests.state_machine.model import STEPS


@check
def each_browser_holds_its_own_whole_chat(world):
    for device in world.model.devices:
        shown = _whole_chat(world.chat(device))
        assert markers_in(shown) == markers_in(device.student.chat_text), device
    for chat in world.signed_out:
        assert not markers_in(_whole_chat(chat))


@check
def progress_agrees(world):
    for device in _one_device_each(world):
        chat, student = world.chat(device), device.student
        said = chat.say("/progress").replace("**", "")
        assert chat.student == student.id
        tried = [student.quiz(lesson) for lesson in world.model.lessons]
        right, asked = map(sum, zip(*tried, strict=True))
        assert re.findall(r"\((\d+/\d+)\)", said) == [f"{right}/{asked}"] * bool(asked), device
        for lesson in world.model.lessons:
            line = "".join(re.findall(f"• {lesson.title}: (.*)", said))
            if student.has_finished(lesson):
                assert line.startswith("✓"), (device, said)
            elif attempt := student.place_in(lesson):
                assert line.startswith(f"step {attempt.steps_done + 1} of {len(STEPS) - 1}"), device
            else:
                assert not line, device


@check
def each_record_opens(world):
    for device in _one_device_each(world):
        chat, student = world.chat(device), device.student
        for lesson in world.model.lessons:
            if attempt := student.record_of(lesson):
                shown = markers_in(chat.say(f"/record {lesson.key}"))
                assert markers_in(*attempt.own_words) <= shown, device
                assert shown <= markers_in(student.work_text), device


@check
def every_lesson_goes_on_from_its_place(world):
    for device in _one_device_each(world):
        chat, student = world.chat(device), device.student
        for lesson in world.model.lessons:
            if (attempt := student.place_in(lesson)) and not attempt.completed_at:
                chat.say(f"/lesson {lesson.key}")
                place = chat.reply.progress
                assert (place.lesson, place.done) == (lesson.title, attempt.steps_done), device


@check
def class_counts_agree(world):
    model = world.model
    for teacher in model.teachers:
        said = world.product.chats[teacher].say("/class").replace("**", "")
        shown = re.findall(r"• (.+): (\d+) students?, (\d+) started a lesson, (\d+) finished", said)
        expected = {}
        for school_class in model.open_classes:
            if school_class.teacher == teacher:
                members = model.members(school_class)
                started = sum(any(map(one.has_started, model.lessons)) for one in members)
                finished = sum(any(map(one.has_finished, model.lessons)) for one in members)
                expected[school_class.name] = [len(members), started, finished]
        assert {name: list(map(int, counts)) for name, *counts in shown} == expected


def _one_device_each(world):
    return {device.student: device for device in world.model.devices}.values()


def _whole_chat(chat):
    """As the page fetches it: the newest messages first, and then the older ones."""
    parts, query = [], {}
    while True:
        found = chat.browser.request("GET", "/chat/messages", params=query).json()
        parts.append(found["html"])
        if not found["more"]:
            return "".join(parts)
        query = {"before": re.search(r'data-id="(\d+)"', found["html"])[1]}
