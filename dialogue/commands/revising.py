"""A new version of a written answer, in any attempt. The student stays where they are.

Buttons name an answer as ATTEMPT.PLACE, by its attempt's id and its step's place in the lesson.
"""

import re
from dataclasses import replace

from dialogue.commands import navigation
from dialogue.commands.records import attempt_named
from dialogue.lab.context import Refusal
from dialogue.language.answers.words import is_onward, is_unsure, yes_or_no
from dialogue.language.sentences import N_, _
from dialogue.language.wording import clip, quote
from dialogue.lessons.schema.steps import Write
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.learning_record import own_words, question_of, written_answers
from dialogue.turn.records import Answer, AnswerKind
from dialogue.turn.replies import MAX_TEXT
from dialogue.turn.state import Attempt

_REFERENCE = re.compile(r"([0-9]{1,18})\.([0-9]{1,4})")
_KEEP = N_("Keep it as it is")


def revise(turn: TurnBuilder, argument: str) -> None:
    """`/revise [LESSON]` lists the answers, and `/revise STEP WORDS` saves a new version."""
    first, _space, words = argument.lstrip().partition(" ")
    if _REFERENCE.fullmatch(first):
        _take_words(turn, *_answer_at(turn, first), words)
        return
    attempt = attempt_named(turn, first if first.startswith("#") else "")
    if first not in attempt.lesson.position:
        _choose(turn, attempt_named(turn, argument.strip()))
    elif first not in written_answers(attempt.lesson, turn.history(attempt)):
        _choose(turn, attempt)
    elif words.strip() and attempt is turn.attempt and not turn.chat_state.pending:
        _store(turn, attempt, first, (words,))
    else:
        _take_words(turn, attempt, first, words)


def save(turn: TurnBuilder, _argument: str) -> None:
    """Confirm the new version that is waiting."""
    if turn.chat_state.unconfirmed:
        _store(turn, *_waiting_answer(turn), turn.chat_state.unconfirmed)
    else:
        turn.say(_("Your work is saved as you go."))


def add_part(turn: TurnBuilder, words: str) -> None:
    """Add the rest of a long message to the new version that is waiting."""
    attempt, step = _waiting_answer(turn)
    parts = (*turn.chat_state.unconfirmed, words)
    if sum(map(len, parts)) <= MAX_TEXT:
        _confirm(turn, attempt, step, parts)
    else:
        turn.say(_("It is too long, though: a new version can have {n:,} characters.", n=MAX_TEXT))
        _ask(turn, attempt, step)


def _choose(turn: TurnBuilder, attempt: Attempt) -> None:
    written = written_answers(attempt.lesson, turn.history(attempt))
    if not written:
        title = attempt.lesson.title
        raise Refusal(_("You haven't written an answer in **{title}** yet.", title=title))
    turn.ask(_("Which answer would you like to revise?"))
    questions = (clip(question_of(attempt.lesson, answer), 150) for answer in written.values())
    turn.say("\n".join(f"{place}. {question}" for place, question in enumerate(questions, 1)))
    for place, step in enumerate(written, 1):
        turn.offer(str(place), _command(attempt, step))
    turn.offer(_("Cancel"), "/cancel", minor=True)


def _take_words(turn: TurnBuilder, attempt: Attempt, step: str, words: str) -> None:
    is_confirming = turn.chat_state.unconfirmed and turn.chat_state.pending == _command(
        attempt, step
    )
    if not words.strip():
        _ask(turn, attempt, step)
    elif yes_or_no(words) == "no":
        navigation.cancel(turn, "")
    elif is_confirming and is_onward(words) and any(map(str.isalpha, words)):
        save(turn, "")
    elif not (is_onward(words) or is_unsure(words)):
        _confirm(turn, attempt, step, (words,))
    elif is_confirming:
        _confirm(turn, attempt, step, turn.chat_state.unconfirmed)
    else:
        turn.say(_("I haven't changed your answer."))
        _ask(turn, attempt, step)


def _ask(turn: TurnBuilder, attempt: Attempt, step: str) -> None:
    history = turn.history(attempt)
    if earlier := own_words(history).get(step):
        turn.say(_("You wrote: {words}", words=quote(earlier, 600)))
    question = question_of(attempt.lesson, written_answers(attempt.lesson, history)[step])
    turn.ask(question)
    turn.advise(_("Type your new version. Both are kept."))
    turn.ask_for_text(_command(attempt, step), _("Your new version"), way_out=_(_KEEP))
    if turn.context.school.me().in_class:
        turn.offer(_("Message my teacher instead"), "/reply", minor=True)


def _confirm(turn: TurnBuilder, attempt: Attempt, step: str, parts: tuple[str, ...]) -> None:
    turn.say(_("Your new version: {words}", words=quote("\n".join(parts), 600)))
    turn.ask(_("Save it as your answer?"))
    turn.offer(_("Save the new version"), "/save")
    turn.ask_for_text(_command(attempt, step), "", way_out=_(_KEEP))
    turn.unconfirmed = parts


def _store(turn: TurnBuilder, attempt: Attempt, step: str, parts: tuple[str, ...]) -> None:
    asked = attempt.lesson.step(step)
    assert isinstance(asked, Write), "only written answers are revised"
    last = written_answers(attempt.lesson, turn.history(attempt))[step]
    reading = turn.context.read(asked, "\n".join(parts))
    turn.records_for = attempt.id
    for place, part in enumerate(parts):
        kind: AnswerKind = "addition" if place else "written"
        answer = Answer(step, kind, part, "unmarked", last.try_number + 1 + place)
        turn.records.append(replace(answer, reading=reading, question=last.question))
    turn.say(_("Your new version is saved."))


def _command(attempt: Attempt, step: str) -> str:
    return f"/revise {attempt.id}.{attempt.lesson.position[step]}"


def _waiting_answer(turn: TurnBuilder) -> tuple[Attempt, str]:
    return _answer_at(turn, turn.chat_state.pending.removeprefix("/revise "))


def _answer_at(turn: TurnBuilder, reference: str) -> tuple[Attempt, str]:
    attempt_id, _dot, place = reference.partition(".")
    attempt = navigation.find_attempt(turn, f"#{attempt_id}")
    for step in written_answers(attempt.lesson, turn.history(attempt)):
        if attempt.lesson.position[step] == int(place):
            return attempt, step
    raise Refusal(_("I can't find that answer. /revise lists yours."))
