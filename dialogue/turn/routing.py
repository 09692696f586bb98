"""The one place that decides what a message is, and acts on it. It sets `turn.taken_as`.

Safeguarding has looked at the message first. Then the first of these that fits is taken:

1. A tap, a button's label or a slash command.
2. The rest of a command that is waiting for it, or a text for the model where a step asks for one.
3. A question or a request by its form, such as "what is" or "can I", which answers seldom have.
4. At a written question, or a project's prompt: a plain request, and otherwise the answer.
5. Anywhere else: a command's name, a readable answer, a lab command, or part of a button's label.
6. The entry of the question bank that it surely means.
7. A plain what-if, or a question that names an example of the student's data.

Before words are taken as work in 2, 4 or 5, `asides` may find that they are for the tutor.
If none fits, the nearest readings are offered. The message stays `unanswered` or `unread` unless
the student taps one of them. Words that might have been an answer can always be made one.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from dialogue.commands import COMMANDS, languages, own_model
from dialogue.commands.listening import add_held_parts
from dialogue.lab.context import Refusal
from dialogue.lab.slots import OWN_WORDS
from dialogue.language.answers.words import is_unsure, words
from dialogue.language.bank.entries import Entry
from dialogue.language.sentences import _
from dialogue.projects import commands as projects
from dialogue.projects.collecting import begins_with_a_label
from dialogue.projects.words import asks_for_a_project
from dialogue.school import codes
from dialogue.steps import at_free_text, kind_of
from dialogue.steps.do import own_text_command
from dialogue.steps.marked import NOT_SURE
from dialogue.steps.write import is_rewording
from dialogue.turn import on_show
from dialogue.turn.asides import is_no_answer, is_no_example, is_surely_an_answer
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.place import Place
from dialogue.turn.questions import (
    Readings,
    find_entry,
    is_about_the_task,
    is_asking,
    is_chatter,
    is_following_up,
    is_in_the_bank,
    is_polar,
    is_wondering,
    readings_of,
)
from dialogue.turn.running import (
    SLASH,
    WAYS_OUT,
    ask_again,
    button_meant,
    button_typed,
    command_name,
    command_with_words,
    name_in,
    named_command,
    remind_of_prompt,
    run,
    run_line,
    take_own_words,
    waits_for_own_words,
)
from dialogue.turn.signs import (
    ANY_WORDS,
    MOST_WORDS_ASIDE,
    REQUESTS,
    is_about_the_project,
    is_an_aside,
    is_answer_due,
    is_fit_to_say,
    is_of_this_step,
    is_question,
    is_rather_of_the_bank,
    is_typed_back,
    is_yes_or_no_question,
    may_be_a_failed_answer,
)
from dialogue.turn.unsure import offer_runners_up, say_unanswered, say_unread

# Where a question is not meant for a teacher
_PROMPTS_OF_OURS = ("name", "restart", "revise", "project", "card")


def respond(turn: TurnBuilder, text: str) -> None:
    with saying_why_not(turn):
        route(turn, text)


@contextmanager
def saying_why_not(turn: TurnBuilder) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        turn.say(str(refusal))


def route(turn: TurnBuilder, text: str) -> None:
    """Act on the text in the first way that fits. Raises `Refusal` for what cannot be done."""
    if not turn.tapped and (action := languages.foreign_button(turn, text)):
        turn.tapped, text = True, action
    if not turn.tapped:
        text = button_typed(turn, text) or languages.chosen_from_list(turn, text) or text
    if SLASH.fullmatch(text):
        _take_slash(turn, text)
    elif turn.tapped:
        _take_answer(turn, text)
    elif turn.chat_state.pending:
        _at_prompt(turn, text)
    elif turn.attempt is None and codes.looks_like_code(text):
        run(turn, "join", text)
    elif turn.chat_state.in_menu and not is_asking(text) and button_meant(turn, text):
        return
    elif projects.is_open(turn) and projects.wants_words(turn, text):
        _in_project(turn, text)
    elif own_text_command(turn):
        _at_own_text(turn, text)
    elif at_free_text(turn):
        _at_written_question(turn, text)
    elif is_question(turn, text):
        if is_following_up(text) or not named_command(turn, text):
            _take_question(turn, text)
    else:
        readers = (
            named_command,
            _plain_request,
            _aside,
            _step_answered,
            command_with_words,
            button_meant,
        )
        if not any(read(turn, text) for read in readers):
            _by_meaning(turn, text)


# Deciding


def _at_prompt(turn: TurnBuilder, text: str) -> None:
    """Take the text as the rest of the command that is waiting, unless it is something else."""
    pending = turn.chat_state.pending
    if pending.endswith(OWN_WORDS) and name_in(turn, text) not in WAYS_OUT:
        if is_about_the_task(text) or is_no_example(turn, text):
            _set_aside_at_prompt(turn, text, _("That was my answer"))
        else:
            run_line(turn, f"{pending} {text}")  # a text for the model, which may say anything
    elif not waits_for_own_words(turn):
        if is_question(turn, text):
            _by_meaning(turn, text)
        elif named_command(turn, text) or command_with_words(turn, text):
            return
        elif is_no_answer(turn, text):
            _set_aside_at_prompt(turn, text, _("That was my answer"))
        else:
            run_line(turn, f"{pending} {text}")
    elif _is_question_at_prompt(turn, text):
        label = COMMANDS[command_name(pending)].use_anyway
        _set_aside_at_prompt(turn, text, label and _(label))
    else:
        take_own_words(turn, text)


def _set_aside_at_prompt(turn: TurnBuilder, text: str, label: str) -> None:
    """Answer the words. A button with this label, if any, gives them to the command after all."""
    if label:
        turn.offer(label, f"{turn.chat_state.pending} {text}", minor=True)
    _by_meaning(turn, text)


def _is_question_at_prompt(turn: TurnBuilder, text: str) -> bool:
    prompt = command_name(turn.chat_state.pending)
    if prompt not in _PROMPTS_OF_OURS or name_in(turn, text):
        return False
    if prompt == "project" and is_in_the_bank(turn, text):
        return True
    if prompt == "name":  # "Will Van Dyke" has the form of a yes-or-no question
        return is_question(turn, text)
    if prompt == "restart":  # where "yes please" is for the tutor, and the answer too
        return is_question(turn, text) or is_yes_or_no_question(turn, text)
    signs = is_question, is_yes_or_no_question, is_no_answer
    return not is_surely_an_answer(turn, text) and any(sign(turn, text) for sign in signs)


def _at_written_question(turn: TurnBuilder, text: str) -> None:
    """Take the text as the answer, unless it is plainly something else."""
    if is_chatter(text) and turn.state.talk:
        _step_answered(turn, _(NOT_SURE))
    elif is_chatter(text):
        turn.advise(_(kind_of(turn.step).how))
    elif (name := name_in(turn, text)) and (name in REQUESTS or is_rewording(turn)):
        with _in_case_it_was_an_answer(turn, text):
            run(turn, name, "")
    elif not is_surely_an_answer(turn, text) and any(
        sign(turn, text) for sign in (is_question, is_an_aside, is_no_answer)
    ):
        with _in_case_it_was_an_answer(turn, text):
            _by_meaning(turn, text)
    else:
        _take_answer(turn, text)


def _at_own_text(turn: TurnBuilder, text: str) -> None:
    """Take the text as one for the model, however like a question or a command it is.

    Only a plain request, as for a hint, or a question about the task or this lesson, is not.
    Either reading can be swapped for the other.
    """
    if text.strip().isdecimal() and button_meant(turn, text):
        return
    name, readings = name_in(turn, text), readings_of(turn, text)
    entry = readings.entries[0] if readings.is_sure and readings.score >= ANY_WORDS else None
    is_about_here = readings.is_sure and readings.entries[0].where and is_wondering(text)
    if name in REQUESTS or is_unsure(text):
        with _in_case_it_was_an_answer(turn, text):
            run(turn, name or "hint", "")
    elif entry and command_name(entry.command) in REQUESTS:
        with _in_case_it_was_an_answer(turn, text):
            _follow(turn, entry, text)
    elif is_about_here or is_about_the_task(text) or is_no_example(turn, text):
        with _in_case_it_was_an_answer(turn, text):
            _by_meaning(turn, text)
    else:
        _take_answer(turn, text)
        if entry:
            turn.offer(_("I was asking you"), f"/meant {entry.id} {text}", minor=True)


def _in_project(turn: TurnBuilder, text: str) -> None:
    """Take the text as examples or labels, unless it is plainly a command or a known question."""
    is_named = name_in(turn, text) or projects.command_named(text)
    is_aside = not begins_with_a_label(turn, text) and is_no_example(turn, text)
    if not (is_named or is_aside or is_about_the_project(turn, text)):
        projects.take_words(turn, text)
        return
    project = turn.project
    try:
        if not named_command(turn, text):
            _by_meaning(turn, text)
    finally:
        if projects.is_open(turn) and turn.project.name == project.name:
            turn.offer(_("That was my answer"), projects.command_to_use(project, text), minor=True)


def _take_question(turn: TurnBuilder, text: str) -> None:
    """Answer it, unless it is a timid answer itself, as "should I pick wide" may be."""
    if not _is_readable(turn, text):
        _by_meaning(turn, text)
    elif any(is_asking(option.text) for option in turn.step.listed_options) or (
        is_polar(text)
        and (kind_of(turn.step).takes_questions or not readings_of(turn, text).is_certain)
    ):
        _take_answer(turn, text)
    else:
        with _in_case_it_was_an_answer(turn, text):
            _by_meaning(turn, text)


def _by_meaning(turn: TurnBuilder, text: str) -> None:
    if is_following_up(text) and (turn.chat_state.answered or not on_show.subject(turn)):
        related = readings_of(turn, text) if turn.chat_state.answered else Readings()
        _not_understood(turn, text, related)
        return
    readings = readings_of(turn, text)
    is_sure = is_fit_to_say(turn, readings) and not may_be_a_failed_answer(turn, text, readings)
    command = own_model.command_for(turn, text) or ""
    is_worked_out = command_name(command) == "whatif" and any(map(str.isdigit, text))
    if is_sure and readings.is_general and (not is_worked_out or is_of_this_step(turn, readings)):
        _follow(turn, readings.entries[0], text)
        if command_name(command) == "mymodel" and readings.entries[0].answer:
            with suppress(Refusal):  # "what is the threshold" may ask for theirs as well
                run_line(turn, command)
        offer_runners_up(turn, text, readings)
    elif command and (is_worked_out or not is_rather_of_the_bank(turn, text, readings)):
        _follow(turn, Entry("", "", command=command), text)
    elif is_sure:
        _follow(turn, readings.entries[0], text)
        offer_runners_up(turn, text, readings)
    elif asks_for_a_project(text) and not (at_free_text(turn) or _is_naming_labels(turn)):
        run(turn, "project", f"idea {text}")
    else:
        _not_understood(turn, text, readings.with_command(command) if command else readings)


def _is_naming_labels(turn: TurnBuilder) -> bool:
    return projects.is_open(turn) and turn.project.prompt == "labels"


def _is_readable(turn: TurnBuilder, text: str) -> bool:
    """Whether the open closed question would take the text as an answer. Nothing is changed."""
    if not is_answer_due(turn):
        return False
    trial = TurnBuilder(turn.context, turn.chat_state, turn.attempt)
    return _step_answered(trial, text) and bool(trial.records)


# Acting


def _take_slash(turn: TurnBuilder, line: str) -> None:
    """Run a command. Two are the student's word on what their last message was."""
    match line.split(" ", 2):
        case ["/meant", id, *text]:
            if (entry := find_entry(turn, id)) is None:
                raise Refusal(_("I no longer have an answer to that one."))
            turn.earlier_taken_as = "question" if _was_offered(turn, line) else None
            _follow(turn, entry, "".join(text))
        case ["/answer", *text]:
            was_tapped, turn.tapped = turn.tapped, False  # so that the step reads the words
            label, turn.heard = turn.heard, " ".join(text)
            try:
                _take_answer(turn, turn.heard)
            finally:
                turn.tapped, turn.heard = was_tapped, label
            if turn.taken_as == "answer":
                turn.earlier_taken_as = "answer" if _was_offered(turn, line) else None
                add_held_parts(turn)
        case _:
            run_line(turn, line)


def _was_offered(turn: TurnBuilder, line: str) -> bool:
    return any(offer.action == line for offer in turn.chat_state.offers)


def _plain_request(turn: TurnBuilder, text: str) -> bool:
    """Follow a request that could be read as an answer, as "one more hint" could as 1."""
    if not 2 < len(words(text)) <= MOST_WORDS_ASIDE or is_typed_back(turn, text):
        return False
    has_options = any(offer.action.startswith("=") for offer in turn.chat_state.offers)
    readings = readings_of(turn, text) if has_options or is_answer_due(turn) else Readings()
    if not (readings.is_general and readings.entries[0].command and readings.score >= ANY_WORDS):
        return False
    with _in_case_it_was_an_answer(turn, text):
        _follow(turn, readings.entries[0], text)
    return True


def _aside(turn: TurnBuilder, text: str) -> bool:
    """Answer words that name an option or a command only in passing: "would one bird do it"."""
    if not is_no_answer(turn, text):
        return False
    if _is_readable(turn, text):
        with _in_case_it_was_an_answer(turn, text):
            _by_meaning(turn, text)
    elif is_wondering(text) and readings_of(turn, text).is_sure:
        _by_meaning(turn, text)
    else:
        return False
    return True


def _take_answer(turn: TurnBuilder, text: str) -> None:
    if not _step_answered(turn, text):
        _not_understood(turn, text, Readings())


def _step_answered(turn: TurnBuilder, text: str) -> bool:
    turn.taken_as = "answer"
    return turn.at_step and kind_of(turn.step).answer(turn, turn.step, text)


@contextmanager
def _in_case_it_was_an_answer(turn: TurnBuilder, text: str) -> Iterator[None]:
    """Afterwards, if the same question is still open, offer to take the text as its answer."""
    place = turn.current.id, turn.state.step, turn.state.talk
    try:
        yield
    finally:
        if turn.at_step and place == (turn.current.id, turn.state.step, turn.state.talk):
            turn.offer(_("That was my answer"), f"/answer {text}", minor=True)


def _follow(turn: TurnBuilder, entry: Entry, text: str) -> None:
    """Say the entry's answer, or run its command."""
    if entry.command:
        run_line(turn, entry.command.replace("{text}", text))
        if turn.taken_as == "question":
            remind_of_prompt(turn)
        return
    turn.taken_as = "question"
    is_open = turn.kind == "lesson" and turn.state.talk is None
    if is_open and Place.of(turn).holds_back(entry):
        turn.say(_("That would give the answer away! Try this one first, then ask me again."))
    else:
        turn.say(entry.answer)
        turn.answered = entry.question
    remind_of_prompt(turn)
    if turn.in_lab:
        turn.detail = on_show.subject(turn)  # it stays on show, for the next question


def _not_understood(turn: TurnBuilder, text: str, readings: Readings) -> None:
    """Offer what the text may mean, and other ways forward."""
    if turn.risk:  # the check-in has answered it
        ask_again(turn)
        return
    if is_asking(text) or is_wondering(text) or is_following_up(text):
        turn.taken_as = "unanswered"
        say_unanswered(turn, text, readings)
    else:
        turn.taken_as = "unread"
        if turn.chat_state.asking:  # the greeting says all that a first message needs
            say_unread(turn, text, readings)
    ask_again(turn)
