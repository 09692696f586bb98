"""The ending that every lesson shares: confidence, a next step, and the learning record."""

from dialogue.language.answers.words import is_onward, is_unsure
from dialogue.language.wording import bold
from dialogue.lessons.schema.steps import Confidence, End, NextStep, Option
from dialogue.steps.kind import StepKind, ask_options, chosen
from dialogue.steps.write import is_chatter
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.learning_record import HAND_IN, LEVELS, highlights

_PLANS = (
    Option(id="lab", text="Experiment in the lab"),
    Option(id="practise", text="Do some practice problems"),
    Option(id="explain", text="Explain this to someone"),
    Option(id="ask", text="Ask a teacher about a hard part"),
)


class ConfidenceKind(StepKind[Confidence]):
    how = "Pick the one that is true for you. It isn't marked, and it decides what I show you next."

    def ask(self, turn: TurnBuilder, step: Confidence) -> None:
        now = " now" if turn.state.tries else ""
        ask_options(turn, f"How do you feel{now} about explaining this lesson?", LEVELS)

    def answer(self, turn: TurnBuilder, step: Confidence, text: str) -> bool:
        level = LEVELS[0] if is_unsure(text) else chosen(turn, text, LEVELS)
        if level is None:
            return False
        ending, told = turn.lesson.ending, turn.state.tries
        turn.record_try("confidence", turn.heard, "unmarked", option=level.id)
        if level.id == "another" and told < len(ending.another):
            turn.tell(ending.another[told])
            return True
        if level.id == "own-example":
            turn.advance()
            return True
        if level.id == "another":
            turn.say("Thanks for being honest. A teacher can help most here.")
        turn.tell(ending.worked)
        turn.offer("Practise with hints", "/practice", minor=True)
        turn.advance("next-step")
        return True

    def skip(self, turn: TurnBuilder, step: Confidence) -> None:
        turn.record_try("confidence", "", "skipped")
        turn.advance("next-step")


class NextStepKind(StepKind[NextStep]):
    how = "Type one small thing that you will do or find out next, or tap an idea."
    takes_any_words = True

    def ask(self, turn: TurnBuilder, step: NextStep) -> None:
        ask_options(turn, "Last one. What is your next step?", _PLANS)
        turn.say("Type it in your own words, or tap an idea.")
        turn.placeholder = "Next I will…"

    def answer(self, turn: TurnBuilder, step: NextStep, text: str) -> bool:
        if is_unsure(text) or is_chatter(text):
            turn.say(f"{self.how} Or use /skip.")
        elif text.strip():
            plan = chosen(turn, text, _PLANS) if turn.tapped or text.strip().isdigit() else None
            turn.record_try("next-step", plan.text if plan else text, "unmarked")
            turn.advance()
        return bool(text.strip())

    def skip(self, turn: TurnBuilder, step: NextStep) -> None:
        turn.record_try("next-step", "", "skipped")
        turn.advance()


class EndKind(StepKind[End]):
    how = "This lesson is complete. You can read your record, open the lab or pick a lesson."

    def introduce(self, turn: TurnBuilder, step: End) -> None:
        turn.say(bold(f"🎉 Lesson complete: {turn.lesson.title}"))
        turn.say(highlights(turn.current, turn.history(), turn.progress_in(turn.lesson)), HAND_IN)

    def ask(self, turn: TurnBuilder, step: End) -> None:
        turn.offer("See my full record", "/record 1")
        turn.offer("Practise", "/practice")
        turn.offer("Open the lab", f"/lab {turn.lesson.key}")
        turn.offer("Choose a lesson", "/lessons")

    def answer(self, turn: TurnBuilder, step: End, text: str) -> bool:
        if not is_onward(text):
            return False
        turn.say("Your work is saved. Come back any time!")
        return True

    def skip(self, turn: TurnBuilder, step: End) -> None:
        turn.say(self.how)
