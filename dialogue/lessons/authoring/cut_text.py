"""Words of a lesson that YAML would silently take for a comment, or split in two."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import yaml

from dialogue.lessons.faults import FieldPath

# These hold a keyword, a number or a command. Any other value may be read by a student.
_NOT_WORDING = frozenset(
    "id kind answer save next minutes order model picture skill file need times shuffle brief "
    "on_copy runs focus actions do then suppose solution expect until columns".split()
)
_COMMENT = re.compile(r"([ \t]+)(#.*)")
_SENTENCE_END = re.compile(r"[.!?…。！？؟।][)”’*]*$")


class Comment(NamedTuple):
    words: str
    is_likely_text: bool


def doubtful_comment(
    scalar: yaml.ScalarEvent, path: FieldPath, lines: Sequence[str]
) -> Comment | None:
    """The comment beside an unquoted value, unless it is plainly meant as one."""
    if scalar.style or not (scalar.start_mark and scalar.end_mark and path):
        return None
    first, last = scalar.start_mark, scalar.end_mark
    line, below = (_line(lines, last.line + step) for step in (0, 1))
    is_wording = _NOT_WORDING.isdisjoint(path[-2:])
    if not (beside := _COMMENT.fullmatch(line[last.column :])):
        # Text that runs over several lines loses one that starts with "#3", and so does its first.
        runs_on = re.fullmatch(r"( +)(# ?\d.*)", below)
        if runs_on and len(runs_on[1]) >= _indent(line) + (first.line == last.line):
            return Comment(runs_on[2], True)
        opening = re.fullmatch(r"[ -]*(?:\w+:)? +(# ?\d.*)", _line(lines, first.line - 1))
        starts_its_line = first.column == _indent(_line(lines, first.line))
        return Comment(opening[1], True) if opening and starts_its_line else None
    gap, words = beside.groups()
    if re.match(r"#\d", words) or (is_wording and re.match(r"#[^\s#]|# \d", words)):
        return Comment(words, True)
    if not is_wording or gap != " ":
        return None
    return Comment(words, not _SENTENCE_END.search(scalar.value))


def split_sentence(items: Sequence[object]) -> str:
    """The rest of a sentence that its commas have made into several of these items, if any."""
    texts = [item for item in items if isinstance(item, str) and item]
    for before, after in pairwise(texts):
        runs_on = after[0].islower() and not _SENTENCE_END.search(before)
        if runs_on and texts[0][0].isupper() and _SENTENCE_END.search(texts[-1]):
            return after
    return ""


def _line(lines: Sequence[str], number: int) -> str:
    return lines[number] if 0 <= number < len(lines) else ""


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
