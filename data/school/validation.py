"""Checking and comparing what teachers type."""

import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from rapidfuzz import process, utils

from dialogue.language.wording import folded
from dialogue.lessons.faults import shown

MAX_EMAIL = 254
EMAIL = re.compile(r"[^\s@<>,;]+@[^\s@<>,;]+\.[^\s@<>,;]+")


class Invalid(Exception):
    """What was asked for cannot be done. The text says why, in a teacher's words."""


def tidy(typed: str, what: str, most: int, *, required: bool = True) -> str:
    """One line of printable text."""
    composed = unicodedata.normalize("NFC", typed)
    # Format characters stay, since some scripts and emoji are spelt with joiners.
    kept = (
        char for char in composed if char.isprintable() or char.isspace() or char in "\u200c\u200d"
    )
    text = " ".join("".join(kept).split())
    if required and not text.strip("\u200c\u200d "):
        raise Invalid(f"Type {what}.")
    if len(text) > most:
        raise Invalid(f"That is too long: {what} can have up to {most} characters.")
    return text


def email_address(typed: str) -> str | None:
    """Return the address in lower case, or None if nothing was typed."""
    line = tidy(typed, "an email", MAX_EMAIL, required=False)
    address = line.lower().removeprefix("mailto:").strip("<>")
    if address and not EMAIL.fullmatch(address):
        raise Invalid(f"{shown(typed)} is not an email address. Correct it, or leave it empty.")
    return address or None


def typed_lines(typed: str) -> str:
    """What was typed in a box of several lines."""
    return typed.replace("\r\n", "\n").replace("\0", "").strip()


def typed_message(typed: str, most: int) -> str:
    text = typed_lines(typed)
    if not text:
        raise Invalid("Type a message first.")
    if len(text) > most:
        raise Invalid(f"That has {len(text):,} characters, and a message can have {most:,}.")
    return text


def in_order(name: str) -> str:
    """A key that sorts as people do: 7B before 10A, and Élodie among the Es."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", folded(name)))
    return re.sub(r"\d+", lambda number: number[0].zfill(20), bare)


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def time_zone(typed: str) -> str:
    """The zone's proper name, from any letter case, or from its city alone."""
    wanted = folded(typed[:100]).replace(" ", "_")
    for spelling in (str.casefold, lambda zone: zone.casefold().rpartition("/")[2]):
        if len(found := [zone for zone in time_zones() if spelling(zone) == wanted]) == 1:
            return found[0]
    near = process.extractOne(
        wanted, time_zones(), processor=utils.default_process, score_cutoff=88
    )
    advice = f"Did you mean {near[0]}?" if near else "Give one such as Europe/London."
    raise Invalid(f"There is no time zone called “{typed[:100]}”. {advice}")
