"""The one place that decides what a message is, and acts on it. It sets `turn.taken_as`.

Safeguarding has looked at the message first. Then the first of these that fits is taken:

1. A tap, a button's label or a slash command.
2. The rest of a command that is waiting for it.
3. A question or a request by its form, such as "what is" or "can I", which no answer has.
4. At a written question: a plain request, and otherwise the answer.
5. Anywhere else: a command's name, a readable answer, a lab command, or part of a button's label.
6. A plain what-if, or a question that names an example of the student's data.
7. The entry of the question bank that it surely means.

If none fits, the nearest readings are offered. The message stays `unanswered` or `unread` unless
the student taps one of them.
"""

import re
from datetime import timedelta
from functools import cached_property

from dialogue.commands import COMMANDS, own_model
from dialogue.commands.listening import add_held_parts
from dialogue.lab.context import Refusal
from dialogue.lab.grammar import find_verb, read_command
from dialogue.language.answers.numbers import numbers_in
from dialogue.language.answers.options import pick
from dialogue.language.answers.words import gist, is_unsure, words
from dialogue.language.bank.entries import Entry
from dialogue.language.language import Pattern, Words, WordSet
from dialogue.language.sentences import N_, _
from dialogue.language.wording import quote
from dialogue.lessons.schema.steps import Asks
from dialogue.school import codes
from dialogue.steps import at_free_text, free_lab, kind_of
from dialogue.steps.do import work_in_lesson
from dialogue.steps.marked import NOT_SURE
from dialogue.steps.write import is_rewording
from dialogue.turn import on_show
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.questions import (
    Readings,
    find_entry,
    is_asking,
    is_chatter,
    is_polar,
    is_wondering,
    readings_of,
)
from dialogue.turn.state import Offer
from dialogue.turn.unsure import is_passing, say_unanswered, say_unread

_SLASH = re.compile(r"\s*/([a-z]\w*)(?:@\w+)?\s?(.*)", re.IGNORECASE | re.DOTALL)
# At a prompt, these leave the prompt, and not the question that is open behind it.
_WAYS_OUT = ("cancel", "back", "stop", "skip")
_PATIENCE = timedelta(minutes=30)  # of a prompt for the student's own words
# Commands that words may ask for at a written question. "Practise" or "data" may be an answer.
_REQUESTS = (
    *_WAYS_OUT, "hint", "help", "menu", "words", "bored", "stuck", "simpler", "another", "repeat",
    "previous", "timeleft", "whatnow", "solution",
)  # fmt: skip
_PLANS = ("stop", "words", "another", "repeat", "previous")  # "take a break" is a next step
_LIKELY = 0.45  # the score from which "does it ..." is not taken for an answer
_PLAINLY = 0.65  # the score from which such a request is not taken for an answer
_CLOSELY = 0.8  # and from which no statement is
_ECHO = 6  # words, which show that an answer begins by repeating the question
_MOST_WORDS = 30  # of a question
_MOST_WORDS_ASIDE = 12  # of one that could be a written answer too
_NO_ATTEMPT = N_("That works inside a lesson or a lab, so go to one first.")


class CommandWords(Words):
    topic = "commands"
    phrases: dict[str, list[str]]
    politeness: Pattern
    take_words: WordSet

    @cached_property
    def names(self) -> dict[str, str]:
        """The command that each phrase stands for."""
        return {said: name for name in COMMANDS for said in (name, *self.phrases.get(name, ()))}


def respond(turn: TurnBuilder, text: str) -> None:
    try:
        route(turn, text)
    except Refusal as refusal:
        turn.say(str(refusal))


def route(turn: TurnBuilder, text: str) -> None:
    """Act on the text in the first way that fits. Raises `Refusal` for what cannot be done."""
    if not turn.tapped:
        text = _button_typed(turn, text) or text
    if _SLASH.fullmatch(text):
        _run_line(turn, text)
    elif turn.tapped:
        if not _step_answered(turn, text):
            _not_understood(turn, text, Readings())
    elif turn.chat_state.pending:
        _complete(turn, text)
    elif turn.attempt is None and codes.looks_like_code(text):
        _run(turn, "join", text)
    elif turn.chat_state.in_menu and _button_meant(turn, text):
        return
    elif at_free_text(turn):
        _at_written_question(turn, text)
    elif _is_question(turn, text):
        if not _named_command(turn, text):
            _by_meaning(turn, text)
    else:
        readers = _named_command, _step_answered, _command_with_words, _button_meant
        if not any(read(turn, text) for read in readers):
            _by_meaning(turn, text)


def _is_question(turn: TurnBuilder, text: str) -> bool:
    return len(words(text)) <= _MOST_WORDS and is_asking(text) and not _is_typed_back(turn, text)


def _is_typed_back(turn: TurnBuilder, text: str) -> bool:
    """Whether this is an option or the question itself, which is for the step to read."""
    said = words(text)
    wordings = [offer.label for offer in turn.chat_state.offers]
    if turn.at_step and isinstance(turn.step, Asks):
        wordings += [turn.step.question, *(option.text for option in turn.step.listed_options)]
    line, lines = " ".join(said), (" ".join(words(wording)) for wording in wordings)
    start = " ".join(said[:_ECHO])
    return any(line == known or (len(said) >= _ECHO and start in known) for known in lines)


def _at_written_question(turn: TurnBuilder, text: str) -> None:
    """Take the text as the answer, unless it is plainly something else."""
    place = turn.current.id, turn.state.step, turn.state.talk
    if is_chatter(text) and turn.state.talk:
        _step_answered(turn, _(NOT_SURE))
    elif is_chatter(text):
        turn.advise(_(kind_of(turn.step).how))
    elif (name := _name_in(turn, text)) and (name in _REQUESTS or is_rewording(turn)):
        _run(turn, name, "")
    elif _is_question(turn, text) or _is_an_aside(turn, text):
        _by_meaning(turn, text)
    else:
        if not _step_answered(turn, text):
            _not_understood(turn, text, Readings())
        return
    if turn.at_step and place == (turn.current.id, turn.state.step, turn.state.talk):
        turn.offer(_("That was my answer"), f"/answer {text}", minor=True)


def _is_an_aside(turn: TurnBuilder, text: str) -> bool:
    """Whether these few words, which could be a written answer, are rather meant for the tutor."""
    if len(words(text)) > _MOST_WORDS_ASIDE or is_unsure(text) or _is_typed_back(turn, text):
        return False
    readings = readings_of(turn, text)
    if is_polar(text):
        return readings.score >= _LIKELY
    if not readings.is_sure or (kind_of(turn.step).takes_a_plan and _command(readings) in _PLANS):
        return False
    if is_wondering(text) and "?" in text:
        return readings.score >= _CLOSELY
    return readings.score >= _PLAINLY and _is_request(readings)


def _by_meaning(turn: TurnBuilder, text: str) -> None:
    readings = readings_of(turn, text) if len(words(text)) <= _MOST_WORDS else Readings()
    is_sure = readings.is_sure and not _may_be_a_failed_answer(turn, text, readings)
    is_general = is_sure and "{text}" not in readings.entries[0].command
    if not is_general and (command := own_model.command_for(turn, text)):
        _run_line(turn, command)
    elif is_sure:
        _follow(turn, readings.entries[0], text)
    else:
        _not_understood(turn, text, readings)


def _may_be_a_failed_answer(turn: TurnBuilder, text: str, readings: Readings) -> bool:
    """Whether words such as "the labels" may have been meant for the open question."""
    is_answer_due = turn.at_step and kind_of(turn.step).expects_an_answer
    if not is_answer_due or is_asking(text) or is_wondering(text):
        return False
    is_a_topic = len(words(text)) < 3 or readings.score < _CLOSELY
    return is_a_topic and not _is_request(readings)


def _is_request(readings: Readings) -> bool:
    """Whether the likeliest is a request that works at any step, or a remark such as thanks."""
    entry = readings.entries[0]
    return _command(readings) in _REQUESTS or not (entry.command or entry.question.endswith("?"))


def _command(readings: Readings) -> str:
    return readings.entries[0].command[1:].partition(" ")[0]


def _follow(turn: TurnBuilder, entry: Entry, text: str) -> None:
    """Say the entry's answer, or run its command."""
    if entry.command:
        _run_line(turn, entry.command.replace("{text}", text))
        return
    turn.taken_as = "question"
    if turn.kind == "lesson" and f"{turn.lesson.key}/{turn.state.step}" in entry.gives_away:
        turn.say(_("That's just what I'm asking you! Have a go first, and then ask me again."))
    else:
        turn.say(entry.answer)
    ask_again(turn)
    if turn.kind == "lab":
        turn.detail = on_show.subject(turn)  # it stays on show, for the next question


def _not_understood(turn: TurnBuilder, text: str, readings: Readings) -> None:
    """Offer what the text may mean, and other ways forward."""
    if turn.risk:  # the check-in has answered it
        ask_again(turn)
        return
    if is_asking(text) or is_wondering(text):
        turn.taken_as = "unanswered"
        say_unanswered(turn, text, readings)
    else:
        turn.taken_as = "unread"
        if turn.chat_state.asking:  # the greeting says all that a first message needs
            say_unread(turn, text, readings)
    ask_again(turn)


def _take_reading(turn: TurnBuilder, argument: str) -> None:
    """Follow the entry that the student says that they meant."""
    id, _space, text = argument.partition(" ")
    if (entry := find_entry(turn, id)) is None:
        raise Refusal(_("I no longer have an answer to that one."))
    turn.earlier_taken_as = "question"
    _follow(turn, entry, text)


def _take_as_answer(turn: TurnBuilder, text: str) -> None:
    """Give the step words that were taken for something else, as if they had just been typed."""
    was_tapped, turn.tapped = turn.tapped, False
    if _step_answered(turn, text):
        turn.earlier_taken_as = "answer"
        add_held_parts(turn)
    else:
        _not_understood(turn, "", Readings())
    turn.tapped = was_tapped


def ask_again(turn: TurnBuilder) -> None:
    """Keep waiting for the rest of a command, if one is unfinished."""
    if turn.chat_state.pending:
        turn.offers += [offer for offer in turn.chat_state.offers if not is_passing(offer)]
        turn.pending, turn.unconfirmed = turn.chat_state.pending, turn.chat_state.unconfirmed


def _step_answered(turn: TurnBuilder, text: str) -> bool:
    turn.taken_as = "answer"
    return turn.at_step and kind_of(turn.step).answer(turn, turn.step, text)


def _run_line(turn: TurnBuilder, line: str) -> None:
    slash = _SLASH.fullmatch(line)
    assert slash, "only given a slash command"
    _run(turn, slash[1].casefold(), slash[2])


def _run(turn: TurnBuilder, name: str, argument: str) -> None:
    name = turn.language.words(CommandWords).names.get(name, name)
    turn.taken_as = "question" if name in COMMANDS and COMMANDS[name].is_a_question else "command"
    if name == "meant":
        _take_reading(turn, argument)
    elif name == "answer":
        _take_as_answer(turn, argument)
    elif name == "hint" and turn.chat_state.pending:
        turn.advise(_("Type your answer to my last question, or tap a button."))
        ask_again(turn)
    elif name == "skip" and _waits_for_own_words(turn):
        _run(turn, "cancel", "")
    elif command := COMMANDS.get(name):
        if command.needs_data and turn.kind in (None, "practice"):
            raise Refusal(_(_NO_ATTEMPT))
        command.run(turn, argument if command.takes_any_text else argument.strip())
    elif not _lab_command(turn, f"{name} {argument}", is_certain=True):
        typed = quote(f"/{name}", 40)
        raise Refusal(_("I don't know the command {command}. /help lists them.", command=typed))


def _lab_command(turn: TurnBuilder, text: str, is_certain: bool) -> bool:
    """Run the text as a lab command, and say whether it was. If not certain, it must be whole."""
    turn.taken_as = "command"
    if turn.kind in (None, "practice"):
        if find_verb(text) and (is_certain or not _is_in_the_bank(turn, text)):
            raise Refusal(_(_NO_ATTEMPT))
        return False
    # At a question, such words are more likely an answer that could not be read.
    is_doubtful = not is_certain and turn.at_step and kind_of(turn.step).expects_an_answer
    try:
        command = read_command(turn.lab, text)
    except Refusal:
        if is_doubtful or (not is_certain and _is_in_the_bank(turn, text)):
            return False
        raise
    if command is None or (is_doubtful and command.missing):
        return False
    if command.unread and not is_certain and _is_in_the_bank(turn, text):
        return False
    if command.unread and not command.missing:
        if not is_certain:
            return False
        unread = quote(command.unread, 40)
        raise Refusal(_("I don't know what {words} means in that command.", words=unread))
    (work_in_lesson if turn.at_step else free_lab.work)(turn, command)
    return True


def _is_in_the_bank(turn: TurnBuilder, text: str) -> bool:
    """Whether words that only begin like a command, as "give me an example" does, are known."""
    if not 3 < len(words(text)) <= _MOST_WORDS or numbers_in(text):
        return False
    readings = readings_of(turn, text)
    return readings.is_sure and "{text}" not in readings.entries[0].command


def _name_in(turn: TurnBuilder, text: str) -> str | None:
    """The command that the text names, if it says nothing else."""
    known, said = turn.language.words(CommandWords), " ".join(gist(text))
    return known.names.get(said) or known.names.get(known.politeness.sub("", said))


def _named_command(turn: TurnBuilder, text: str) -> bool:
    """Run the command that the text only names, unless an option holds the same words."""
    meant, name = gist(text), _name_in(turn, text)
    options = (offer.label for offer in turn.chat_state.offers if offer.action.startswith("="))
    if name is None or any(set(meant) <= set(gist(option)) for option in options):
        return False
    _run(turn, name, "")
    return True


def _command_with_words(turn: TurnBuilder, text: str) -> bool:
    first, _space, rest = text.strip().partition(" ")
    if first.casefold() not in turn.language.words(CommandWords).take_words:
        return _lab_command(turn, text, is_certain=False)
    if _is_in_the_bank(turn, text):
        return False
    _run(turn, first.casefold(), rest)
    return True


def _complete(turn: TurnBuilder, text: str) -> None:
    """Take the text as the rest of the command that is waiting, unless it is a command itself."""
    if _waits_for_own_words(turn):
        _take_own_words(turn, text)
    elif _is_question(turn, text):
        _by_meaning(turn, text)
        ask_again(turn)
    elif not (_named_command(turn, text) or _command_with_words(turn, text)):
        _run_line(turn, f"{turn.chat_state.pending} {text}")


def _waits_for_own_words(turn: TurnBuilder) -> bool:
    command = COMMANDS.get(turn.chat_state.pending[1:].partition(" ")[0])
    return command is not None and command.takes_any_text


def _take_own_words(turn: TurnBuilder, text: str) -> None:
    """Complete the waiting command, unless the words name another or have come too late."""
    completed, named = f"{turn.chat_state.pending} {text}", _name_in(turn, text)
    name, _space, argument = completed[1:].partition(" ")
    is_late = (
        turn.context.now.timestamp() - turn.chat_state.pending_since > _PATIENCE.total_seconds()
    )
    if named in _WAYS_OUT:
        _run(turn, "cancel", "")
        return
    if named:
        _run(turn, "hint" if named in ("help", "start") and not is_late else named, "")
    elif is_late:
        turn.say(_("It has been a while, so I had stopped waiting for that. I haven't used it."))
        turn.fresh = True
    else:
        _run(turn, name, argument)
        return
    is_a_button = any(offer.action == f"/{named}" for offer in turn.chat_state.offers)
    if (label := COMMANDS[name].use_anyway) and not is_a_button:
        turn.offer(_(label), completed, minor=True)


def _button_typed(turn: TurnBuilder, text: str) -> str | None:
    """The action of the button with this label. An answer is left for its step to read."""
    said = _plain(text)
    found = (offer for offer in turn.chat_state.offers if said == _plain(offer.label))
    return next((offer.action for offer in found if offer.action.startswith("/")), None)


def _button_meant(turn: TurnBuilder, text: str) -> bool:
    """Follow the main button that the text gives by its place, part of its label, or an id."""
    main = [
        offer
        for offer in turn.chat_state.offers
        if not offer.minor and offer.action.startswith("/")
    ]
    index = pick(text, [offer.label for offer in main]) if main else None
    by_id = (offer for offer in main if _argument(offer) and _argument(offer) == _plain(text))
    offer = next(by_id, None) if index is None else main[index]
    if offer is not None:
        _run_line(turn, offer.action)
    return offer is not None


def _argument(offer: Offer) -> str:
    return offer.action.partition(" ")[2].casefold()


def _plain(label: str) -> str:
    return " ".join(label.casefold().replace("’", "'").replace("−", "-").split()).strip(".!")
