"""Telling a student's attempts apart: which one of a lesson goes on, and what each is called."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from dialogue.language.wording import clip
from dialogue.lessons.schema.lesson import Lesson, told_apart
from dialogue.turn.replies import MAX_LABEL
from dialogue.turn.state import Attempt

_BESIDE_A_LIST = ("Carry on", "Help", "Menu", "I have a code", "Earlier ones")  # other buttons
_TITLE_ROOM = MAX_LABEL - len(", attempt 99")


def going_on(attempts: Iterable[Attempt]) -> dict[str, Attempt]:
    """The attempt that each lesson resumes, by key: the one begun or chosen last."""
    in_order = sorted(attempts, key=lambda attempt: (attempt.state.rank, attempt.id or 0))
    return {attempt.lesson.key: attempt for attempt in in_order if attempt.kind == "lesson"}


def preferred(attempt: Attempt, among: Iterable[Attempt]) -> Attempt:
    """The attempt, ranked so that it goes on in place of all the others."""
    rank = max((other.state.rank for other in among), default=-1) + 1
    return replace(attempt, state=replace(attempt.state, rank=rank))


def furthest_unfinished(attempts: Iterable[Attempt]) -> Attempt | None:
    unfinished = (attempt for attempt in attempts if not attempt.state.completed)
    return max(unfinished, key=lambda attempt: (_share_done(attempt), attempt.id), default=None)


def describe_place(attempt: Attempt) -> str:
    """Where an attempt at a lesson has got to, in a few words."""
    lesson, step = attempt.lesson, attempt.state.step
    if attempt.state.completed or step is None:
        return "✓ complete"
    part = f" ({lesson.parts[step]})" if lesson.parts[step] else ""
    return f"step {lesson.position[step] + 1} of {len(lesson.sequence) - 1}{part}"


def lesson_labels(lessons: Iterable[Lesson], room: int = MAX_LABEL) -> dict[str, str]:
    """A title for each lesson, by key, unlike the others and the buttons beside them."""
    titles = {lesson.key: lesson.title for lesson in lessons}
    labels = told_apart(titles | {label: label for label in _BESIDE_A_LIST}, room)
    return {key: labels[key] for key in titles}


def attempt_labels(attempts: Sequence[Attempt]) -> dict[int | None, str]:
    """A label for each attempt and lab, by id, such as "Leaf detective, attempt 2"."""
    titles = lesson_labels((attempt.lesson for attempt in attempts), _TITLE_ROOM)
    totals = Counter((attempt.lesson.key, attempt.kind) for attempt in attempts)
    seen: Counter[tuple[str, str]] = Counter()
    labels = {}
    for attempt in attempts:
        group, title = (attempt.lesson.key, attempt.kind), titles[attempt.lesson.key]
        seen[group] += 1
        number = f" {seen[group]}" if totals[group] > 1 else ""
        tag = f", lab{number}" if attempt.kind == "lab" else number and f", attempt{number}"
        labels[attempt.id] = clip(title, MAX_LABEL - len(tag)) + tag
    return labels


def _share_done(attempt: Attempt) -> float:
    """A share, since two attempts may be at versions of different lengths."""
    return attempt.lesson.position[attempt.state.step or ""] / len(attempt.lesson.sequence)
