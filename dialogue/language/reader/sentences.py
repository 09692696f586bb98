"""Cuts a text into clauses, and tells what it asserts from what it only asks, doubts or lists."""

import re
from collections.abc import Iterator

from dialogue.language.reader.clauses import Clause, Words, name_kind
from dialogue.language.reader.english import ASKING, AUXILIARIES, GLUE, JOINS, NEGATIONS, PRONOUNS
from dialogue.language.reader.spelling import tokens

_LONGEST_CLAUSE = 30
_GRAMMAR = (GLUE | JOINS | NEGATIONS) - {"one", "type"}
# A doubt reaches to the end of its sentence, or to a "but".
_DOUBT = re.compile(
    r"(^(no |yes )?(, )?(i )?|\bi |, )((am|have|really|honestly) ){0,3}"
    r"(do not (really )?(know|understand|get)|not (really )?(sure|certain)|unsure|no (idea|clue)"
    r"|wonder|who knows|can not (remember|tell|say))\b.*?( but |$)|^.* or maybe not\b"
)


def asserted(words: Words) -> Iterator[Clause]:
    for *sentence, mark in _sentences(words):
        if mark != "?" and not _asks(sentence):
            yield from _clauses(_DOUBT.sub(" ", " ".join(sentence)).split())


def all_clauses(words: Words) -> list[Clause]:
    """An author's text is taken at its word, and always gives at least one clause."""
    found = [clause for *sentence, _ in _sentences(words) for clause in _clauses(sentence)]
    return found or [Clause.of(words[:_LONGEST_CLAUSE] or ["."])]


def phrases(question: str) -> list[str]:
    """The stretches of a question that show that it was pasted back."""
    parts = [p for *words, _ in _sentences(tokens(question)) for p in " ".join(words).split(",")]
    return [part.strip() for part in parts if len(part.split()) >= 3]


def _sentences(words: Words) -> Iterator[list[str]]:
    """Each ends with its closing mark."""
    sentence: list[str] = []
    for word in [*words, "."]:
        sentence.append(word)
        if word in (".", ";", "!", "?"):
            if len(sentence) > 1:
                yield sentence
            sentence = []


def _asks(words: Words) -> bool:
    first, second, *_ = [*words, "."]
    if first in ASKING:
        return second in AUXILIARIES
    subject = second in PRONOUNS or second == "the" or name_kind(second) == "code"
    return first in AUXILIARIES and subject


def _clauses(words: Words) -> Iterator[Clause]:
    if len(words) > 2 and _is_verdict(words[0], words[1]):
        yield Clause.of(words[:1])
        words = words[1:]
    listed = _is_list(words)
    for part in [words] if listed else _split(words):
        # The model's cost goes by the word, and these change no meaning that it can see.
        plain = [word for word in part if word not in (",", ":", "the", "a", "an")]
        for start in range(0, len(plain), _LONGEST_CLAUSE):
            piece = plain[start : start + _LONGEST_CLAUSE]
            if not GLUE.issuperset(piece):
                yield Clause.of(piece, listed or _is_list(part))


def _is_verdict(first: str, second: str) -> bool:
    """As in "no it is not", but not "no leaves are"."""
    opens = second in GLUE - {"one", "type"} or second in JOINS or second in (",", "not", "only")
    return first == "yes" or (first == "no" and (opens or second[0].isdigit()))


def _is_list(words: Words) -> bool:
    items = [item.split() for item in " ".join(words).split(",") if item.strip()]
    if len(items) >= 3 and sum(len(item) == 1 for item in items) > len(items) / 2:
        return True
    scraps = sum(len(item) <= 3 and GLUE.isdisjoint({*item} - {"one"}) for item in items)
    if len(items) >= 4 and scraps >= 0.75 * len(items):
        return True
    # Names count for half, so that "B centre moved nearer T3" is terse and not a list.
    size = max((sum(0.5 if name_kind(word) else 1 for word in item) for item in items), default=0)
    return size > 4 and sum(word in _GRAMMAR for word in words) < size / 7


def _split(words: Words) -> Iterator[list[str]]:
    part: list[str] = []
    for at, word in enumerate(words):
        after = words[at + 1 : at + 3]
        joins = word in JOINS and not (part and part[-1] in NEGATIONS)  # "not because…"
        if joins or (word in ("and", ",", ":") and _divides(part, after)):
            yield part
            part = []
        elif word == "not" and _sets_aside(part, after):
            yield part
            part = [word]
        else:
            part.append(word)
    yield part


def _divides(before: Words, after: Words) -> bool:
    """Whether an "and" or a comma stands between clauses, and not between the items of a list."""
    if after and after[0] in PRONOUNS:
        return True
    if len(before) < 2 or len(after) < 2 or {"and", ",", "or"} & {*after}:
        return False
    return not name_kind(before[-1]) == name_kind(after[0]) == "letter"


def _sets_aside(before: Words, after: Words) -> bool:
    """As in "the reading changed not the box"."""
    return bool(before and after) and before[-1] not in GLUE and after[0] in ("the", "just", "by")
