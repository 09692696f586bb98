"""A question that is answered in a word or two."""

from collections.abc import Iterator
from itertools import chain

from dialogue.language.answers.asides import without_asides
from dialogue.language.answers.phrases import Phrases
from dialogue.language.answers.words import words
from dialogue.language.sentences import N_, _
from dialogue.language.wording import series
from dialogue.lessons.schema.steps import Fill
from dialogue.steps.kind import Move
from dialogue.steps.marked import MOST_TRIES, Judgement, MarkedKind
from dialogue.steps.paper_form import PaperTurn, Section
from dialogue.turn.builder import TurnBuilder


class FillKind(MarkedKind[Fill]):
    guide = (
        "A word or two. Needs `explain`, and `answers` with their spellings: `[[density, dense]]`."
    )
    how = N_("Type your answer in a word or two.")

    def answer(self, turn: TurnBuilder, step: Fill, text: str) -> bool:
        if super().answer(turn, step, text):
            return True
        said, found = self._read(turn, step, text)
        if said.is_negated or said.has_strange_words or not any(found):
            return False
        turn.say(_("That's part of it. What else?"))  # at no cost, and the part is remembered
        turn.update(tried=(*turn.state.tried[-len(found) :], text[:100]))
        return True

    def judge(self, turn: TurnBuilder, step: Fill, text: str) -> Judgement | None:
        said, found = self._read(turn, step, text)
        if said.is_negated:
            return None
        is_complete = any(found) if step.need == "any" else all(found)
        for mistake, feedback in step.mistakes.items():
            if said.has_any(mistake.split(",")):
                # "The type of edge" may be either, but the mistake "low density" is not "density".
                is_in_doubt = is_complete and not any(self._read(turn, step, mistake)[1])
                return None if is_in_doubt else Judgement(False, feedback)
        if step.need == "any":
            return Judgement(True) if any(found) else None
        whole = ", ".join(map(without_asides, [*turn.state.tried, text]))
        completes = (
            any(found) and not said.has_strange_words and all(self._read(turn, step, whole)[1])
        )
        return Judgement(True) if all(found) or completes else None

    def _read(self, turn: TurnBuilder, step: Fill, text: str) -> tuple[Phrases, list[bool]]:
        """Return the text, and whether it holds each of the things that count."""
        answers = [list(map(turn.fill, spellings)) for spellings in step.answers]
        known = [step.question, *step.mistakes, *chain(*answers)]
        held = {word for wording in known[1:] for word in words(wording)}
        said = Phrases(without_asides(text, keep=held), known)
        return said, [said.has_any(spellings) for spellings in answers]

    def solution(self, turn: TurnBuilder, step: Fill) -> str:
        best = (turn.fill(spellings[0]) for spellings in step.answers)
        return series(best, last="and" if step.need == "all" else "or")

    def mistakes(self, step: Fill) -> dict[str, str]:
        return step.mistakes

    def on_paper(self, turn: PaperTurn, step: Fill, section: Section) -> None:
        super().on_paper(turn, step, section)
        section.remarks["Also accept"] = [
            turn.fill(f"For {best}: {', '.join(rest)}") for best, *rest in step.answers if rest
        ]

    def moves_to_check(self, turn: TurnBuilder, step: Fill) -> Iterator[Move]:
        yield from super().moves_to_check(turn, step)
        yield from ([wrong.split(",")[0]] * MOST_TRIES for wrong in step.mistakes)
