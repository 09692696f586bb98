"""From the bytes of a lesson file to a `Lesson`."""

from collections.abc import Callable

import yaml

from dialogue.schema.lesson import Lesson


def read_lesson(content: bytes, read_beside: Callable[[str], bytes]) -> Lesson:
    raw = yaml.load(content, yaml.CBaseLoader)
    if name := raw["data"].pop("file", None):
        raw["data"]["table"] = read_beside(name).decode()
    return Lesson.model_validate(raw)
