"""Putting together the messages that ask the same thing."""

from collections import defaultdict
from collections.abc import Sequence

from dialogue.language.bank.matching import built_in_bank
from dialogue.language.bank.spelling import as_line
from dialogue.language.meaning import Meanings

_SAME_MEANING = 0.7  # the dot product of two vectors
_SAME_WORDS = 0.6  # the share of their rare words that two messages have in common


def group_alike(texts: Sequence[str], meanings: Meanings) -> list[list[int]]:
    """Return the places of the texts, in groups. Without the model, they go by their words.

    Every member is like its group's most typical text, which comes first. So a chain of small
    differences never joins two questions.
    """
    places = defaultdict(list)
    for place, text in enumerate(texts):
        places[as_line(text) or text].append(place)
    copies, alike = list(places.values()), _alike(list(places), meanings)
    support = [sum(len(copies[other]) for other in others) for others in alike]
    free, groups = set(range(len(copies))), []
    for typical in sorted(free, key=lambda line: (-support[line], -len(copies[line]))):
        if typical in free:
            members = [typical, *sorted(free & alike[typical] - {typical})]
            free.difference_update(members)
            groups.append([place for member in members for place in copies[member]])
    return groups


def _alike(lines: list[str], meanings: Meanings) -> list[set[int]]:
    """Return, for each line, the places of those that are like it."""
    if lines and (vectors := meanings(lines)) is not None:
        return [set(row.nonzero()[0].tolist()) for row in vectors @ vectors.T >= _SAME_MEANING]
    words = [built_in_bank().rare_words(line) or {line} for line in lines]
    return [
        {
            place
            for place, other in enumerate(words)
            if len(own & other) >= _SAME_WORDS * len(own | other)
        }
        for own in words
    ]
