"""Questions answered in the student's own words, which are stored as typed and never marked."""

from dialogue.answers.words import is_onward, is_unsure, words
from dialogue.chat import Chat
from dialogue.records import Verdict
from dialogue.schema.steps import Write
from dialogue.steps.behaviour import Behaviour, give_hint
from dialogue.steps.marked import NOT_SURE
from dialogue.wording import bold, bullets


class Writing(Behaviour[Write]):
    help_label = "Hint"
    how = "Type a sentence or two in your own words. Spelling doesn't matter."

    def ask(self, chat: Chat, step: Write) -> None:
        if chat.state.tries:
            chat.say(bold("Want to add anything? Type it, or tap Next."))
            chat.placeholder = "Add to your answer"
            chat.offer("Next", "/skip")
            return
        chat.say(bold(chat.scope.fill(step.question)))
        if step.starter:
            chat.tell(f"You could start: “{step.starter}…”")
        chat.placeholder = "Type your answer"
        chat.offer(NOT_SURE, NOT_SURE)
        chat.offer("Skip this one", "/skip", minor=True)

    def answer(self, chat: Chat, step: Write, text: str) -> bool:
        if chat.state.tries:
            if not is_onward(text) and not is_unsure(text) and words(text) != ["no"]:
                chat.record_try("addition", text, "unmarked")
                chat.say("Added to your answer.")
            chat.advance()
        elif is_unsure(text):
            if not give_hint(chat, step):
                self._give_up(chat, step, text, "unsure")
        elif not text.strip():
            return False
        else:
            chat.record_try("written", text, "unmarked")
            chat.say("Saved, in your own words.")
            if step.ideas:
                chat.tell(f"A good answer says:\n{bullets(idea.says for idea in step.ideas)}")
            else:
                chat.advance()
        return True

    def skip(self, chat: Chat, step: Write) -> None:
        if chat.state.tries:
            chat.advance()
        else:
            self._give_up(chat, step, "", "skipped")

    def _give_up(self, chat: Chat, step: Write, text: str, verdict: Verdict) -> None:
        chat.record_try("written", text, verdict)
        chat.tell(f"Here is one way to put it. {step.explain}" if step.explain else "That's fine.")
        chat.advance()
