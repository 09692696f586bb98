"""Which option a typed answer means."""

import re
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase

from dialogue.language.answers.digits import tidy
from dialogue.language.answers.numbers import TypedNumber, numbers_in, read_number, read_numbers
from dialogue.language.answers.words import FILLERS, negated, respell, words, yes_or_no
from dialogue.turn.replies import MAX_LABEL

_ARTICLE = re.compile(r"(^\W*[Aa]|\ba)(?= (?!and\b|or\b|is\b)\w)")
# A reason or a hedge, which follows the answer itself.
_ASIDE = re.compile(
    r"[\s,]((because|cos|coz|cuz|bc|since)\b|i (think|guess|reckon)\W*$).*", re.I | re.S
)
_BEFORE_A_UNIT = re.compile(r"\b(\d+)(?=[^\W\d])")
_STARTS_WITH_A_NUMBER = re.compile(r"[-−+]?(?:\d[\d.,]*[¼-¾⅐-⅞]?|\.\d+|[¼-¾⅐-⅞])%?(?:[ /]|$)")
_ORDINALS = "first second third fourth one two three four".split()
_LOOSE_SPACE = re.compile(r"(?<!\d) | (?!\d)")
_ORDINAL = re.compile(rf"(?:the |option |number )?({'|'.join(_ORDINALS)})(?: one| option)?")
_MARKER = re.compile(r"\W*(?:option |number |answer )?(\w)\W*", re.IGNORECASE)


def are_long(options: Sequence[str]) -> bool:
    """Too long for buttons, so that they are listed in the message under their markers."""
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
    said = words(text)
    if (exact := _only([i for i, it in enumerate(options) if _spells(said, it)])) is not None:
        return exact
    text = _ASIDE.sub("", text[:300])
    if (ordinal := _ORDINAL.fullmatch(" ".join(words(text)))) and not _mentions(options, text):
        place = _ORDINALS.index(ordinal[1]) % 4
        return place if place < len(options) else None
    if marker := _MARKER.fullmatch(text):
        name = marker[1].casefold()
        # Where an option holds a lone letter, as "Type B" does, letters are names and not places.
        lettered = any(len(w) == 1 and w.isalpha() for it in options for w in _meaning(it))
        letters = [] if lettered else list(ascii_lowercase[: len(options)])
        # Likewise a digit, unless the options were listed under their numbers.
        in_doubt = not are_long(options) and any(name in words(it) for it in options)
        for places in (markers(options), letters):
            if name in places and not (in_doubt and name.isdigit()):
                return places.index(name)
    found = _by_wording(text, options, question)
    if found is None and (plainly := yes_or_no(text)):
        return _by_wording(plainly, options, question)
    return found


def means_the_same(text: str, wording: str) -> bool:
    said = _ASIDE.sub("", text[:300])
    meant = _meaning(wording)
    return meant in (tuple(respell(word, meant) for word in _meaning(said)), (yes_or_no(said),))


def _spells(said: list[str], option: str) -> bool:
    """Spaces may slip, as in "typea" or "t 3", but not between digits."""
    typed, meant = (_LOOSE_SPACE.sub("", " ".join(it)) for it in (said, words(option)))
    return typed == meant


def _by_wording(text: str, options: Sequence[str], question: str) -> int | None:
    """The only option that holds every word typed, other than words from the question."""
    meanings = [_meaning(option) for option in options]
    vocabulary = {word for meaning in meanings for word in meaning}
    echoes = {form for word in words(question) for form in (word, word.removesuffix("s"))}
    said = {respell(word, vocabulary) for word in _meaning(text) if word}
    # An "a" that is left is a name, as in "type a", and no echo of the question's article.
    said -= {word for word in echoes - vocabulary - {"a"} if not negated([word])}
    holding = [
        i for i, it in enumerate(meanings) if said <= set(it) and negated(said) == negated(it)
    ]
    return _only(holding) if said else None


def _mentions(options: Sequence[str], text: str) -> bool:
    return any(word in _ORDINALS for it in options for word in {*words(it)} & {*words(text)})


@lru_cache(maxsize=2048)
def _meaning(text: str) -> tuple[str, ...]:
    """The words that carry meaning. A last letter always does, as in "Package I"."""
    *rest, last = words(_BEFORE_A_UNIT.sub(r"\1 ", _ARTICLE.sub("", text))) or [""]
    kept = [word for word in rest if word not in FILLERS]
    return (*kept, last) if len(last) == 1 or last not in FILLERS else tuple(kept)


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
