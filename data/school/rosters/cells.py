"""One student's details, from the cells of their row. `Invalid` says what is wrong."""

import re

from data.school.rosters.roster import MAX_ID, MAX_NAME, Details
from data.school.validation import EMAIL, Invalid, email_address, tidy
from dialogue.lessons.authoring.names import name_key
from dialogue.lessons.faults import shown

_LIST_MARK = re.compile(r"^(?:\d{1,4}[.)]\s*|[-*•–]\s+)(?=[^\W\d])")
_SUFFIX = re.compile(r"(?i)(?:jr|sr|ii|iii|iv)\.?")
# What a program writes for a letter that its encoding lacks.
_LOST_LETTER = re.compile(r"\ufffd|\?[\w?]")
_NOTHING = frozenset(["-", "–", "—", "?", "n/a", "#n/a", "none", "null"])
# How spreadsheets write an id: ="00123" and '00123 to keep its zeros, and 123.0 as a number.
_DRESSED_ID = re.compile(r"""="(.*)"|'(.*)|(\d+)\.0+""")
_ROUNDED_ID = re.compile(r"(?i)\d(?:[.,]\d+)?e\+\d+")


def read_details(cells: dict[str, str]) -> Details:
    name, surname = _name(*(_text(cells.get(key, "")) for key in ("name", "given", "surname")))
    known = {key: cell for key, cell in cells.items() if cell.casefold() not in _NOTHING}
    school_id, canvas_id = (_id(known.get(key, "")) for key in ("school_id", "canvas_id"))
    email = email_address(known.get("email", ""))
    return Details(name, surname, school_id or canvas_id, canvas_id, email)


def _text(cell: str) -> str:
    return _LIST_MARK.sub("", tidy(cell, "a name", MAX_NAME, required=False)).strip(" ,;")


def _name(whole: str, given: str, surname: str) -> tuple[str, str | None]:
    if "," in whole and not (given and surname):
        before, _, after = (part.strip() for part in whole.partition(","))
        if not _SUFFIX.fullmatch(after):
            given, surname = after, before
    if whole and surname and not given:  # "Name" beside "Surname" may or may not include it
        given = "" if _includes(whole, surname) else whole
    elif whole and given and not surname:
        surname = whole.removeprefix(f"{given} ")
        given, surname = ("", "") if _includes(surname, given) else (given, surname)
    name = f"{given} {surname}".strip() if given or not whole else whole
    if not name:
        raise Invalid("The name is missing.")
    if re.fullmatch(r"[\d\s.,:/-]+", name) or ";" in name or EMAIL.search(name):
        raise Invalid(f"{shown(name)} is not one student's name.")
    if _LOST_LETTER.search(name):
        raise Invalid(f"{shown(name)} has lost a letter. Retype it, and save the list as UTF-8.")
    return name, surname or None


def _includes(whole: str, part: str) -> bool:
    return set(name_key(part).split()) < set(name_key(whole).split())


def _id(cell: str) -> str | None:
    cell = tidy(cell, "an id", MAX_ID, required=False)
    if _ROUNDED_ID.fullmatch(cell):
        raise Invalid(
            f"A spreadsheet has rounded this id to {shown(cell)}. Use the file as it was "
            "downloaded, or format the column as text."
        )
    dressed = _DRESSED_ID.fullmatch(cell)
    return ("".join(dressed.groups("")) if dressed else cell) or None
