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
from dialogue.steps.kind import StepKind, ask_options, chosen, give_hint
from dialogue.steps.marked import NOT_SURE
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.records import AnswerKind, Reading, Verdict
from dialogue.turn.state import FollowUpStage, FollowUpState

MOST_FOLLOW_UPS = 2
NOT_MEANT = "That's not what I meant"

NOT_AN_ANSWER = "Here, what you type is your answer. Type a sentence, or /hint or /skip."

_NOT_MEANT = re.compile(r"(no |but )?((that is|thats|that isnt|this is) )?(not )?what i meant?")
_CHATTER = {"skip", "skip this", "skip it", "help", "hint", "words", "next", "ok", "okay", "thanks"}
_CHATTER |= {"cancel", "never mind", "nevermind", "nvm"}
_AGREE, _DISAGREE = Option(id="agree", text="Yes"), Option(id="disagree", text="No")


class WriteKind(StepKind[Write]):
    help_label = "Hint"
    how = "Type a sentence or two in your own words. Spelling doesn't matter."
    takes_any_words = True

    def ask(self, turn: TurnBuilder, step: Write) -> None:
        talk = turn.state.talk
        claim = talk and talk.about and step.claims[talk.about]
        if talk is None:
            turn.say(bold(turn.fill(step.question)))
            turn.tell(step.starter and f"You could start: “{step.starter}…”")
            turn.placeholder = "Type your answer"
            turn.offer(NOT_SURE, NOT_SURE)
            turn.offer("Skip this one", "/skip", minor=True)
            return
        if talk.stage == "closed" and claim:
            ask_options(turn, *_closed_question(turn, claim))
        elif talk.stage == "open" and isinstance(claim, Idea):
            turn.say(bold(turn.fill(claim.follow_up)))
            turn.placeholder = "Add to your answer"
            turn.offer(NOT_SURE, NOT_SURE)
        elif talk.stage == "rewording":
            turn.say(bold("Say it another way, or tap Next to leave it as it is."))
            turn.placeholder = "Your new version"
            turn.offer("Next", "/skip")
            return
        else:
            turn.say(bold("Want to add anything? Type it, or tap Next."))
            turn.offer("Next", "/skip")
        if talk.reading is not None:
            turn.offer(NOT_MEANT, NOT_MEANT, minor=True)

    def answer(self, turn: TurnBuilder, step: Write, text: str) -> bool:
        talk = turn.state.talk
        if not text.strip():
            return False
        if talk is None:
            if is_chatter(text):
                turn.record_try("written", text, "unsure")
                turn.say(NOT_AN_ANSWER)
            elif not is_unsure(text):
                _read(turn, step, FollowUpState(), "written", text)
            elif not give_hint(turn, step):
                _give_up(turn, step, text, "unsure")
        elif _NOT_MEANT.fullmatch(" ".join(words(text))):
            turn.record_try("dispute", text, "unmarked")
            turn.say("Thanks for telling me. I can misread, and your own words are what counts.")
            turn.update(talk=replace(talk, stage="rewording", about=""))
        elif not (talk.stage == "closed" and _settle(turn, step, talk, text)):
            _hear_more(turn, step, talk, text)
        return True

    def skip(self, turn: TurnBuilder, step: Write) -> None:
        if turn.state.talk is None:
            _give_up(turn, step, "", "skipped")
            return
        if turn.state.talk.stage != "done":
            _explain(turn, step)
        turn.advance()


def is_chatter(text: str) -> bool:
    """Words that were surely not meant as an answer, and so stay out of the student's record."""
    return " ".join(gist(text)) in _CHATTER


def is_rewording(turn: TurnBuilder) -> bool:
    """Whether the next words would take the place of a written answer."""
    return turn.state.talk is not None and turn.state.talk.stage == "rewording"


def _hear_more(turn: TurnBuilder, step: Write, talk: FollowUpState, text: str) -> None:
    is_over = talk.stage in ("done", "rewording")
    if is_over and (is_onward(text) or is_unsure(text) or is_chatter(text) or yes_or_no(text)):
        WriteKind().skip(turn, step)
    elif is_unsure(text) or is_chatter(text):
        turn.say("That's fine.")
        _follow_up(turn, step, talk, doubted=talk.about if talk.stage == "open" else "")
    elif talk.stage == "rewording":
        _read(turn, step, replace(talk, reading=None), "written", text)
    else:
        _read(turn, step, talk, "addition", text)


def _read(turn: TurnBuilder, step: Write, talk: FollowUpState, kind: AnswerKind, text: str) -> None:
    """Store the student's words, say what was found in them, and go on from there."""
    before = talk.reading or Reading()
    new = turn.context.read(step, text) if step.claims else None
    reading = before.including(new) if new else talk.reading
    turn.record_try(kind, text, "unmarked", reading=reading)
    gained = {*new.confirmed} - {*before.confirmed} if new else set()
    found = [idea.named or idea.says for idea in step.ideas if idea.id in gained]
    if found:
        turn.tell(f"I can see {'this' if len(found) == 1 else 'these'} in what you wrote:")
        turn.tell("\n\n".join(f"✓ {says}" for says in found))
    else:
        turn.say("Saved, in your own words." if kind == "written" else "Added to your answer.")

    talk = replace(talk, reading=reading)
    if not step.claims or talk.stage == "done":
        turn.advance()
    else:
        # A reply such as "B" may well be right, so it is better to move on than to ask again.
        asked = (talk.about,) if talk.stage == "open" else ()
        _follow_up(turn, step, replace(talk, settled=talk.settled + asked))


def _follow_up(turn: TurnBuilder, step: Write, talk: FollowUpState, doubted: str = "") -> None:
    """Ask about what matters most, or close. `doubted` is an idea that was just asked for."""
    reading = talk.reading
    if reading and talk.follow_ups < MOST_FOLLOW_UPS:
        for stage, id in _worth_asking(step, reading, doubted):
            if id not in talk.settled:
                turn.update(
                    talk=replace(talk, stage=stage, about=id, follow_ups=talk.follow_ups + 1)
                )
                return
    _close(turn, step, talk)


def _worth_asking(
    step: Write, reading: Reading, doubted: str
) -> Iterator[tuple[FollowUpStage, str]]:
    """Each kind of question and the claim that it is about, the most pressing first."""
    missing = [idea for idea in step.ideas if idea.id not in reading.confirmed]
    for id in reading.misconceptions:
        yield "closed", id
    for idea in missing:
        if idea.id == doubted or idea.id in reading.unsure:
            yield "closed", idea.id
    for idea in missing:
        yield "open" if idea.follow_up else "closed", idea.id


def _close(turn: TurnBuilder, step: Write, talk: FollowUpState) -> None:
    reading = talk.reading
    if reading is None and step.ideas:
        turn.tell(f"A good answer says:\n{bullets(idea.says for idea in step.ideas)}")
    elif reading and len(reading.confirmed) == len(step.ideas) > 0 and not reading.misconceptions:
        turn.say("That covers the main ideas.")
    else:
        suspected = set(reading.misconceptions if reading else ()) - set(talk.settled)
        turn.tell(*(it.reply for it in step.misconceptions if it.id in suspected))
        _explain(turn, step)
    turn.update(talk=replace(talk, stage="done", about=""))


def _closed_question(turn: TurnBuilder, claim: Idea | Misconception) -> tuple[str, list[Option]]:
    if isinstance(claim, Misconception) or not claim.opposite:
        return f"Let me check. Do you think this? “{claim.says}”", [_DISAGREE, _AGREE]
    pair = {_AGREE: claim.says, _DISAGREE: claim.opposite}
    options = [option.model_copy(update={"text": text}) for option, text in pair.items()]
    Random(f"{turn.state.seed}{claim.id}").shuffle(options)
    return "Let me check. Which of these do you think?", options


def _settle(turn: TurnBuilder, step: Write, talk: FollowUpState, text: str) -> bool:
    """Take the answer to a closed question. False if the text is not one."""
    claim = step.claims[talk.about]
    option = chosen(turn, text, _closed_question(turn, claim)[1])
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
        turn.tell(f"{lead} {claim.reply}")
    else:
        turn.tell("Yes, that one is true." if is_right else f"In fact: {claim.says}")
    verdict: Verdict = "correct" if is_right else "incorrect" if option else "unsure"
    turn.record_try("check", turn.heard, verdict, option=claim.id, reading=reading)
    _follow_up(turn, step, replace(talk, reading=reading, settled=(*talk.settled, claim.id)))
    return True


def _explain(turn: TurnBuilder, step: Write) -> None:
    explanation = step.explain or " ".join(idea.says for idea in step.ideas)
    turn.tell(explanation and f"Here is one way to put it. {explanation}")


def _give_up(turn: TurnBuilder, step: Write, text: str, verdict: Verdict) -> None:
    turn.record_try("written", text, verdict)
    turn.say("That's fine.")
    _explain(turn, step)
    turn.advance()
