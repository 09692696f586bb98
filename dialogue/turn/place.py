"""Where the student is, which decides the entries of the bank that a question may mean."""

from dataclasses import dataclass
from typing import Self

from dialogue.language.bank.entries import Entry
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.replies import PictureKind

_RECENT = 3  # steps, whose messages are still on the screen


@dataclass(frozen=True, slots=True)
class Place:
    """The names that an entry's `where` may use for it."""

    general: set[str]  # the lesson, and the kinds of work, step, data and model
    steps: tuple[str, ...] = ()  # as "lesson/step", from this one back to the first
    picture: PictureKind | None = None  # that is on show

    @classmethod
    def of(cls, turn: TurnBuilder) -> Self:
        general = {"project"} if turn.chat_state.pending.startswith("/project") else set()
        if turn.attempt is None:
            return cls(general)
        lesson, state = turn.lesson, turn.state
        name = lesson.copy_of or lesson.key  # a teacher's copy keeps the original's entries
        general.add(turn.attempt.kind)
        if state.project:
            general.add(f"{state.project.kind}-project")
        elif state.practice:
            general.update(state.practice.models)
        else:
            general.add(name)
        if lesson.has_data and not state.practice:
            general.add((state.lab.trained or state.lab.setup).model or lesson.data.model)
            general.update(["plot"] if lesson.data.is_numbers else [])
        if turn.kind != "lesson":
            return cls(general)
        general.add(turn.step.kind)
        reached = lesson.position[turn.step.id] + 1
        steps = tuple(f"{name}/{step.id}" for step in reversed(lesson.sequence[:reached]))
        picture = turn.step.picture if turn.at_step else None
        return cls(general, steps, picture.kind if picture else None)

    @property
    def name(self) -> str:
        """As in `Asked.place`, or empty where nothing has been asked."""
        if self.steps:
            return self.steps[0]
        return "project" if "project" in self.general else ""

    def admits(self, entry: Entry) -> bool:
        """Whether the entry makes sense here. One about a step does from that step on."""
        names = entry.where
        return not names or any(name in self.general or name in self.steps for name in names)

    def holds_back(self, entry: Entry) -> bool:
        """Whether the entry would give this step's answer away."""
        return self.name in entry.gives_away

    def is_on_screen(self, entry: Entry) -> bool:
        """Whether the entry is about this step, or one just before it."""
        return any(step in entry.where for step in self.steps[:_RECENT])
