"""Rows whose id or email points to one student, while the rest of them says another."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from rapidfuzz.distance import OSA

from data.school.rosters.roster import Details
from dialogue.lessons.authoring.names import name_key, unaccented
from dialogue.lessons.faults import shown

_SHORTEST_WITH_A_SLIP = 6  # letters: in a shorter name, one that differs makes another name


class Match(NamedTuple):
    listed: Details
    known: Details | None = None  # the student whom the row was matched to
    by: str = ""


class Contradiction(NamedTuple):
    row: int
    text: str
    may_be_correction: bool  # so the teacher can vouch for it


def find_contradictions(
    matches: Mapping[int, Match], absent: Collection[Details]
) -> Iterator[Contradiction]:
    """Yield the contradictions in `matches`, by row. No row matched the `absent` students."""
    names_given_up = {name_key(student.name) for student in absent}
    emails_given_up = {student.email: student for student in absent}
    rows_taking: defaultdict[str, list[int]] = defaultdict(list)
    for row, (listed, known, _) in matches.items():
        if not known or name_key(known.name) != name_key(listed.name):
            rows_taking[name_key(listed.name)].append(row)
            if known:
                names_given_up.add(name_key(known.name))
        if known and listed.email not in (None, known.email):
            emails_given_up[known.email] = known

    for row, (listed, known, by) in matches.items():
        if known is None:
            continue
        claim = f"{shown(listed.name)} has the {by} of {shown(known.name)}"
        if name_key(listed.name) != name_key(known.name):
            if others := rows_taking.get(name_key(known.name)):
                yield Contradiction(row, f"{claim}, who is in row {others[0]}.", False)
                continue
            if name_key(listed.name) in names_given_up:
                yield Contradiction(row, f"{claim}, and both are in the class already.", False)
                continue
            if not _is_correction(listed, known):
                yield Contradiction(row, f"{claim}.", True)
                continue
        if listed.email not in (None, known.email) and (owner := emails_given_up.get(listed.email)):
            text = f"{claim}, but the email of another student, {shown(owner.name)}."
            yield Contradiction(row, text, True)


def _is_correction(listed: Details, known: Details) -> bool:
    """Whether two keys agree, or else the name is only respelt, reordered or made fuller."""
    keys = [{row.school_id, row.canvas_id, row.email} - {None} for row in (listed, known)]
    if len(keys[0] & keys[1]) > 1:
        return True
    if listed.email and known.email and listed.email != known.email:
        return False
    short, long = sorted((unaccented(listed.name), unaccented(known.name)), key=len)
    if short == long or (" " in short and set(short.split()) <= set(long.split())):
        return True
    letters = (short + long).replace(" ", "")
    may_have_slip = letters.isascii() and letters.isalpha() and len(short) >= _SHORTEST_WITH_A_SLIP
    return may_have_slip and OSA.distance(short, long) == 1
