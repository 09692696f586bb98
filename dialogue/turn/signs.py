"""Signs of what a message is, for `routing` to weigh. None of them changes anything."""

from dialogue.language.answers.numbers import numbers_in
from dialogue.language.answers.words import is_unsure, words
from dialogue.language.bank.entries import Entry
from dialogue.language.bank.matching import built_in_bank
from dialogue.language.sentences import cached_by_language
from dialogue.lessons.schema.step_parts import Asks
from dialogue.lessons.schema.steps import Write
from dialogue.steps import kind_of
from dialogue.turn.builder import TurnBuilder
from dialogue.turn.place import Place
from dialogue.turn.questions import (
    CERTAIN,
    MOST_WORDS,
    Readings,
    is_about_the_task,
    is_appealing,
    is_asking,
    is_describing_people,
    is_opening_a_question,
    is_polar,
    is_polar_by_its_mark,
    is_telling,
    is_timid,
    is_wondering,
    readings_of,
)
from dialogue.turn.running import WAYS_OUT, command_name

# Commands that words may ask for at a written question. "Practise" or "data" may be an answer.
_PLANS = ("stop", "words", "another", "repeat", "previous", "teacher")  # which may be a next step
_REMEDIES = ("another", "teacher")  # more examples and asking someone are often the right answer
REQUESTS = (
    *WAYS_OUT, *_PLANS, "hint", "help", "menu", "bored", "stuck", "simpler", "timeleft", "whatnow",
    "solution",
)  # fmt: skip

# The bank's score from which these are not taken for an answer
_YES_OR_NO_QUESTION = 0.45
_SURE_REQUEST = 0.6
_REQUEST = 0.65
ANY_WORDS = 0.8
_ABOUT_PROJECTS = 0.58
_NO_EXAMPLE = 0.8

_NEARLY_EXACT = 0.85

_RIVAL = 0.45  # a chance
_SOME = 0.3  # the chance from which one of two requests is offered, and not taken for an answer

MOST_WORDS_ASIDE = 14  # of a question that could be a written answer too
_MOST_WORDS_REMARK = 7  # and of a statement
_ECHO = 6  # words, which show that an answer begins by repeating the question


def is_question(turn: TurnBuilder, text: str) -> bool:
    if len(words(text)) > MOST_WORDS or is_describing_people(text):
        return False
    mark = "??" if is_answer_due(turn) else "?"  # "wide?" is a timid answer
    is_a_puzzling_word = text.rstrip().endswith(mark) and len(words(text)) in (1, 2)
    may_be_one = is_a_puzzling_word or is_opening_a_question(text)
    has_the_form = is_asking(text) or (may_be_one and readings_of(turn, text).is_sure)
    is_marked = len(words(text)) > 2 and is_polar_by_its_mark(text)
    return (has_the_form or is_marked) and not is_typed_back(turn, text)


def is_yes_or_no_question(turn: TurnBuilder, text: str) -> bool:
    """Whether it asks for a yes or a no, about something that the bank comes near."""
    if not is_polar(text):
        return False
    readings = readings_of(turn, text)
    return max(readings.score, readings.chance) >= _YES_OR_NO_QUESTION


def is_typed_back(turn: TurnBuilder, text: str) -> bool:
    """Whether this is an option or the question itself, which is for the step to read."""
    said = words(text)
    wordings = [offer.label for offer in turn.chat_state.offers]
    if turn.at_step and isinstance(turn.step, Asks):
        wordings += [turn.step.question, *(option.text for option in turn.step.listed_options)]
    line, lines = " ".join(said), (" ".join(words(wording)) for wording in wordings)
    start = " ".join(said[:_ECHO])
    return any(line == known or (len(said) >= _ECHO and start in known) for known in lines)


def is_an_aside(turn: TurnBuilder, text: str) -> bool:
    """Whether these few words, which could be a written answer, are rather meant for the tutor."""
    most = MOST_WORDS_ASIDE if is_wondering(text) else _MOST_WORDS_REMARK
    if len(words(text)) > most or is_unsure(text) or is_timid(text) or is_typed_back(turn, text):
        return False
    if not any(map(str.isalpha, text)):
        return False  # the bank takes every number for the same word
    if (is_telling(text) and "?" not in text) or _is_on_the_subject(turn, text):
        return False
    if is_polar(text):
        return is_yes_or_no_question(turn, text)
    readings = readings_of(turn, text)
    if readings.is_sure and is_wondering(text) and "?" in text:
        return True
    is_some_request = readings.chance >= _SOME and all(map(_is_request, readings.entries[:2]))
    if not (readings.is_sure or is_some_request):
        return False
    meant = readings.entries[: 1 if readings.is_sure else 2]
    is_a_remedy = any(command_name(entry.command) in _REMEDIES for entry in meant)
    if is_a_remedy and not (is_appealing(text) or "?" in text):
        return False
    if may_be_a_plan(turn, readings.entries[0]):
        return False
    if is_wondering(text) and readings.score >= ANY_WORDS:
        return _is_request(readings.entries[0])
    if readings.entries[0].command and readings.score >= 1 and not kind_of(turn.step).takes_a_plan:
        return True  # word for word, as "take me to the lab"
    least = _SURE_REQUEST if readings.is_sure else _REQUEST
    return readings.score >= least and _is_request(readings.entries[0])


def is_about_the_project(turn: TurnBuilder, text: str) -> bool:
    """Whether this is a question for the tutor. Any other is as good an example as a statement."""
    has_the_form = is_question(turn, text)
    if "\n" in text or not (has_the_form or is_wondering(text)):
        return False
    is_no_label = turn.project.prompt == "labels" and (has_the_form or is_polar(text))
    if is_about_the_task(text) or is_no_label:
        return True
    readings = readings_of(turn, text)
    places = (place for entry in readings.entries for place in entry.where)
    is_of_projects = any(place.endswith("project") for place in places)
    return readings.score >= (_ABOUT_PROJECTS if is_of_projects else _NO_EXAMPLE)


def is_fit_to_say(turn: TurnBuilder, readings: Readings) -> bool:
    """Whether to give the likeliest entry at once. An answer needs more than a request does.

    One that is held back needs most, since the student cannot see if it was misunderstood.
    """
    if not readings.is_sure or readings.entries[0].command:
        return readings.is_sure
    is_held_back = Place.of(turn).holds_back(readings.entries[0])
    return readings.chance >= CERTAIN and (readings.score >= _NEARLY_EXACT or not is_held_back)


def may_be_a_failed_answer(turn: TurnBuilder, text: str, readings: Readings) -> bool:
    """Whether words such as "the labels" may have been meant for the open question."""
    if not is_answer_due(turn) or is_asking(text) or is_wondering(text):
        return False
    if text.rstrip().endswith("?"):
        return False  # had it been a timid answer, the step would have read it
    is_a_topic = len(words(text)) < 3 or not (readings.is_certain or readings.score >= ANY_WORDS)
    return is_a_topic and not _is_request(readings.entries[0])


def is_rather_of_the_bank(turn: TurnBuilder, text: str, readings: Readings) -> bool:
    """Whether an entry's answer is too likely to be passed over for a worked-out one."""
    is_particular = bool(numbers_in(text))
    nearest = readings.entries[: 2 if is_particular else 1]
    if readings.chance <= _RIVAL or any(entry.command for entry in nearest):
        return False
    return not is_particular or Place.of(turn).is_on_screen(readings.entries[0])


def is_of_this_step(turn: TurnBuilder, readings: Readings) -> bool:
    """Whether the step has its own answer, as for a stick, which is not in the model's data."""
    return readings.is_sure and Place.of(turn).is_on_screen(readings.entries[0])


def is_answer_due(turn: TurnBuilder) -> bool:
    return turn.at_step and kind_of(turn.step).expects_an_answer


def may_be_a_plan(turn: TurnBuilder, entry: Entry) -> bool:
    """Whether a plan is due, and this command could be one, as "do the lesson again" could."""
    name = command_name(entry.command)
    is_a_deed = name in _PLANS or (
        name not in REQUESTS and bool(name) and "{text}" not in entry.command
    )
    return is_a_deed and turn.at_step and kind_of(turn.step).takes_a_plan


def _is_on_the_subject(turn: TurnBuilder, text: str) -> bool:
    """Whether it is a statement, mostly in the words of the question and its model answer."""
    if is_wondering(text) or not isinstance(step := turn.step, Write):
        return False
    turn.context.need_time()
    said = built_in_bank().rare_words(text)
    return len(said & _rare_words(f"{step.question} {step.explain}")) > len(said) / 2


@cached_by_language(maxsize=200)
def _rare_words(wording: str) -> set[str]:
    return built_in_bank().rare_words(wording)


def _is_request(entry: Entry) -> bool:
    """Whether it is a request that works at any step, or a remark such as thanks."""
    if entry.command:
        return command_name(entry.command) in REQUESTS
    return not entry.question.endswith("?")
