"""Reading the days and times that teachers type. What could mean two things is refused."""

import calendar
import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from data.school.validation import Invalid
from dialogue.language.wording import clip, folded
from dialogue.school.homework import day_words, full_words

_MOST_CHARACTERS = 100
_MOST_YEARS = 100
_RECENT = timedelta(days=90)  # a day with no year that was this recently is past, not next year's

_TIME = re.compile(
    r"(?<![\w./:-])(?:"
    r"(?P<named>noon|midday|midnight)"
    r"|(?P<hour>\d\d?)(?:[:.]?(?P<minute>\d\d)(?::\d\d)?)? ?(?P<half>[ap])\.?m\.?"
    r"|(?P<hour24>\d\d?)[:h](?P<minute24>\d\d)(?::\d\d)?"
    r")(?![\w./:-])"
)
# Ways to write a time that cannot be a date, which are first put as "16:00".
_CLOCK = re.compile(
    r"(?<![\w./:-])(?:(?<=\bat )|(?=[\d.:]+ ?(?:h|o.?clock)))"
    r"(\d\d?)(?:[.:]?(\d\d))?(?: ?(?:h|hrs?|hours|o.?clock))?(?![\w./:-]| ?[ap]\.?m\b)"
)
# And those that can: "16.00" and "1600". "16.03" is more likely a day, and "2030" a year.
_LIKE_A_DATE = re.compile(
    r"(?<![\w./:-])(?:\d\d?\.(?:00|05|10|1[3-9]|[2-9]\d)|(?!20[1-9])[0-2]\d[0-5]\d)(?![\w./:-])"
)
_FILLER = re.compile(r"\b(?:at|on|by|the|of|due|this|end|day(?= *$))\b|(?<=\d)(?:st|nd|rd|th)\b|,")
_WEEKDAYS = {
    name.casefold()[:length]: number
    for number, name in enumerate(calendar.day_name)
    for length in range(3, 10)
}
_MONTHS = {
    name.casefold()[:length]: number
    for number, name in enumerate(calendar.month_name[1:], 1)
    for length in range(3, 10)
}


def read_deadline(typed: str, timezone: str, now: datetime) -> datetime:
    """Return the future moment that was typed, in the zone. A bare day means its end."""
    zone, text = ZoneInfo(timezone), _words(typed, "a deadline")
    if re.fullmatch(r"2\d{3}-\d\d-\d\d[ t][\d:.]+ ?(z|[+-][\d:]+)", text):
        try:
            moment = datetime.fromisoformat(text.upper()).astimezone(zone)
        except ValueError:
            raise _unreadable(typed) from None
    else:
        text = re.sub(r"(?<=-\d\d)t(?=\d)", " ", text)
        today = now.astimezone(zone).date()
        text = _with_plain_time(text, typed, today)
        at = _TIME.search(text)
        day = _read_day(_TIME.sub(" ", text, count=1), typed, today)
        if at is None or at[0] in ("midnight", "24:00"):
            moment = _end_of(day, zone)
        else:
            moment = _at(day, _read_time(at, is_evening="tonight" in text), zone)
    if moment <= now:
        raise Invalid(f"{full_words(moment)} is in the past in {timezone}. Give a later time.")
    return moment


def read_day(typed: str, today: date) -> date:
    return _read_day(_words(typed, "a day"), typed, today)


def _end_of(day: date, zone: ZoneInfo) -> datetime:
    midnight = datetime.combine(day + timedelta(1), time(), zone).astimezone(UTC)
    return (midnight - timedelta(seconds=1)).astimezone(zone)


def _words(typed: str, what: str) -> str:
    if len(typed) > _MOST_CHARACTERS:
        raise _unreadable(typed)
    if not (text := folded(typed).rstrip(".")):
        raise Invalid(f"Type {what}, such as “friday” or “5 March”.")
    return text


def _with_plain_time(text: str, typed: str, today: date) -> str:
    """Put a time such as "at 9", "16h" or "16.00" as "16:00", unless it is part of the date."""
    text = _CLOCK.sub(lambda found: f"{found[1]}:{found[2] or '00'}", text)
    if _TIME.search(text):
        return text
    for found in reversed(list(_LIKE_A_DATE.finditer(text))):
        before, after = text[: found.start()], text[found.end() :]
        if _day_in(f"{before} {after}", today):
            clock = f"{found[0][:-2].rstrip('.')}:{found[0][-2:]}"
            day = _day_in(text, today)
            if day and "." not in found[0]:  # a year
                break
            if day:
                raise Invalid(
                    f"“{typed}” is ambiguous: it could be {day_words(day)} {day.year} or {clock}. "
                    "Type the one that you mean."
                )
            return f"{before}{clock}{after}"
    return text


def _day_in(text: str, today: date) -> date | None:
    with suppress(Invalid):
        return _read_day(text, text, today)
    return None


def _read_time(found: re.Match[str], is_evening: bool) -> time:
    if found["named"]:
        return time(12)
    digits = found["hour"] or found["hour24"]
    hour = int(digits)
    minute = int(found["minute"] or found["minute24"] or 0)
    if minute > 59 or hour > (12 if found["half"] else 23):
        raise Invalid(f"There is no such time as “{found[0]}”.")
    if found["half"]:
        return time(hour % 12 + (12 if found["half"] == "p" else 0), minute)
    if is_evening and 1 <= hour < 12:
        return time(hour + 12, minute)
    if 1 <= hour <= 6 and len(digits) == 1:  # from 7 on, it is the start of a school day
        raise Invalid(
            f"“{found[0]}” is ambiguous: it could be {hour:02}:{minute:02} or "
            f"{hour + 12}:{minute:02}. Add am or pm."
        )
    return time(hour, minute)


def _at(day: date, at: time, zone: ZoneInfo) -> datetime:
    first = datetime.combine(day, at, zone)
    second = first.replace(fold=1)
    if first.timestamp() > second.timestamp():
        raise Invalid(
            f"{full_words(first)} does not exist in {zone}, because the clocks go forward then. "
            "Choose another time."
        )
    if first.timestamp() < second.timestamp():
        raise Invalid(
            f"{full_words(first)} is ambiguous: it happens twice in {zone}, because the clocks "
            "go back then. Choose another time."
        )
    return first


def _read_day(text: str, typed: str, today: date) -> date:
    words = _FILLER.sub(" ", text).split()
    match words:
        case ["today" | "tonight"]:
            return today
        case ["tomorrow"]:
            return today + timedelta(1)
        case ["yesterday"]:
            return today - timedelta(1)
        case ["in", amount, "day" | "days" | "week" | "weeks" as unit] if re.fullmatch(
            r"a|[0-9]{1,3}", amount
        ):
            return today + timedelta(int(amount.replace("a", "1")) * (7 if "w" in unit else 1))
        case [name] if name in _WEEKDAYS:
            return _coming(name, today)
        case ["next", name] if name in _WEEKDAYS:
            day = _coming(name, today)
            if day.weekday() > today.weekday():  # still this week, which people count both ways
                raise _ambiguous(typed, day, day + timedelta(7))
            return day
        case [name, *rest] if name in _WEEKDAYS:
            day = _calendar_day(" ".join(rest), typed, today)
            if day.weekday() != _WEEKDAYS[name]:
                raise Invalid(f"That date is {day_words(day)} {day.year}. Check the day's name.")
            return day
    return _calendar_day(" ".join(words), typed, today)


def _coming(weekday: str, today: date) -> date:
    """Return the next such weekday. Said on a Friday, "Friday" is a week away."""
    return today + timedelta((_WEEKDAYS[weekday] - today.weekday() - 1) % 7 + 1)


def _calendar_day(text: str, typed: str, today: date) -> date:
    parts = re.findall(r"[a-z]+|[0-9]+|[^\s./-]", text)
    numbers = [int(part) for part in parts if re.fullmatch("[0-9]+", part)]
    months = [_MONTHS[part] for part in parts if part in _MONTHS]
    if len(numbers) + len(months) != len(parts):
        raise _unreadable(typed)
    match months, numbers:
        case [month], [day, *year] if len(parts) == 2 or (len(parts) == 3 and year[0] > 999):
            readings = [(month, day)]
        case [], [first, month, day] if first > 999:
            year, readings = [first], [(month, day)]
        case [], [one, other, *year] if len(year) <= 1:
            year = [number + 2000 if number < 100 else number for number in year]
            readings = [(other, one), (one, other)]
        case _:
            raise _unreadable(typed)
    if year and abs(year[0] - today.year) > _MOST_YEARS:
        raise Invalid(f"The year {year[0]} is too far away. Check the date.")
    days: dict[date, None] = {}
    for month, day in readings:
        for candidate in year or range(today.year - 1, today.year + 2):
            with suppress(ValueError, OverflowError):
                if (found := date(candidate, month, day)) >= today - _RECENT or year:
                    days[found] = None
                    break
    match list(days):
        case [only]:
            return only
        case []:
            raise Invalid(f"“{typed}” is a date that does not exist.")
    raise _ambiguous(typed, *days)


def _ambiguous(typed: str, *days: date) -> Invalid:
    readings = " or ".join(f"{day_words(day)} {day.year}" for day in days)
    return Invalid(f"“{typed}” is ambiguous: it could be {readings}. Type the one that you mean.")


def _unreadable(typed: str) -> Invalid:
    return Invalid(
        f"Cannot read “{clip(typed, 40)}” as a date. Try “friday”, “5 March 4pm” or "
        "“2027-03-05 08:00”."
    )
