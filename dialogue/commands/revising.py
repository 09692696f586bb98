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
from dialogue.turn.builder import Chat
from dialogue.turn.learning_record import own_words, question_of, written_answers
from dialogue.turn.records import Answer
from dialogue.turn.replies import MAX_TEXT
from dialogue.turn.state import Attempt

_REFERENCE = re.compile(r"([0-9]{1,18})\.([0-9]{1,4})")
_KEEP = "Keep it as it is"


def revise(chat: Chat, argument: str) -> None:
    """`/revise [LESSON]` lists the answers, and `/revise STEP WORDS` saves a new version."""
    first, _, words = argument.lstrip().partition(" ")
    if _REFERENCE.fullmatch(first):
        _hear(chat, *_answer_at(chat, first), words)
        return
    attempt = attempt_named(chat, first if first.startswith("#") else "")
    if first not in attempt.lesson.position:
        _choose(chat, attempt_named(chat, argument.strip()))
    elif first not in written_answers(attempt.lesson, chat.history(attempt)):
        _choose(chat, attempt)
    elif words.strip() and attempt is chat.attempt and not chat.seat.pending:
        _store(chat, attempt, first, (words,))
    else:
        _hear(chat, attempt, first, words)


def save(chat: Chat, _: str) -> None:
    """Confirm the new version that is waiting."""
    if chat.seat.unconfirmed:
        _store(chat, *_waiting_answer(chat), chat.seat.unconfirmed)
    else:
        chat.say("Your work is saved as you go.")


def add_part(chat: Chat, words: str) -> None:
    """Add the rest of a long message to the new version that is waiting."""
    attempt, step = _waiting_answer(chat)
    parts = (*chat.seat.unconfirmed, words)
    if sum(map(len, parts)) <= MAX_TEXT:
        _confirm(chat, attempt, step, parts)
    else:
        chat.say(f"It is too long, though: a new version can have {MAX_TEXT:,} characters.")
        _ask(chat, attempt, step)


def _choose(chat: Chat, attempt: Attempt) -> None:
    written = written_answers(attempt.lesson, chat.history(attempt))
    if not written:
        raise Refusal(f"You haven't written an answer in {bold(attempt.lesson.title)} yet.")
    chat.say(bold("Which answer would you like to revise?"))
    questions = (clip(question_of(attempt.lesson, answer), 150) for answer in written.values())
    chat.say("\n".join(f"{place}. {question}" for place, question in enumerate(questions, 1)))
    for place, step in enumerate(written, 1):
        chat.offer(str(place), _command(attempt, step))
    chat.offer("Cancel", "/cancel", minor=True)


def _hear(chat: Chat, attempt: Attempt, step: str, words: str) -> None:
    is_confirming = chat.seat.unconfirmed and chat.seat.pending == _command(attempt, step)
    if not words.strip():
        _ask(chat, attempt, step)
    elif yes_or_no(words) == "no":
        navigation.cancel(chat, "")
    elif is_confirming and is_onward(words) and any(map(str.isalpha, words)):
        save(chat, "")
    elif not (is_onward(words) or is_unsure(words) or is_chatter(words)):
        _confirm(chat, attempt, step, (words,))
    elif is_confirming:
        _confirm(chat, attempt, step, chat.seat.unconfirmed)
    else:
        chat.say("I haven't changed your answer.")
        _ask(chat, attempt, step)


def _ask(chat: Chat, attempt: Attempt, step: str) -> None:
    history = chat.history(attempt)
    if earlier := own_words(history).get(step):
        chat.say(f"You wrote: {quote(earlier, 600)}")
    question = question_of(attempt.lesson, written_answers(attempt.lesson, history)[step])
    chat.say(bold(question), "Type your new version. Both are kept.")
    chat.ask_for_text(_command(attempt, step), "Your new version", way_out=_KEEP)
    if chat.facts.school.me().in_class:
        chat.offer("Message my teacher instead", "/reply", minor=True)


def _confirm(chat: Chat, attempt: Attempt, step: str, parts: tuple[str, ...]) -> None:
    whole = "\n".join(parts)
    chat.say(f"Your new version: {quote(whole, 600)}", bold("Save it as your answer?"))
    chat.offer("Save the new version", "/save")
    chat.ask_for_text(_command(attempt, step), "", way_out=_KEEP)
    chat.unconfirmed = parts


def _store(chat: Chat, attempt: Attempt, step: str, parts: tuple[str, ...]) -> None:
    asked = attempt.lesson.step(step)
    assert isinstance(asked, Write), "only written answers are revised"
    last = written_answers(attempt.lesson, chat.history(attempt))[step]
    reading = chat.facts.read(asked, "\n".join(parts))
    chat.records_for = attempt.id
    chat.records += (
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
    chat.say("Your new version is saved.")


def _command(attempt: Attempt, step: str) -> str:
    return f"/revise {attempt.id}.{attempt.lesson.position[step]}"


def _waiting_answer(chat: Chat) -> tuple[Attempt, str]:
    return _answer_at(chat, chat.seat.pending.removeprefix("/revise "))


def _answer_at(chat: Chat, reference: str) -> tuple[Attempt, str]:
    id, _, place = reference.partition(".")
    attempt = navigation.find_attempt(chat, f"#{id}")
    for step in written_answers(attempt.lesson, chat.history(attempt)):
        if attempt.lesson.position[step] == int(place):
            return attempt, step
    raise Refusal("I can't find that answer. /revise lists yours.")
