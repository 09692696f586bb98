"""Finding what a student may be asking, among all the entries that are open to them.

A teacher's entry comes before the lesson's own, that before the lesson's glossary, and that before
the built-in bank.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dialogue.commands import help
from dialogue.language.answers.numbers import numbers_in
from dialogue.language.answers.words import common_words, respell, words
from dialogue.language.bank.entries import Entry
from dialogue.language.bank.matching import Match, built_in_bank, spelt_out
from dialogue.language.language import Pattern, Words, WordSet
from dialogue.language.sentences import BOLD, _, cached_by_language, current_language
from dialogue.lessons.schema.lesson import Lesson, Word
from dialogue.lessons.schema.steps import Asks
from dialogue.turn.builder import TurnBuilder

# Scores, as in `Match`
_SURE = 0.70  # to be answered at once, the best entry needs this with its lead over the next
_LEAD = 0.2  # the most that a lead counts for
_NEAR = 0.37  # from here an entry is worth offering
_PRECEDENCE = 0.12  # how far behind the best a teacher's or a lesson's entry may be, and still win
_IN_VIEW = 0.03  # for an entry about the step's words or its picture
_MOST_READINGS = 3
_MOST_DEFINED = 6  # words that name what is to be defined
MOST_WORDS = 30  # of a question


class QuestionWords(Words):
    topic = "questions"
    asking: Pattern
    polar: Pattern
    timid: Pattern
    wondering: Pattern
    chatter: WordSet
    about_a_meaning: WordSet
    comparing: WordSet


@dataclass(frozen=True, slots=True)
class Readings:
    """What a message may mean."""

    entries: Sequence[Entry] = ()  # the likeliest first
    score: float = 0  # the first one's
    is_sure: bool = False  # of the first one

    @property
    def is_general(self) -> bool:
        """Whether the first is sure, and makes no use of the names or numbers in the message."""
        return self.is_sure and "{text}" not in self.entries[0].command


def is_asking(text: str) -> bool:
    """Return whether the words have the form of a question or a request, which no answer has."""
    return bool(_known().asking.fullmatch(" ".join(spelt_out(text))))


def is_wondering(text: str) -> bool:
    """Return whether the words may be a question, though "is it T3?" is a timid answer."""
    said = spelt_out(text)
    is_marked = "??" in text or ("?" in text and len(said) > 2)
    return is_marked or bool(_known().wondering.search(" ".join(said)))


def is_polar(text: str) -> bool:
    """Return whether the words ask for a yes or a no, and offer no reason."""
    return bool(_known().polar.fullmatch(" ".join(spelt_out(text))))


def is_timid(text: str) -> bool:
    """Return whether the words offer a reason in the form of a question."""
    return bool(_known().timid.fullmatch(" ".join(spelt_out(text))))


def is_chatter(text: str) -> bool:
    """Return whether the words only acknowledge the tutor."""
    return " ".join(spelt_out(text)) in _known().chatter


def readings_of(turn: TurnBuilder, text: str) -> Readings:
    if len(words(text)) > MOST_WORDS:
        return Readings()
    turn.context.need_time()
    added = _added_entries(turn)
    matches = built_in_bank().matches(text, turn.context.meanings, added)
    matches = sorted(_in_context(turn, matches), key=lambda match: -match.score)
    near = [match.entry for match in matches if match.score >= _NEAR][:_MOST_READINGS]
    best, second, *_rest = *(match.score for match in matches), 0, 0
    for score, entry in sorted(matches, key=lambda match: match.entry not in added):
        if entry in added and score >= max(_SURE, best - _PRECEDENCE):
            return Readings([entry], score, is_sure=True)
    topic = _topic(text)
    if topic and turn.attempt and (defined := _definition(topic, turn.lesson)):
        return Readings([defined], 1, is_sure=True)
    if best + min(best - second, _LEAD) >= _SURE:
        return Readings(near, best, is_sure=True)
    for lesson in turn.context.lessons.values() if topic else ():
        if defined := _definition(topic, lesson):
            return Readings([defined], 1, is_sure=True)
    return Readings(near, best)


def is_in_the_bank(turn: TurnBuilder, text: str) -> bool:
    """Return whether words that begin like a command, as "give me an example" does, are known."""
    return len(words(text)) > 3 and not numbers_in(text) and readings_of(turn, text).is_general


def find_entry(turn: TurnBuilder, id: str) -> Entry | None:
    turn.context.need_time()
    added = (entry for entry in _added_entries(turn) if entry.id == id)
    return built_in_bank().entries.get(id) or next(added, None)


def _known() -> QuestionWords:
    return current_language().words(QuestionWords)


def _added_entries(turn: TurnBuilder) -> list[Entry]:
    own = (
        Entry(f"lesson:{place}", own.question, own.answer.replace("**", BOLD), also=own.also)
        for place, own in enumerate(turn.lesson.questions if turn.attempt else ())
    )
    return [*turn.context.school.teachers_answers(), *own]


def _in_context(turn: TurnBuilder, matches: list[Match]) -> Iterator[Match]:
    """Yield the matches, with a little more for those about what the student is looking at."""
    if not turn.at_step:
        yield from matches
        return
    step = turn.step
    shown = _rare_words(f"{step.text} {step.question if isinstance(step, Asks) else ''}")
    for score, entry in matches:
        is_pictured = step.picture is not None and step.picture.kind in entry.pictures
        is_in_view = is_pictured or (entry.answer and shown & _rare_words(entry.question))
        yield Match(score + _IN_VIEW if is_in_view else score, entry)


@cached_by_language(maxsize=2000)
def _rare_words(text: str) -> set[str]:
    return built_in_bank().rare_words(text)


def _topic(text: str) -> list[str]:
    """Return the words whose meaning the text may ask for, if they are few."""
    ignored = _known().about_a_meaning | common_words().fillers
    topic = [word for word in spelt_out(text) if word not in ignored]
    return topic if len(topic) <= _MOST_DEFINED else []


def _definition(topic: list[str], lesson: Lesson) -> Entry | None:
    """Return the glossary's answer, if it has all the words of the topic."""
    found = [word for word in lesson.words if _is_named(word, topic)]
    named = {part for word in found for part in words(word.word)}
    others = [word for word in topic if _singular(word, named) not in named]
    if not found or not {*others} <= (_known().comparing if len(found) > 1 else set()):
        return None
    question = _("What does “{word}” mean?", word=found[0].word)
    return Entry(f"word:{lesson.words.index(found[0])}", question, help.definitions(found))


def _is_named(word: Word, topic: list[str]) -> bool:
    name = {*words(word.word)}
    return bool(name) and name <= {_singular(typed, name) for typed in topic}


def _singular(typed: str, names: set[str]) -> str:
    """Return the name that the word stands for, however it is spelt, or else the word."""
    singular = typed.removesuffix(common_words().plural_ending)
    return singular if singular in names else respell(typed, names)
