"""Questions answered in the student's own words, which are stored as typed and never marked.

The tutor names only the ideas that the reader is sure of. It follows up at most twice: with an
open question about an idea that is missing, or a closed one where it is in doubt. Then it gives a
model explanation.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from dialogue.language.answers.words import gist, is_onward, is_unsure, words, yes_or_no
from dialogue.language.wording import bold, bullets
from dialogue.lessons.schema.rubric import Idea, Misconception
from dialogue.lessons.schema.steps import Option, Write
from dialogue.steps.kind import Behaviour, ask_options, chosen, give_hint
from dialogue.steps.marked import NOT_SURE
from dialogue.turn.builder import Chat
from dialogue.turn.records import AnswerKind, Reading, Verdict
from dialogue.turn.state import Stage, Talk

MOST_FOLLOW_UPS = 2
NOT_MEANT = "That's not what I meant"

NOT_AN_ANSWER = "Here, what you type is your answer. Type a sentence, or /hint or /skip."

_NOT_MEANT = re.compile(r"(no |but )?((that is|thats|that isnt|this is) )?(not )?what i meant?")
_CHATTER = {"skip", "skip this", "skip it", "help", "hint", "words", "next", "ok", "okay", "thanks"}
_CHATTER |= {"cancel", "never mind", "nevermind", "nvm"}
_AGREE, _DISAGREE = Option(id="agree", text="Yes"), Option(id="disagree", text="No")


class Writing(Behaviour[Write]):
    help_label = "Hint"
    how = "Type a sentence or two in your own words. Spelling doesn't matter."
    takes_any_words = True

    def ask(self, chat: Chat, step: Write) -> None:
        talk = chat.state.talk
        claim = talk and talk.about and step.claims[talk.about]
        if talk is None:
            chat.say(bold(chat.scope.fill(step.question)))
            chat.tell(step.starter and f"You could start: “{step.starter}…”")
            chat.placeholder = "Type your answer"
            chat.offer(NOT_SURE, NOT_SURE)
            chat.offer("Skip this one", "/skip", minor=True)
            return
        if talk.stage == "closed" and claim:
            ask_options(chat, *_closed_question(chat, claim))
        elif talk.stage == "open" and isinstance(claim, Idea):
            chat.say(bold(chat.scope.fill(claim.follow_up)))
            chat.placeholder = "Add to your answer"
            chat.offer(NOT_SURE, NOT_SURE)
        elif talk.stage == "rewording":
            chat.say(bold("Say it another way, or tap Next to leave it as it is."))
            chat.placeholder = "Your new version"
            chat.offer("Next", "/skip")
            return
        else:
            chat.say(bold("Want to add anything? Type it, or tap Next."))
            chat.offer("Next", "/skip")
        if talk.reading is not None:
            chat.offer(NOT_MEANT, NOT_MEANT, minor=True)

    def answer(self, chat: Chat, step: Write, text: str) -> bool:
        talk = chat.state.talk
        if not text.strip():
            return False
        if talk is None:
            if is_chatter(text):
                chat.record_try("written", text, "unsure")
                chat.say(NOT_AN_ANSWER)
            elif not is_unsure(text):
                _read(chat, step, Talk(), "written", text)
            elif not give_hint(chat, step):
                _give_up(chat, step, text, "unsure")
        elif _NOT_MEANT.fullmatch(" ".join(words(text))):
            chat.record_try("dispute", text, "unmarked")
            chat.say("Thanks for telling me. I can misread, and your own words are what counts.")
            chat.update(talk=replace(talk, stage="rewording", about=""))
        elif not (talk.stage == "closed" and _settle(chat, step, talk, text)):
            _hear_more(chat, step, talk, text)
        return True

    def skip(self, chat: Chat, step: Write) -> None:
        if chat.state.talk is None:
            _give_up(chat, step, "", "skipped")
            return
        if chat.state.talk.stage != "done":
            _explain(chat, step)
        chat.advance()


def is_chatter(text: str) -> bool:
    """Words that were surely not meant as an answer, and so stay out of the student's record."""
    return " ".join(gist(text)) in _CHATTER


def is_rewording(chat: Chat) -> bool:
    """Whether the next words would take the place of a written answer."""
    return chat.state.talk is not None and chat.state.talk.stage == "rewording"


def _hear_more(chat: Chat, step: Write, talk: Talk, text: str) -> None:
    is_over = talk.stage in ("done", "rewording")
    if is_over and (is_onward(text) or is_unsure(text) or is_chatter(text) or yes_or_no(text)):
        Writing().skip(chat, step)
    elif is_unsure(text) or is_chatter(text):
        chat.say("That's fine.")
        _follow_up(chat, step, talk, doubted=talk.about if talk.stage == "open" else "")
    elif talk.stage == "rewording":
        _read(chat, step, replace(talk, reading=None), "written", text)
    else:
        _read(chat, step, talk, "addition", text)


def _read(chat: Chat, step: Write, talk: Talk, kind: AnswerKind, text: str) -> None:
    """Store the student's words, say what was found in them, and go on from there."""
    before = talk.reading or Reading()
    new = chat.facts.read(step, text) if step.claims else None
    reading = before.including(new) if new else talk.reading
    chat.record_try(kind, text, "unmarked", reading=reading)
    gained = {*new.confirmed} - {*before.confirmed} if new else set()
    found = [idea.named or idea.says for idea in step.ideas if idea.id in gained]
    if found:
        chat.tell(f"I can see {'this' if len(found) == 1 else 'these'} in what you wrote:")
        chat.tell("\n\n".join(f"✓ {says}" for says in found))
    else:
        chat.say("Saved, in your own words." if kind == "written" else "Added to your answer.")

    talk = replace(talk, reading=reading)
    if not step.claims or talk.stage == "done":
        chat.advance()
    else:
        # A reply such as "B" may well be right, so it is better to move on than to ask again.
        asked = (talk.about,) if talk.stage == "open" else ()
        _follow_up(chat, step, replace(talk, settled=talk.settled + asked))


def _follow_up(chat: Chat, step: Write, talk: Talk, doubted: str = "") -> None:
    """Ask about what matters most, or close. `doubted` is an idea that was just asked for."""
    reading = talk.reading
    if reading and talk.follow_ups < MOST_FOLLOW_UPS:
        for stage, id in _worth_asking(step, reading, doubted):
            if id not in talk.settled:
                chat.update(
                    talk=replace(talk, stage=stage, about=id, follow_ups=talk.follow_ups + 1)
                )
                return
    _close(chat, step, talk)


def _worth_asking(step: Write, reading: Reading, doubted: str) -> Iterator[tuple[Stage, str]]:
    """Each kind of question and the claim that it is about, the most pressing first."""
    missing = [idea for idea in step.ideas if idea.id not in reading.confirmed]
    for id in reading.misconceptions:
        yield "closed", id
    for idea in missing:
        if idea.id == doubted or idea.id in reading.unsure:
            yield "closed", idea.id
    for idea in missing:
        yield "open" if idea.follow_up else "closed", idea.id


def _close(chat: Chat, step: Write, talk: Talk) -> None:
    reading = talk.reading
    if reading is None and step.ideas:
        chat.tell(f"A good answer says:\n{bullets(idea.says for idea in step.ideas)}")
    elif reading and len(reading.confirmed) == len(step.ideas) > 0 and not reading.misconceptions:
        chat.say("That covers the main ideas.")
    else:
        suspected = set(reading.misconceptions if reading else ()) - set(talk.settled)
        chat.tell(*(it.reply for it in step.misconceptions if it.id in suspected))
        _explain(chat, step)
    chat.update(talk=replace(talk, stage="done", about=""))


def _closed_question(chat: Chat, claim: Idea | Misconception) -> tuple[str, list[Option]]:
    if isinstance(claim, Misconception) or not claim.opposite:
        return f"Let me check. Do you think this? “{claim.says}”", [_DISAGREE, _AGREE]
    pair = {_AGREE: claim.says, _DISAGREE: claim.opposite}
    options = [option.model_copy(update={"text": text}) for option, text in pair.items()]
    Random(f"{chat.state.seed}{claim.id}").shuffle(options)
    return "Let me check. Which of these do you think?", options


def _settle(chat: Chat, step: Write, talk: Talk, text: str) -> bool:
    """Take the answer to a closed question. False if the text is not one."""
    claim = step.claims[talk.about]
    option = chosen(chat, text, _closed_question(chat, claim)[1])
    if option is None and not is_unsure(text):
        return False
    agrees, reading = option is not None and option.id == _AGREE.id, talk.reading or Reading()
    is_right = option is not None and agrees == isinstance(claim, Idea)
    if isinstance(claim, Misconception):
        if is_right:
            reading = replace(
                reading, misconceptions=tuple(it for it in reading.misconceptions if it != claim.id)
            )
        lead = "Agreed." if is_right else "Let's look." if option is None else "It isn't so."
        chat.tell(f"{lead} {claim.reply}")
    else:
        chat.tell("Yes, that one is true." if is_right else f"In fact: {claim.says}")
    verdict: Verdict = "correct" if is_right else "incorrect" if option else "unsure"
    chat.record_try("check", chat.heard, verdict, option=claim.id, reading=reading)
    _follow_up(chat, step, replace(talk, reading=reading, settled=(*talk.settled, claim.id)))
    return True


def _explain(chat: Chat, step: Write) -> None:
    explanation = step.explain or " ".join(idea.says for idea in step.ideas)
    chat.tell(explanation and f"Here is one way to put it. {explanation}")


def _give_up(chat: Chat, step: Write, text: str, verdict: Verdict) -> None:
    chat.record_try("written", text, verdict)
    chat.say("That's fine.")
    _explain(chat, step)
    chat.advance()
