"""Steps with no right answer: being told something, predicting, and choosing a path."""

from dialogue.language.answers.words import is_onward, is_unsure
from dialogue.lessons.schema.steps import Fork, Predict, Tell
from dialogue.steps.kind import Behaviour, ask_options, chosen, named_option
from dialogue.turn.builder import Chat


class Telling(Behaviour[Tell]):
    how = "There is nothing to answer here. When you have read it, tap the button or type “next”."

    def ask(self, chat: Chat, step: Tell) -> None:
        chat.offer(step.button, "/skip")

    def answer(self, chat: Chat, step: Tell, text: str) -> bool:
        if is_onward(text):
            chat.advance()
        return chat.fresh

    def skip(self, chat: Chat, step: Tell) -> None:
        chat.advance()


class Predicting(Behaviour[Predict]):
    how = "Pick what you expect. A prediction is never marked, and you can skip it."
    expects_an_answer = True

    def ask(self, chat: Chat, step: Predict) -> None:
        ask_options(chat, step.question, step.options)
        chat.offer("Skip", "/skip", minor=True)

    def answer(self, chat: Chat, step: Predict, text: str) -> bool:
        option = chosen(chat, text, step.options)
        if option is None:
            if is_unsure(text):
                self.hint(chat, step)
            return is_unsure(text)
        outcome = self._outcome(chat, step)
        chat.record_try("prediction", chat.heard, "unmarked", option=option.id, outcome=outcome)
        chat.update(chosen=chat.state.chosen | {step.id: option.id})
        chat.tell(option.feedback or "Your prediction is saved.")
        chat.advance()
        return True

    def skip(self, chat: Chat, step: Predict) -> None:
        chat.record_try("prediction", "", "skipped", outcome=self._outcome(chat, step))
        chat.say("No prediction this time.")
        chat.advance()

    def _outcome(self, chat: Chat, step: Predict) -> str | None:
        return named_option(chat, step.outcome, step.options).id if step.outcome else None


class Forking(Behaviour[Fork]):
    how = "It's your choice: there is no wrong answer. Tap one, or type it."

    def ask(self, chat: Chat, step: Fork) -> None:
        ask_options(chat, step.question, step.options)

    def answer(self, chat: Chat, step: Fork, text: str) -> bool:
        if path := chosen(chat, text, step.options):
            chat.tell(path.feedback)
            chat.advance(path.next)
        return path is not None

    def skip(self, chat: Chat, step: Fork) -> None:
        here = chat.lesson.position
        ahead = (it.next for it in step.options if it.next and here[it.next] > here[step.id])
        chat.advance(next(ahead, step.options[0].next))
