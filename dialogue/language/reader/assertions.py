"""Cuts a text into clauses, and tells what it asserts from what it only asks, doubts or lists."""

from collections.abc import Iterator

from dialogue.language.reader.clauses import Clause, Tokens, name_kind
from dialogue.language.reader.spelling import tokens
from dialogue.language.reader.word_classes import word_classes

_LONGEST_CLAUSE = 30


def asserted(words: Tokens) -> Iterator[Clause]:
    for *sentence, mark in _sentences(words):
        if mark != "?" and not _asks(sentence):
            yield from _clauses(word_classes().doubt.sub(" ", " ".join(sentence)).split())


def all_clauses(words: Tokens) -> list[Clause]:
    """Every clause of an author's text, asserted or not. There is always at least one."""
    found = [clause for *sentence, _ in _sentences(words) for clause in _clauses(sentence)]
    return found or [Clause.of(words[:_LONGEST_CLAUSE] or ["."])]


def phrases(question: str) -> list[str]:
    """The stretches of a question that show that it was pasted back."""
    parts = [p for *words, _ in _sentences(tokens(question)) for p in " ".join(words).split(",")]
    return [part.strip() for part in parts if len(part.split()) >= 3]


def _sentences(words: Tokens) -> Iterator[list[str]]:
    """Yield each sentence's words, with its closing mark last."""
    sentence: list[str] = []
    for word in [*words, "."]:
        sentence.append(word)
        if word in (".", ";", "!", "?"):
            if len(sentence) > 1:
                yield sentence
            sentence = []


def _asks(words: Tokens) -> bool:
    known = word_classes()
    first, second, *_ = [*words, "."]
    if first in known.asking:
        return second in known.auxiliaries
    subject = second in known.pronouns | known.definite_articles or name_kind(second) == "code"
    return first in known.auxiliaries and subject


def _clauses(words: Tokens) -> Iterator[Clause]:
    if len(words) > 2 and _is_verdict(words[0], words[1]):
        yield Clause.of(words[:1])
        words = words[1:]
    known, listed = word_classes(), _is_list(words)
    for part in [words] if listed else _split(words):
        # These change no meaning that the reader can see.
        plain = [word for word in part if word not in (",", ":", *known.articles)]
        for start in range(0, len(plain), _LONGEST_CLAUSE):
            piece = plain[start : start + _LONGEST_CLAUSE]
            if not known.glue.issuperset(piece):
                yield Clause.of(piece, listed or _is_list(part))


def _is_verdict(first: str, second: str) -> bool:
    """Whether the first word is a yes or no by itself: "no it is not", but not "no leaves are"."""
    known = word_classes()
    opens = second in (known.glue - known.nouns) | known.joins | known.after_no or second == ","
    return first == known.yes or (first == known.no and (opens or second[0].isdigit()))


def _is_list(words: Tokens) -> bool:
    known = word_classes()
    items = [item.split() for item in " ".join(words).split(",") if item.strip()]
    if len(items) >= 3 and sum(len(item) == 1 for item in items) > len(items) / 2:
        return True
    scraps = sum(
        len(item) <= 3 and known.glue.isdisjoint({*item} - known.counting) for item in items
    )
    if len(items) >= 4 and scraps >= 0.75 * len(items):
        return True
    # Names count for half, so that "B centre moved nearer T3" is terse and not a list.
    size = max((sum(0.5 if name_kind(word) else 1 for word in item) for item in items), default=0)
    return size > 4 and sum(word in known.grammar for word in words) < size / 7


def _split(words: Tokens) -> Iterator[list[str]]:
    known = word_classes()
    part: list[str] = []
    for at, word in enumerate(words):
        after = words[at + 1 : at + 3]
        if _joins(part, word) or (
            word in (",", ":", *known.conjunctions) and _divides(part, after)
        ):
            yield part
            part = []
        elif (word == known.denial and _sets_aside(part, after)) or _runs_on(
            part, words[at : at + 5]
        ):
            yield part
            part = [word]
        else:
            part.append(word)
    yield part


def _joins(before: Tokens, word: str) -> bool:
    """Whether a word begins a new clause, unlike those in "not because" and "it knows which"."""
    known = word_classes()
    binding = known.unfinished | known.objects if word == known.relative else known.negations
    return word in known.joins and not (before and before[-1] in binding)


def _divides(before: Tokens, after: Tokens) -> bool:
    """Whether an "and" or a comma stands between clauses, and not between the items of a list."""
    known = word_classes()
    if after and after[0] in known.pronouns:
        return True
    if (
        len(before) < 2
        or len(after) < 2
        or {",", *known.conjunctions, *known.alternatives} & {*after}
    ):
        return False
    return not name_kind(before[-1]) == name_kind(after[0]) == "letter"


def _runs_on(before: Tokens, rest: Tokens) -> bool:
    """Whether a clause begins with no mark, as in "the line stayed put the box is over it"."""
    known = word_classes()
    if len(before) < 3 or before[-1] in known.unfinished:
        return False
    return bool(known.opening.match(" ".join(rest)))


def _sets_aside(before: Tokens, after: Tokens) -> bool:
    """Whether a "not" begins a contrast, as in "the reading changed not the box"."""
    known = word_classes()
    return bool(before and after and before[-1] not in known.glue and after[0] in known.contrasted)
