"""Running a command, however it was given: with a slash, by name, or as a button's label."""

import re
from datetime import timedelta
from functools import cached_property

from dialogue.commands import COMMANDS
from dialogue.lab.context import Refusal
from dialogue.lab.grammar import find_verb, read_command
from dialogue.language.accents import without_accents
from dialogue.language.answers.options import pick
from dialogue.language.answers.words import gist, plain
from dialogue.language.language import ENGLISH, Pattern, WordList, Words, WordSet, languages
from dialogue.language.sentences import N_, _
from dialogue.language.wording import quote
from dialogue.projects import commands as projects
from dialogue.steps import free_lab, kind_of
from dialogue.steps.do import work_in_lesson
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.questions import is_in_the_bank, is_wondering
from dialogue.turn.state import Offer
from dialogue.turn.unsure import is_passing

SLASH = re.compile(r"\s*/([^\W\d_]\w*)(?:@\w+)?\s?(.*)", re.IGNORECASE | re.DOTALL)
# At a prompt, these leave the prompt, and not the question that is open behind it.
WAYS_OUT = ("cancel", "back", "stop", "skip")
# A student who is lost may ask for these in their own language, whichever one is chosen.
_CALLS_FOR_HELP = ("help", "hint", "simpler", "stuck", "whatnow", "language")
_PATIENCE = timedelta(minutes=30)  # of a prompt for the student's own words
_HARD_TO_TYPE = str.maketrans("", "", '¿¡«»“”"')
_NO_ATTEMPT = N_("That works inside a lesson or a lab, so go to one first.")
_NO_DATA = N_("This lesson has no data, so it has no model or lab.")


class CommandWords(Words):
    topic = "commands"
    adds_to_english = ("phrases",)
    phrases: dict[str, WordList]
    politeness: Pattern
    take_words: WordSet

    @cached_property
    def names(self) -> dict[str, str]:
        """The command that each phrase stands for."""
        return {said: name for name in COMMANDS for said in (name, *self.phrases.get(name, ()))}

    def named(self, said: str) -> str | None:
        return self.names.get(said) or self.names.get(self.politeness.sub("", said))


def ask_again(turn: TurnBuilder) -> None:
    """Keep waiting for the rest of a command, if one is unfinished."""
    if turn.chat_state.pending:
        renewed = {offer.label for offer in turn.offers}  # which now hold the newest words
        earlier = (offer for offer in turn.chat_state.offers if offer.label not in renewed)
        turn.offers += [offer for offer in earlier if not is_passing(offer)]
        turn.pending, turn.unconfirmed = turn.chat_state.pending, turn.chat_state.unconfirmed


def remind_of_prompt(turn: TurnBuilder) -> None:
    """Keep waiting for the rest of a command, if one is unfinished, and say so."""
    if turn.chat_state.pending:
        turn.advise(_("Type your answer to my last question, or tap a button."))
        ask_again(turn)


def run_line(turn: TurnBuilder, line: str) -> None:
    slash = SLASH.fullmatch(line)
    assert slash, "only given a slash command"
    run(turn, slash[1].casefold(), slash[2])


def run(turn: TurnBuilder, name: str, argument: str) -> None:
    name = turn.language.words(CommandWords).names.get(name, name)
    turn.taken_as = "question" if name in COMMANDS and COMMANDS[name].is_a_question else "command"
    if name == "hint" and turn.chat_state.pending:
        remind_of_prompt(turn)
    elif name == "skip" and waits_for_own_words(turn):
        run(turn, "cancel", "")
    elif projects.is_open(turn) and name in projects.PROJECT_COMMANDS:
        projects.PROJECT_COMMANDS[name](turn, argument)
    elif command := COMMANDS.get(name):
        if command.needs_data and turn.kind in (None, "practice"):
            raise Refusal(_(_NO_ATTEMPT))
        if command.needs_data and name != "restart":
            if turn.kind == "project" and turn.state.lab.trained is None:
                raise Refusal(_("There is no model yet. Train one, then ask me again."))
            if name != "detail" and not turn.lab.lesson.has_data:
                raise Refusal(_(_NO_DATA))
        command.run(turn, argument if command.takes_any_text else argument.strip())
    elif not _lab_command(turn, f"{name} {argument}", is_certain=True):
        typed = quote(f"/{name}", 40)
        raise Refusal(_("I don't know the command {command}. /help lists them.", command=typed))


def _lab_command(turn: TurnBuilder, text: str, is_certain: bool) -> bool:
    """Run the text as a lab command, and say whether it was. If not certain, it must be whole."""
    turn.taken_as = "command"
    if turn.kind in (None, "practice"):
        if find_verb(text) and (is_certain or not is_in_the_bank(turn, text)):
            raise Refusal(_(_NO_ATTEMPT))
        return False
    if projects.is_open(turn):
        is_meant = find_verb(text) and (is_certain or not is_in_the_bank(turn, text))
        return bool(is_meant) and projects.run_words(turn, text, is_certain)
    if turn.kind == "project" and is_certain and find_verb(text):
        raise Refusal(_("This project has been deleted."))
    if not turn.lesson.has_data:
        if is_certain and find_verb(text):
            raise Refusal(_(_NO_DATA))
        return False
    # At a question, such words are more likely an answer that could not be read.
    is_doubtful = not is_certain and turn.at_step and kind_of(turn.step).expects_an_answer
    try:
        command = read_command(turn.lab, text)
    except Refusal:
        is_asked = is_wondering(text) and not any(map(str.isdigit, text))
        if is_doubtful or (not is_certain and (is_asked or is_in_the_bank(turn, text))):
            return False
        raise
    if command is None or (is_doubtful and command.missing):
        return False
    if command.unread and not is_certain and is_in_the_bank(turn, text):
        return False
    if command.unread and not command.missing:
        if not is_certain:
            return False
        unread = quote(command.unread, 40)
        raise Refusal(_("I don't know what {words} means in that command.", words=unread))
    if turn.at_step:
        work_in_lesson(turn, kind_of(turn.step), command)
    else:
        free_lab.work(turn, command)
    return True


def name_in(turn: TurnBuilder, text: str) -> str | None:
    """The command that the text names, if it says nothing else."""
    said = " ".join(gist(text))
    elsewhere = (language.words(CommandWords).named(said) for language in languages().values())
    own = turn.language.words(CommandWords).named(said) or ENGLISH.words(CommandWords).named(said)
    return own or next((name for name in elsewhere if name in _CALLS_FOR_HELP), None)


def named_command(turn: TurnBuilder, text: str) -> bool:
    """Run the command that the text only names, unless an option holds the same words."""
    in_project = projects.command_named(text) if projects.is_open(turn) else None
    meant, name = gist(text), in_project or name_in(turn, text)
    options = (offer.label for offer in turn.chat_state.offers if offer.action.startswith("="))
    if name is None or any(set(meant) <= set(gist(option)) for option in options):
        return False
    run(turn, name, "")
    return True


def command_with_words(turn: TurnBuilder, text: str) -> bool:
    first, _space, rest = text.strip().partition(" ")
    known = turn.language.words(CommandWords)
    if (name := known.names.get(first.casefold(), "")) not in known.take_words:
        return _lab_command(turn, text, is_certain=False)
    if is_in_the_bank(turn, text):
        return False
    run(turn, name, rest)
    return True


def command_name(line: str) -> str:
    return line[1:].partition(" ")[0]


def waits_for_own_words(turn: TurnBuilder) -> bool:
    command = COMMANDS.get(command_name(turn.chat_state.pending))
    return command is not None and command.takes_any_text


def take_own_words(turn: TurnBuilder, text: str) -> None:
    """Complete the waiting command, unless the words name another or have come too late."""
    completed, named = f"{turn.chat_state.pending} {text}", name_in(turn, text)
    name, _space, argument = completed[1:].partition(" ")
    is_late = (
        turn.context.now.timestamp() - turn.chat_state.pending_since > _PATIENCE.total_seconds()
    )
    if named in WAYS_OUT:
        run(turn, "cancel", "")
        return
    if named:
        run(turn, "hint" if named in ("help", "start") and not is_late else named, "")
    elif is_late:
        turn.say(_("It has been a while, so I had stopped waiting for that. I haven't used it."))
        turn.fresh = True
    else:
        run(turn, name, argument)
        return
    is_a_button = any(offer.action == f"/{named}" for offer in turn.chat_state.offers)
    if (label := COMMANDS[name].use_anyway) and not is_a_button:
        turn.offer(_(label), completed, minor=True)


def button_typed(turn: TurnBuilder, text: str) -> str | None:
    """The action of the button with this label. An answer is left for its step to read."""
    offers = turn.chat_state.offers
    found = [offer for offer in offers if _plain(text) == _plain(offer.label)] or [
        offer for offer in offers if _loose(text) == _loose(offer.label)
    ]
    return next((offer.action for offer in found if offer.action.startswith("/")), None)


def button_meant(turn: TurnBuilder, text: str) -> bool:
    """Follow the main button that the text gives by its place, part of its label, or an id."""
    numbered = {str(number): line for number, line in enumerate(turn.chat_state.numbered, 1)}
    if line := numbered.get(_plain(text)):
        run_line(turn, line)
        return True
    main = [
        offer
        for offer in turn.chat_state.offers
        if not offer.minor and offer.action.startswith("/")
    ]
    index = pick(text, [offer.label for offer in main]) if main else None
    by_id = (offer for offer in main if _argument(offer) and _argument(offer) == _plain(text))
    offer = next(by_id, None) if index is None else main[index]
    if offer is not None:
        run_line(turn, offer.action)
    return offer is not None


def _argument(offer: Offer) -> str:
    return offer.action.partition(" ")[2].casefold()


def _loose(label: str) -> str:
    """Return it without what a keyboard makes hard to type."""
    return _plain(without_accents(plain(label)).translate(_HARD_TO_TYPE))


def _plain(label: str) -> str:
    return " ".join(label.casefold().replace("’", "'").replace("−", "-").split()).strip(".!")
