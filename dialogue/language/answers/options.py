"""Which option a typed answer means."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from dialogue.language.answers.digits import tidy
from dialogue.language.answers.numbers import TypedNumber, numbers_in, read_number, read_numbers
from dialogue.language.answers.words import common_words, negated, respell, words, yes_or_no
from dialogue.language.language import Pattern, Words, WordSet
from dialogue.language.sentences import cached_by_language, current_language
from dialogue.turn.replies import MAX_LABEL

_BEFORE_A_UNIT = re.compile(r"\b(\d+)(?=[^\W\d])")
_STARTS_WITH_A_NUMBER = re.compile(r"[-−+]?(?:\d[\d.,]*[¼-¾⅐-⅞]?|\.\d+|[¼-¾⅐-⅞])%?(?:[ /]|$)")
_LOOSE_SPACE = re.compile(r"(?<!\d) | (?!\d)")


class OptionWords(Words):
    topic = "options"
    places: dict[str, int]
    place: Pattern
    marker: Pattern
    aside: Pattern
    letter_articles: WordSet
    article: Pattern
    yes_and_no: dict[str, str]


def _option_words() -> OptionWords:
    return current_language().words(OptionWords)


def are_long(options: Sequence[str]) -> bool:
    """Whether they are too long for buttons, and so are listed in the message under markers."""
    return max(map(len, options)) > MAX_LABEL


def markers(options: Sequence[str]) -> list[str]:
    """What to list options under. Numbers, unless the options are numbers themselves."""
    if _are_numbers(options):
        return list(ascii_lowercase[: len(options)])
    return [str(place) for place in range(1, len(options) + 1)]


def pick(text: str, options: Sequence[str], question: str = "") -> int | None:
    """The index of the one option that the text gives by wording, value, number or letter."""
    if _are_numbers(options) and (readings := read_numbers(text)):
        return _only([i for i, option in enumerate(options) if _has_value(option, readings)])
    values = numbers_in(text)
    # Words leave out signs and split up fractions, so such numbers are matched by value alone.
    if any(value < 0 or value.denominator > 1 for value in values):
        holding = [i for i, option in enumerate(options) if {*values} <= {*numbers_in(option)}]
        if not any(map(str.isalpha, tidy(text))):
            return _only([i for i in holding if numbers_in(options[i]) == values])
        if min(values) < 0:
            index = (
                _pick_by_words(text, [options[i] for i in holding], question) if holding else None
            )
            return None if index is None else holding[index]
    return _pick_by_words(text, options, question)


def _pick_by_words(text: str, options: Sequence[str], question: str) -> int | None:
    known, said = _option_words(), words(text)
    exact = _only([i for i, option in enumerate(options) if _spells(said, option)])
    if exact is not None:
        return exact
    text = known.aside.sub("", text[:300])
    if (ordinal := known.place.fullmatch(" ".join(words(text)))) and not _mentions(options, text):
        place = known.places[ordinal[1]] - 1
        return place if place < len(options) else None
    if marker := known.marker.fullmatch(text):
        name = marker[1].casefold()
        # Where an option holds a lone letter, as "Type B" does, letters are names and not places.
        meant = (word for option in options for word in _meaning(option))
        lettered = any(len(word) == 1 and word.isalpha() for word in meant)
        letters = [] if lettered else list(ascii_lowercase[: len(options)])
        # Likewise a digit, unless the options were listed under their numbers.
        in_doubt = not are_long(options) and any(name in words(option) for option in options)
        for places in (markers(options), letters):
            if name in places and not (in_doubt and name.isdigit()):
                return places.index(name)
    found = _by_wording(text, options, question)
    if found is None and (plainly := yes_or_no(text)):
        return _by_wording(known.yes_and_no[plainly], options, question)
    return found


def means_the_same(text: str, wording: str) -> bool:
    known, meant = _option_words(), _meaning(wording)
    said = known.aside.sub("", text[:300])
    if (plainly := yes_or_no(said)) and meant == (known.yes_and_no[plainly],):
        return True
    return meant == tuple(respell(word, meant) for word in _meaning(said))


def _spells(said: list[str], option: str) -> bool:
    """Whether the words are the option's. Spaces may slip, as in "typea", but not in a number."""
    typed, meant = (_LOOSE_SPACE.sub("", " ".join(side)) for side in (said, words(option)))
    return typed == meant


def _by_wording(text: str, options: Sequence[str], question: str) -> int | None:
    """The only option that holds every word typed, other than words from the question."""
    meanings = [_meaning(option) for option in options]
    vocabulary = {word for meaning in meanings for word in meaning}
    plural, letters = common_words().plural_ending, _option_words().letter_articles
    echoes = {form for word in words(question) for form in (word, word.removesuffix(plural))}
    said = {respell(word, vocabulary) for word in _meaning(text) if word}
    # An "a" that is left is a name, as in "type a", and no echo of the question's article.
    said -= {word for word in echoes - vocabulary - letters if not negated([word])}
    holding = [
        i
        for i, meaning in enumerate(meanings)
        if said <= set(meaning) and negated(said) == negated(meaning)
    ]
    return _only(holding) if said else None


def _mentions(options: Sequence[str], text: str) -> bool:
    """Whether an option holds a word for a place that the text holds too."""
    places = _option_words().places.keys() & words(text)
    return any(places.intersection(words(option)) for option in options)


@cached_by_language(maxsize=2048)
def _meaning(text: str) -> tuple[str, ...]:
    """The words that carry meaning. A last letter always does, as in "Package I"."""
    text, fillers = _option_words().article.sub("", text), common_words().fillers
    *rest, last = words(_BEFORE_A_UNIT.sub(r"\1 ", text)) or [""]
    kept = [word for word in rest if word not in fillers]
    return (*kept, last) if len(last) == 1 or last not in fillers else tuple(kept)


def _are_numbers(options: Sequence[str]) -> bool:
    return any(_STARTS_WITH_A_NUMBER.match(option) for option in options)


def _has_value(option: str, readings: list[TypedNumber]) -> bool:
    """Whether any reading is the option's number. Its unit, even "%", may be left off."""
    if (wanted := read_number(option)) is None:
        return False
    if wanted.unit == "%":
        return any(
            typed.equals(wanted.value) or typed.value == 100 * wanted.value for typed in readings
        )
    fitting = (typed.in_units([wanted.unit] if wanted.unit else []) for typed in readings)
    return any(typed and typed.equals(wanted.value) for typed in fitting)


def _only(found: list[int]) -> int | None:
    return found[0] if len(found) == 1 else None
