"""A new version of a written answer, in any attempt. The student stays where they are.

Buttons name an answer as ATTEMPT.PLACE, by its attempt's id and its step's place in the lesson.
"""

import re

from dialogue.commands import navigation
from dialogue.commands.records import attempt_named
from dialogue.lab.context import Refusal
from dialogue.language.answers.words import is_onward, is_unsure, yes_or_no
from dialogue.language.wording import bold, clip, quote
from dialogue.lessons.schema.steps import Write
from dialogue.steps.write import is_chatter
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.learning_record import own_words, question_of, written_answers
from dialogue.turn.records import Answer
from dialogue.turn.replies import MAX_TEXT
from dialogue.turn.state import Attempt

_REFERENCE = re.compile(r"([0-9]{1,18})\.([0-9]{1,4})")
_KEEP = "Keep it as it is"


def revise(turn: TurnBuilder, argument: str) -> None:
    """`/revise [LESSON]` lists the answers, and `/revise STEP WORDS` saves a new version."""
    first, _, words = argument.lstrip().partition(" ")
    if _REFERENCE.fullmatch(first):
        _hear(turn, *_answer_at(turn, first), words)
        return
    attempt = attempt_named(turn, first if first.startswith("#") else "")
    if first not in attempt.lesson.position:
        _choose(turn, attempt_named(turn, argument.strip()))
    elif first not in written_answers(attempt.lesson, turn.history(attempt)):
        _choose(turn, attempt)
    elif words.strip() and attempt is turn.attempt and not turn.seat.pending:
        _store(turn, attempt, first, (words,))
    else:
        _hear(turn, attempt, first, words)


def save(turn: TurnBuilder, _: str) -> None:
    """Confirm the new version that is waiting."""
    if turn.seat.unconfirmed:
        _store(turn, *_waiting_answer(turn), turn.seat.unconfirmed)
    else:
        turn.say("Your work is saved as you go.")


def add_part(turn: TurnBuilder, words: str) -> None:
    """Add the rest of a long message to the new version that is waiting."""
    attempt, step = _waiting_answer(turn)
    parts = (*turn.seat.unconfirmed, words)
    if sum(map(len, parts)) <= MAX_TEXT:
        _confirm(turn, attempt, step, parts)
    else:
        turn.say(f"It is too long, though: a new version can have {MAX_TEXT:,} characters.")
        _ask(turn, attempt, step)


def _choose(turn: TurnBuilder, attempt: Attempt) -> None:
    written = written_answers(attempt.lesson, turn.history(attempt))
    if not written:
        raise Refusal(f"You haven't written an answer in {bold(attempt.lesson.title)} yet.")
    turn.say(bold("Which answer would you like to revise?"))
    questions = (clip(question_of(attempt.lesson, answer), 150) for answer in written.values())
    turn.say("\n".join(f"{place}. {question}" for place, question in enumerate(questions, 1)))
    for place, step in enumerate(written, 1):
        turn.offer(str(place), _command(attempt, step))
    turn.offer("Cancel", "/cancel", minor=True)


def _hear(turn: TurnBuilder, attempt: Attempt, step: str, words: str) -> None:
    is_confirming = turn.seat.unconfirmed and turn.seat.pending == _command(attempt, step)
    if not words.strip():
        _ask(turn, attempt, step)
    elif yes_or_no(words) == "no":
        navigation.cancel(turn, "")
    elif is_confirming and is_onward(words) and any(map(str.isalpha, words)):
        save(turn, "")
    elif not (is_onward(words) or is_unsure(words) or is_chatter(words)):
        _confirm(turn, attempt, step, (words,))
    elif is_confirming:
        _confirm(turn, attempt, step, turn.seat.unconfirmed)
    else:
        turn.say("I haven't changed your answer.")
        _ask(turn, attempt, step)


def _ask(turn: TurnBuilder, attempt: Attempt, step: str) -> None:
    history = turn.history(attempt)
    if earlier := own_words(history).get(step):
        turn.say(f"You wrote: {quote(earlier, 600)}")
    question = question_of(attempt.lesson, written_answers(attempt.lesson, history)[step])
    turn.say(bold(question), "Type your new version. Both are kept.")
    turn.ask_for_text(_command(attempt, step), "Your new version", way_out=_KEEP)
    if turn.context.school.me().in_class:
        turn.offer("Message my teacher instead", "/reply", minor=True)


def _confirm(turn: TurnBuilder, attempt: Attempt, step: str, parts: tuple[str, ...]) -> None:
    whole = "\n".join(parts)
    turn.say(f"Your new version: {quote(whole, 600)}", bold("Save it as your answer?"))
    turn.offer("Save the new version", "/save")
    turn.ask_for_text(_command(attempt, step), "", way_out=_KEEP)
    turn.unconfirmed = parts


def _store(turn: TurnBuilder, attempt: Attempt, step: str, parts: tuple[str, ...]) -> None:
    asked = attempt.lesson.step(step)
    assert isinstance(asked, Write), "only written answers are revised"
    last = written_answers(attempt.lesson, turn.history(attempt))[step]
    reading = turn.context.read(asked, "\n".join(parts))
    turn.records_for = attempt.id
    turn.records += (
        Answer(
            step,
            "addition" if place else "written",
            part,
            "unmarked",
            last.try_number + 1 + place,
            reading=reading,
            question=last.question,
        )
        for place, part in enumerate(parts)
    )
    turn.say("Your new version is saved.")


def _command(attempt: Attempt, step: str) -> str:
    return f"/revise {attempt.id}.{attempt.lesson.position[step]}"


def _waiting_answer(turn: TurnBuilder) -> tuple[Attempt, str]:
    return _answer_at(turn, turn.seat.pending.removeprefix("/revise "))


def _answer_at(turn: TurnBuilder, reference: str) -> tuple[Attempt, str]:
    id, _, place = reference.partition(".")
    attempt = navigation.find_attempt(turn, f"#{id}")
    for step in written_answers(attempt.lesson, turn.history(attempt)):
        if attempt.lesson.position[step] == int(place):
            return attempt, step
    raise Refusal("I can't find that answer. /revise lists yours.")
