"""Lessons made by editing the template."""

from importlib.resources import files

from dialogue.lessons.authoring.lesson_file import read_lesson
from dialogue.lessons.authoring.playthrough import play

TEMPLATE = (files("dialogue.lessons.authoring") / "template.yaml").read_text(encoding="utf-8")


def edited(*changes, text=TEMPLATE):
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def read(text, beside=None):
    return read_lesson("a.yaml", text.encode(), (beside or {}).__getitem__)


def checked(text):
    reading = read(text)
    if reading.lesson:
        reading.report(play(reading.lesson))
    return reading.faults


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1
