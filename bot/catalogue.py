"""The lessons on offer."""

from importlib.resources import files

from dialogue.authoring.reading import read_lesson
from dialogue.schema.lesson import Lesson


def load_lessons() -> dict[str, Lesson]:
    folder = files("dialogue") / "lessons"
    lessons = [
        read_lesson(file.read_bytes(), lambda name: (folder / name).read_bytes())
        for file in folder.iterdir()
        if file.name.endswith(".yaml")
    ]
    return {lesson.id: lesson for lesson in sorted(lessons, key=lambda it: (it.order, it.id))}
