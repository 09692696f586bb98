"""Rewriting the many ways to type digits, signs and the names of numbers as one."""

import re
import unicodedata

from dialogue.language.answers.words import plain

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen "
    "fourteen fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_VALUES = {name: value for value, name in enumerate(_SMALL)} | {
    name: 10 * value for value, name in enumerate(_TENS, 2)
}
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth".split()
DENOMINATORS = {
    name + ending: value for value, name in enumerate(_PARTS, 2) for ending in ("", "s")
} | {"halves": 2, "fourth": 4, "fourths": 4, "hundredth": 100, "hundredths": 100}
PART = "|".join(DENOMINATORS)

_DIGIT = "|".join(_SMALL[:10])
_TO_99 = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_SMALL[1:10])}))?|{'|'.join(_SMALL)})\b"
_NO_PART = rf"(?![ -](?:{PART})\b)"  # "a hundred and three quarters" is not 103 of them
_TO_999 = rf"(?:(?:a|{_TO_99}) hundred\b(?: (?:and )?{_TO_99}{_NO_PART})?|{_TO_99})"
_NAME = re.compile(rf"\b(?:(?:a|{_TO_999}) thousand\b(?: (?:and )?{_TO_999}{_NO_PART})?|{_TO_999})")
_NAMED_DECIMALS = re.compile(rf"(?: |\b)point((?: (?:{_DIGIT})\b)+)(?! hundred| thousand)")

_SIGNS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−﹣➖", "-")
    | dict.fromkeys("’٬", "'")
    | dict(zip("٫،٪∕", ".,%/", strict=True))
)
# Each of these would run into the digit before it, once it is made of ordinary characters.
_SIGN_FOR_A_FRACTION = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅟]|[⁰¹²³⁴-⁹]+[⁄/])")
_RAISED_OR_RINGED = re.compile(r"(?<=\d)(?=[⁰¹²³⁴-⁹₀-₉①-⒛])")


def tidy(text: str) -> str:
    """Lower case, with single spaces, ordinary signs, and 0 to 9 for every digit and number's name.

    "4½" gives "4 1⁄2", and "minus twenty-five" gives "-25".
    """
    text = _RAISED_OR_RINGED.sub("^", _SIGN_FOR_A_FRACTION.sub(" ", text))
    text = " ".join(plain(text).translate(_SIGNS).split())
    text = re.sub(r"(?![0-9])\d", lambda digit: str(unicodedata.decimal(digit[0])), text)
    text = _NAMED_DECIMALS.sub(_as_decimals, text)
    text = _NAME.sub(lambda name: str(_value(name[0])), text)
    text = re.sub(r"(?:(?<=\d)(?: point |·)|(?<![\w),])(?<!\d ),)(?=\d)", ".", text)
    return re.sub(rf"\b(?:minus|negative) (?=[\d.]|(?:an? )?(?:{PART})\b)", "-", text)


def _as_decimals(found: re.Match[str]) -> str:
    """The digits named after "point", joined to the number before it if there is one."""
    before = found.string[: found.start()].rpartition(" ")[2].rpartition("-")[2]
    follows_a_number = before.isdigit() or before in (*_VALUES, "hundred", "thousand")
    digits = "".join(str(_VALUES[name]) for name in found[1].split())
    return f".{digits}" if follows_a_number or not before else f" .{digits}"


def _value(name: str) -> int:
    thousands = rest = 0
    for word in re.split("[ -]", name):
        if word == "thousand":
            thousands, rest = rest or 1, 0
        elif word == "hundred":
            rest = 100 * (rest or 1)
        else:
            rest += _VALUES.get(word, 0)
    return 1000 * thousands + rest
