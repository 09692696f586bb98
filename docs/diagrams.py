"""Writes the state diagrams of architecture.md, by trying each move in each state."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from bot.system.lesson_files import load_lessons
from dialogue.turn.in_memory import InMemoryChat

PAGE = Path(__file__).with_name("architecture.md")


def place(student: InMemoryChat) -> str:
    attempt = student.attempt
    if attempt is None:
        return "choosing"
    if attempt.state.completed:
        return "complete"
    return attempt.kind


def lab_state(student: InMemoryChat) -> str:
    assert student.attempt is not None
    lab, dataset = student.attempt.state.lab, student.attempt.lesson.data.dataset
    if lab.trained is None:
        return "untrained"
    if lab.model_is_stale(dataset):
        return "stale_model"
    if lab.latest is None:
        return "trained"
    return "stale_results" if lab.results_are_stale(dataset) else "tested"


def type_it(text: str) -> Callable[[InMemoryChat], object]:
    return lambda student: student.type(text)


def finish(student: InMemoryChat) -> None:
    while place(student) == "lesson":
        student.type("/skip")


def diagram(
    start: str,
    name: Callable[[InMemoryChat], str],
    moves: dict[str, Callable[[InMemoryChat], object]],
) -> Iterable[str]:
    first = InMemoryChat(load_lessons())
    first.type(start)
    found, seen, arrows = [first], set(), defaultdict(dict)
    for student in found:
        for label, move in moves.items():
            move(moved := student.copy())
            if name(moved) != name(student):
                arrows[name(student), name(moved)][label] = None
            if (key := (name(moved), moved.attempt and moved.attempt.state.lab)) not in seen:
                seen.add(key)
                found.append(moved)
    yield from ("```mermaid", "stateDiagram-v2", f"    [*] --> {name(first)}")
    yield from (f"    {a} --> {b}: {', '.join(labels)}" for (a, b), labels in arrows.items())
    yield "```"


def updated_page() -> str:
    going = {it: type_it(f"{it} leaves") for it in ("/lesson", "/lab", "/practice")}
    going["/redo"] = lambda student: place(student) == "complete" and student.type("/redo")
    working = {it.split()[0]: type_it(it) for it in ("train", "test", "relabel A2 B", "restore")}
    lines = [
        "Where a student is. Each lesson, lab and practice keeps its own state.",
        "",
        *diagram("/start", place, going | {"last step": finish}),
        "",
        "A lab, in a lesson or on its own. Testing never changes the model.",
        "",
        *diagram("/lab leaves", lab_state, working),
    ]
    block = "\n".join(["<!-- diagrams -->", *lines, "<!-- end -->"])
    return re.sub("<!-- diagrams -->.*<!-- end -->", block, PAGE.read_text("utf-8"), flags=re.S)


if __name__ == "__main__":
    PAGE.write_text(updated_page(), "utf-8")
