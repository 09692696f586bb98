"""Finding what a student may be asking, among all the entries that are open to them.

A teacher's entry comes before the lesson's own, that before the lesson's glossary, and that before
the built-in bank.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dialogue.commands import help
from dialogue.language.answers.numbers import numbers_in
from dialogue.language.answers.words import words
from dialogue.language.bank.dictionary import dictionary, everyday_terms, terms_named, topic_of
from dialogue.language.bank.entries import Entry
from dialogue.language.bank.matching import built_in_bank
from dialogue.language.bank.spelling import as_line, spelt_out
from dialogue.language.language import ExactPattern, Pattern, Words, WordSet
from dialogue.language.sentences import BOLD, _, current_language
from dialogue.language.wording import paragraphs
from dialogue.lessons.schema.lesson import Lesson, Word
from dialogue.lessons.schema.step_parts import Marked
from dialogue.turn.builder import TurnBuilder, once_for_a_text
from dialogue.turn.likeliest import Guess, likeliest
from dialogue.turn.place import Place

# Scores, as in `Match`
BEYOND_DOUBT = 0.8
_WHOLE = 0.9  # from here a message is not tried as two questions
_JOINED = 0.76  # for one of two questions, so that the other is offered
_PART = 0.55  # from here a reading of half a message is worth offering
_NEAR = 0.2  # from here an entry is worth offering
_OWN = 0.7  # from here a teacher's or a lesson's entry is said
_PRECEDENCE = 0.08  # and it may be this far behind the best
_ALIKE = 0.6  # below this, an entry is likely only for being often asked here

# Chances, as in `Guess`
_SURE = 0.8  # from here a request is carried out, and a question is no answer
CERTAIN = 0.9  # from here an answer is said at once

_LONGEST_TERM = 3  # words, of one that is looked for in other lessons
MOST_READINGS = 3
MOST_WORDS = 30  # of a question
_CALLS_FOR_HELP = ("/hint", "/simpler", "/stuck")
_LESSONS_OWN, _DEFINITION = "lesson:", "definition"  # in ids


class QuestionWords(Words):
    topic = "questions"
    asking: Pattern
    asking_as_typed: ExactPattern
    polar: Pattern
    polar_if_marked: Pattern
    not_defining: Pattern
    timid: Pattern
    wondering: Pattern
    opening: Pattern
    about_the_task: Pattern
    chatter: WordSet
    following_up: Pattern
    second_question: Pattern
    telling: Pattern
    describing_people: Pattern
    appealing: Pattern
    illustration: Pattern


@dataclass(frozen=True, slots=True)
class Readings:
    """What a message may mean."""

    entries: Sequence[Entry] = ()  # the likeliest first
    score: float = 0  # the first one's
    chance: float = 0  # that the first one answers it

    @property
    def is_sure(self) -> bool:
        return self.chance >= _SURE

    @property
    def is_certain(self) -> bool:
        """Whether the first is so likely, and so near, that no other reading need be tried."""
        return self.chance >= CERTAIN and self.score >= _ALIKE

    @property
    def is_general(self) -> bool:
        """Whether the first is sure, and makes no use of the names or numbers in the message."""
        return self.is_sure and "{text}" not in self.entries[0].command

    def with_command(self, command: str) -> "Readings":
        """Return them with the bank's entry for this command in second place, if it has one."""
        line = f"{command.split()[0]} {{text}}"
        own = [entry for entry in built_in_bank().entries.values() if entry.command == line][:1]
        entries = dict.fromkeys([*self.entries[:1], *own, *self.entries[1:]])
        return replace(self, entries=[*entries][:MOST_READINGS])


def is_asking(text: str) -> bool:
    """Return whether the words have the form of a question or a request, which no answer has."""
    known, said = _known(), as_line(text)
    return bool(known.asking.fullmatch(said) or known.asking_as_typed.match(text.strip()))


def is_wondering(text: str) -> bool:
    """Return whether the words may be a question, though "is it T3?" is a timid answer."""
    said = spelt_out(text)
    is_marked = "??" in text or ("?" in text and len(said) > 2)
    return is_marked or bool(_known().wondering.search(as_line(text)))


def is_opening_a_question(text: str) -> bool:
    """Return whether the words begin as a question does, whatever comes next."""
    return bool(_known().opening.match(as_line(text))) or is_polar(text)


def is_polar(text: str) -> bool:
    """Return whether the words ask for a yes or a no, and offer no reason."""
    return bool(_known().polar.fullmatch(as_line(text))) or is_polar_by_its_mark(text)


def is_polar_by_its_mark(text: str) -> bool:
    """Return whether only a question mark shows that the words ask for a yes or a no."""
    return "?" in text and bool(_known().polar_if_marked.fullmatch(as_line(text)))


def is_timid(text: str) -> bool:
    """Return whether the words offer a reason in the form of a question."""
    return bool(_known().timid.fullmatch(as_line(text)))


def is_about_the_task(text: str) -> bool:
    """Return whether the words ask what may be typed, or what the model will make of it."""
    return bool(_known().about_the_task.fullmatch(as_line(text)))


def is_chatter(text: str) -> bool:
    """Return whether the words only acknowledge the tutor."""
    return as_line(text) in _known().chatter


def is_following_up(text: str) -> bool:
    """Return whether the words, like "why?", mean nothing without what was last said."""
    return bool(_known().following_up.fullmatch(as_line(text)))


def is_telling(text: str) -> bool:
    """Return whether the words begin as a reason or a description does, and no request."""
    return bool(_known().telling.match(" ".join(words(text))))


def is_describing_people(text: str) -> bool:
    """Return whether the words answer "who?", as the Spanish "quien hable otro idioma" does."""
    return "?" not in text and bool(_known().describing_people.match(" ".join(words(text))))


def is_appealing(text: str) -> bool:
    """Return whether the words speak to the tutor, and not about the lesson."""
    return bool(_known().appealing.search(" ".join([*words(text), *spelt_out(text)])))


@once_for_a_text
def readings_of(turn: TurnBuilder, text: str) -> Readings:
    if len(words(text)) > MOST_WORDS:
        return Readings()
    turn.context.need_time()
    if (last := turn.chat_state.answered) and is_following_up(text):
        nearest = sorted(_guesses(turn, last), key=lambda guess: -guess.score)
        related = (guess.entry for guess in nearest if guess.entry.question != last)
        return Readings([*related][:MOST_READINGS])
    whole = _readings_of_one(turn, text)
    parts = _known().second_question.split(as_line(text), maxsplit=1)
    if whole.score >= _WHOLE or len(parts) < 2 or not is_wondering(parts[0]):
        return whole
    return _joined(whole, *(_readings_of_one(turn, part) for part in parts))


def standing_readings(turn: TurnBuilder) -> list[Entry]:
    """Return the request to explain this step, and then what is most often asked at it."""
    if turn.kind != "lesson" or turn.chat_state.pending:
        return []
    entries, here = built_in_bank().entries, Place.of(turn).name
    return [entries["explain-step"], *(entry for entry in entries.values() if here in entry.where)]


def _readings_of_one(turn: TurnBuilder, text: str) -> Readings:
    guesses, topic = _guesses(turn, text), topic_of(text) if _may_ask_a_meaning(text) else []
    near = [guess for guess in guesses if guess.score >= _NEAR][:MOST_READINGS]
    entries = [guess.entry for guess in near]
    _first, best, chance = near[0] if near else (None, 0, 0)
    if best == 1:
        chance = max(chance, CERTAIN)
    elif best >= _ALIKE and all(entry.command in _CALLS_FOR_HELP for entry in entries):
        chance = max(chance, _SURE)  # any of them will help
    found = Readings(entries, best, chance)
    defined = _from_glossary(turn, topic, turn.lesson) if topic and turn.attempt else None
    for entry, score, _chance in sorted(guesses, key=lambda guess: -guess.score):
        least = 1 if defined and entry.id.startswith(_LESSONS_OWN) else _OWN
        if entry.id not in built_in_bank().entries and score >= max(least, best - _PRECEDENCE):
            others = (other for other in entries if other != entry)
            return Readings([entry, *others][:MOST_READINGS], score, chance=1)
    place = Place.of(turn)
    is_explained = found.is_certain and not place.holds_back(entries[0])
    if is_explained and place.is_on_screen(entries[0]):
        return found
    if topic and not (defined or is_explained):
        defined = _from_dictionary(topic)
    if 0 < len(topic) <= _LONGEST_TERM and not (defined or is_explained):
        elsewhere = (_from_glossary(turn, topic, other) for other in turn.context.lessons.values())
        defined = next(filter(None, elsewhere), None)
    return Readings([defined], 1, chance=1) if defined else found


def _may_ask_a_meaning(text: str) -> bool:
    if _known().not_defining.fullmatch(as_line(text)):
        return False
    return not is_polar(text) or is_asking(text) or is_polar_by_its_mark(text)


def _joined(whole: Readings, *parts: Readings) -> Readings:
    """Return the readings of a message that asks two things. If both are clear, both are said."""
    clear = [part for part in parts if part.is_general and part.score >= BEYOND_DOUBT]
    if not clear:
        return whole
    first, *others = dict.fromkeys(part.entries[0] for part in clear)
    if others and first.answer and others[0].answer:
        answer = paragraphs(first.answer, others[0].answer)
        also, gives_away = first.also + others[0].also, first.gives_away + others[0].gives_away
        both = replace(first, answer=answer, also=also, gives_away=gives_away)
        return Readings([both], BEYOND_DOUBT, chance=1)
    lead = whole.entries[0] if whole.is_sure else first
    firsts = (entry for part in parts if part.score >= _PART for entry in part.entries[:1])
    rest = (entry for entry in firsts if entry.id != _DEFINITION)  # which no button can name
    return Readings(list(dict.fromkeys([lead, *rest]))[:MOST_READINGS], _JOINED, CERTAIN)


def is_in_the_bank(turn: TurnBuilder, text: str) -> bool:
    """Return whether words that begin like a command, as "give me an example" does, are known."""
    if len(words(text)) <= 3:
        return False
    readings = readings_of(turn, text)
    return readings.is_general and (readings.is_certain or not numbers_in(text))


def find_entry(turn: TurnBuilder, id: str) -> Entry | None:
    turn.context.need_time()
    added = (entry for entry in _added_entries(turn) if entry.id == id)
    return built_in_bank().entries.get(id) or next(added, None)


def _known() -> QuestionWords:
    return current_language().words(QuestionWords)


def _added_entries(turn: TurnBuilder) -> list[Entry]:
    own = (
        Entry(f"{_LESSONS_OWN}{place}", own.question, own.answer.replace("**", BOLD), also=own.also)
        for place, own in enumerate(turn.lesson.questions if turn.attempt else ())
    )
    return [*turn.context.school.teachers_answers(), *own]


def _guesses(turn: TurnBuilder, text: str) -> list[Guess]:
    place, meanings = Place.of(turn), turn.context.meanings
    return likeliest(built_in_bank(), place, text, meanings, _added_entries(turn))


def _from_glossary(turn: TurnBuilder, topic: list[str], lesson: Lesson) -> Entry | None:
    """Return the lesson's definition. At a question, a "such as" might be the answer."""
    by_term = {word.word: word for word in lesson.words}
    in_english = {word.english: word for word in lesson.words if word.english}
    found = [by_term[term] for term in terms_named(topic, list(by_term))]
    found = found or [in_english[term] for term in terms_named(topic, list(in_english))]
    if turn.at_step and isinstance(turn.step, Marked):
        without = _known().illustration
        found = [word.model_copy(update={"means": without.sub("", word.means)}) for word in found]
    return _definition(found)


def _from_dictionary(topic: list[str]) -> Entry | None:
    meanings = dictionary().meanings
    return _definition([Word(word=term, means=meanings[term]) for term in everyday_terms(topic)])


def _definition(found: list[Word]) -> Entry | None:
    if not found:
        return None
    question = _("What does “{word}” mean?", word=found[0].word)
    return Entry(_DEFINITION, question, help.definitions(found))
