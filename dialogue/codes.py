"""Class codes and personal codes, as they are shown and as they are typed."""

import re

ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # nothing that looks like another character
CLASS_LENGTH = 8
PERSONAL_LENGTH = 12


def tidy(typed: str) -> str:
    return re.sub(r"[\s\-–.]", "", typed[:100]).upper()


def looks_like_one(typed: str) -> bool:
    """Every code holds a digit, so that no word is taken for one."""
    code = tidy(typed)
    has_shape = len(code) in (CLASS_LENGTH, PERSONAL_LENGTH) and set(code) <= set(ALPHABET)
    return has_shape and not code.isalpha()


def shown(personal_code: str) -> str:
    return "-".join(re.findall(".{4}", personal_code))
