"""Steps with no right answer: being told something, predicting, and choosing a path."""

from dialogue.language.answers.words import is_onward, is_unsure
from dialogue.lessons.schema.steps import Fork, Predict, Tell
from dialogue.steps.kind import StepKind, ask_options, chosen, named_option
from dialogue.turn.builder import TurnBuilder


class TellKind(StepKind[Tell]):
    how = "There is nothing to answer here. When you have read it, tap the button or type “next”."

    def ask(self, turn: TurnBuilder, step: Tell) -> None:
        turn.offer(step.button, "/skip")

    def answer(self, turn: TurnBuilder, step: Tell, text: str) -> bool:
        if is_onward(text):
            turn.advance()
        return turn.fresh

    def skip(self, turn: TurnBuilder, step: Tell) -> None:
        turn.advance()


class PredictKind(StepKind[Predict]):
    how = "Pick what you expect. A prediction is never marked, and you can skip it."
    expects_an_answer = True

    def ask(self, turn: TurnBuilder, step: Predict) -> None:
        ask_options(turn, step.question, step.options)
        turn.offer("Skip", "/skip", minor=True)

    def answer(self, turn: TurnBuilder, step: Predict, text: str) -> bool:
        option = chosen(turn, text, step.options)
        if option is None:
            if is_unsure(text):
                self.hint(turn, step)
            return is_unsure(text)
        outcome = self._outcome(turn, step)
        turn.record_try("prediction", turn.heard, "unmarked", option=option.id, outcome=outcome)
        turn.update(chosen=turn.state.chosen | {step.id: option.id})
        turn.tell(option.feedback or "Your prediction is saved.")
        turn.advance()
        return True

    def skip(self, turn: TurnBuilder, step: Predict) -> None:
        turn.record_try("prediction", "", "skipped", outcome=self._outcome(turn, step))
        turn.say("No prediction this time.")
        turn.advance()

    def _outcome(self, turn: TurnBuilder, step: Predict) -> str | None:
        return named_option(turn, step.outcome, step.options).id if step.outcome else None


class ForkKind(StepKind[Fork]):
    how = "It's your choice: there is no wrong answer. Tap one, or type it."

    def ask(self, turn: TurnBuilder, step: Fork) -> None:
        ask_options(turn, step.question, step.options)

    def answer(self, turn: TurnBuilder, step: Fork, text: str) -> bool:
        if path := chosen(turn, text, step.options):
            turn.tell(path.feedback)
            turn.advance(path.next)
        return path is not None

    def skip(self, turn: TurnBuilder, step: Fork) -> None:
        here = turn.lesson.position
        ahead = (it.next for it in step.options if it.next and here[it.next] > here[step.id])
        turn.advance(next(ahead, step.options[0].next))
