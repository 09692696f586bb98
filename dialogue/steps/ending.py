"""The ending that every lesson shares: confidence, a next step, and the learning record."""

from dialogue.language.answers.words import is_onward, is_unsure
from dialogue.language.wording import bold
from dialogue.lessons.schema.steps import Confidence, End, NextStep, Option
from dialogue.steps.kind import Behaviour, ask_options, chosen
from dialogue.steps.write import is_chatter
from dialogue.turn.builder import Chat
from dialogue.turn.learning_record import HAND_IN, LEVELS, highlights

_PLANS = (
    Option(id="lab", text="Experiment in the lab"),
    Option(id="practise", text="Do some practice problems"),
    Option(id="explain", text="Explain this to someone"),
    Option(id="ask", text="Ask a teacher about a hard part"),
)


class Judging(Behaviour[Confidence]):
    how = "Pick the one that is true for you. It isn't marked, and it decides what I show you next."

    def ask(self, chat: Chat, step: Confidence) -> None:
        now = " now" if chat.state.tries else ""
        ask_options(chat, f"How do you feel{now} about explaining this lesson?", LEVELS)

    def answer(self, chat: Chat, step: Confidence, text: str) -> bool:
        level = LEVELS[0] if is_unsure(text) else chosen(chat, text, LEVELS)
        if level is None:
            return False
        ending, told = chat.lesson.ending, chat.state.tries
        chat.record_try("confidence", chat.heard, "unmarked", option=level.id)
        if level.id == "another" and told < len(ending.another):
            chat.tell(ending.another[told])
            return True
        if level.id == "own-example":
            chat.advance()
            return True
        if level.id == "another":
            chat.say("Thanks for being honest. A teacher can help most here.")
        chat.tell(ending.worked)
        chat.offer("Practise with hints", "/practice", minor=True)
        chat.advance("next-step")
        return True

    def skip(self, chat: Chat, step: Confidence) -> None:
        chat.record_try("confidence", "", "skipped")
        chat.advance("next-step")


class Planning(Behaviour[NextStep]):
    how = "Type one small thing that you will do or find out next, or tap an idea."
    takes_any_words = True

    def ask(self, chat: Chat, step: NextStep) -> None:
        ask_options(chat, "Last one. What is your next step?", _PLANS)
        chat.say("Type it in your own words, or tap an idea.")
        chat.placeholder = "Next I will…"

    def answer(self, chat: Chat, step: NextStep, text: str) -> bool:
        if is_unsure(text) or is_chatter(text):
            chat.say(f"{self.how} Or use /skip.")
        elif text.strip():
            plan = chosen(chat, text, _PLANS) if chat.tapped or text.strip().isdigit() else None
            chat.record_try("next-step", plan.text if plan else text, "unmarked")
            chat.advance()
        return bool(text.strip())

    def skip(self, chat: Chat, step: NextStep) -> None:
        chat.record_try("next-step", "", "skipped")
        chat.advance()


class Finished(Behaviour[End]):
    how = "This lesson is complete. You can read your record, open the lab or pick a lesson."

    def introduce(self, chat: Chat, step: End) -> None:
        chat.say(bold(f"🎉 Lesson complete: {chat.lesson.title}"))
        chat.say(highlights(chat.current, chat.history(), chat.progress_in(chat.lesson)), HAND_IN)

    def ask(self, chat: Chat, step: End) -> None:
        chat.offer("See my full record", "/record 1")
        chat.offer("Practise", "/practice")
        chat.offer("Open the lab", f"/lab {chat.lesson.key}")
        chat.offer("Choose a lesson", "/lessons")

    def answer(self, chat: Chat, step: End, text: str) -> bool:
        if not is_onward(text):
            return False
        chat.say("Your work is saved. Come back any time!")
        return True

    def skip(self, chat: Chat, step: End) -> None:
        chat.say(self.how)
