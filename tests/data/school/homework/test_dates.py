from contextlib import suppress
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.school.homework.dates import read_deadline
from data.school.validation import Invalid
from dialogue.school.homework import full_words

MONDAY = datetime(2027, 3, 1, 10, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("2027-03-05 08:00", "2027-03-05 08:00"),
        ("2027-03-05T08:00", "2027-03-05 08:00"),
        ("2027-03-05T08:00:00+02:00", "2027-03-05 06:00"),
        ("2027/3/5", "2027-03-05 23:59"),
        (" FRIDAY. ", "2027-03-05 23:59"),
        ("by the end of Fri", "2027-03-05 23:59"),
        ("friday midnight", "2027-03-05 23:59"),
        ("noon on thurs", "2027-03-04 12:00"),
        ("5 March 4pm", "2027-03-05 16:00"),
        ("March 5th, 4.30 p.m.", "2027-03-05 16:30"),
        ("Friday 5th of March 2027 at 16:00", "2027-03-05 16:00"),
        ("5-Mar-2027", "2027-03-05 23:59"),
        ("friday 16.00", "2027-03-05 16:00"),
        ("16.30 on Friday", "2027-03-05 16:30"),
        ("tomorrow, 8.05", "2027-03-02 08:05"),
        ("friday by 16.10", "2027-03-05 16:10"),
        ("5 March 16.00", "2027-03-05 16:00"),
        ("25.3.2027 16.45", "2027-03-25 16:45"),
        ("25.03. 08.30", "2027-03-25 08:30"),
        ("2027-03-05 16.00", "2027-03-05 16:00"),
        ("friday 1600", "2027-03-05 16:00"),
        ("friday at 0830", "2027-03-05 08:30"),
        ("friday 16h", "2027-03-05 16:00"),
        ("friday 16:00 hrs", "2027-03-05 16:00"),
        ("friday 16.00h", "2027-03-05 16:00"),
        ("friday 9 o'clock", "2027-03-05 09:00"),
        ("friday 430pm", "2027-03-05 16:30"),
        ("friday 24.00", "2027-03-05 23:59"),
        ("friday 19.03", "2027-03-19 23:59"),
        ("25.10", "2027-10-25 23:59"),
        ("5 March 2030", "2030-03-05 23:59"),
        ("tomorrow", "2027-03-02 23:59"),
        ("tonight at 8", "2027-03-01 20:00"),
        ("11:30 tonight", "2027-03-01 23:30"),
        ("today 12pm", "2027-03-01 12:00"),
        ("monday at 9", "2027-03-08 09:00"),
        ("next monday 8:45", "2027-03-08 08:45"),
        ("in 2 weeks", "2027-03-15 23:59"),
        ("25/3", "2027-03-25 23:59"),
        ("3/25/27", "2027-03-25 23:59"),
        ("4.4.2027", "2027-04-04 23:59"),
        ("20 November", "2027-11-20 23:59"),
    ],
)
def test_a_deadline_is_read_as_teachers_type_it(typed, read):
    assert f"{read_deadline(typed, 'Europe/London', MONDAY):%Y-%m-%d %H:%M}" == read


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/4", "Saturday 3 April 2027 or Thursday 4 March 2027"),
        ("03/04/2027 9am", "ambiguous"),
        ("next friday", "Friday 5 March 2027 or Friday 12 March 2027"),
        ("tomorrow 4.30", "04:30 or 16:30"),
        ("friday 15.10", "Friday 15 October 2027 or 15:10"),
        ("friday 16.03", "That date is Tuesday"),
        ("friday 16.75", "no such time"),
        ("friday at 4", "04:00 or 16:00"),
        ("2027-10-31 01:30", "happens twice"),
        ("2027-03-28 01:30", "does not exist in Europe/London"),
        ("30 February", "does not exist"),
        ("friday 25:00", "no such time"),
        ("today 9am", "in the past"),
        ("yesterday", "in the past"),
        ("26 February", "in the past"),
        ("2020-01-01", "in the past"),
        ("thursday 5 March", "That date is Friday"),
        ("9999-12-31", "too far away"),
        ("March", "Cannot read"),
        ("5 March 16", "Cannot read"),
        ("friday 4pm EST", "Cannot read"),
        ("9" * 5000, "Cannot read"),
        ("", "Type a deadline"),
    ],
)
def test_a_doubtful_deadline_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Invalid, match=cause):
        read_deadline(typed, "Europe/London", MONDAY)


def test_days_are_counted_in_the_classes_zone():
    due = read_deadline("tomorrow", "Pacific/Kiritimati", MONDAY)
    assert full_words(due) == "Wednesday 3 March 2027 at 23:59, the end of the day"


_PIECES = "1 5 31 0 2027 99999999999999999999 march fri next at in days pm : / - . T Z + ٣ 24:00"


@given(st.lists(st.sampled_from([*_PIECES.split(), " ", " ", " "]), max_size=9).map("".join))
def test_anything_is_either_refused_or_a_time_to_come(typed):
    with suppress(Invalid):
        due = read_deadline(typed, "Europe/London", MONDAY)
        assert due > MONDAY
