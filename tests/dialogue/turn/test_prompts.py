"""A prompt that waits for typed words takes only words that were meant for it."""

from datetime import timedelta

import pytest
from sqlalchemy import select

from data.storage.tables.school import alerts
from dialogue.turn.learning_record import own_words
from dialogue.turn.replies import Text
from tests.school import Pupil

STEP, FIRST = "why-new-test", "It has not seen it"


def answer_of(student):
    return own_words(student.records(1))[STEP]


@pytest.fixture
def reviser(student):
    """Has answered a written question, gone on to another, and asked to revise the first."""
    student.go_to("leaves", STEP).says(FIRST, "/skip")
    student.place = student.attempt
    student.type(f"/revise {STEP}")
    return student


@pytest.mark.parametrize(
    "text",
    "cancel|Cancel!|ok|okayyy|hint|can I have a hint|never mind|nvm|homework|my progress|no|yes|"
    "skip|/skip|back|stop|idk|hi|thanks|👍|?|menu".split("|"),
)
def test_words_for_the_tutor_leave_the_answer_and_the_place(reviser, text):
    reviser.type(text)
    assert answer_of(reviser) == FIRST
    assert reviser.attempt == reviser.place
    assert "Save the new version" not in reviser.labels


@pytest.mark.parametrize("yes", ["Save the new version", "yes", "ok", "save"])
def test_a_revision_is_saved_once_it_is_confirmed(reviser, yes):
    assert "“Second thoughts”" in reviser.says("First thoughts", "hint", "Second thoughts")
    assert answer_of(reviser) == FIRST
    assert "is saved" in reviser.says(yes)
    assert answer_of(reviser) == "Second thoughts"
    assert reviser.attempt == reviser.place


@pytest.mark.parametrize("no", ["Keep it as it is", "no", "cancel"])
def test_a_revision_can_be_declined(reviser, no):
    reviser.says("Second thoughts", no, "/save")
    assert answer_of(reviser) == FIRST


def test_a_prompt_lapses_and_the_late_words_can_still_be_used(reviser):
    reviser.now += timedelta(days=1)
    before = list(reviser.records(1))
    assert "stopped waiting" in reviser.says("Type A")
    assert reviser.records(1) == before
    reviser.tap("Use it as my new version")
    reviser.tap("Save the new version")
    assert answer_of(reviser) == "Type A"


@pytest.mark.parametrize("asking", [["Second thoughts"], ["/restart"]])
def test_a_yes_on_the_next_day_confirms_nothing(reviser, asking):
    reviser.says(*asking)
    reviser.now += timedelta(days=1)
    reviser.type("yes")
    assert (answer_of(reviser), reviser.attempt) == (FIRST, reviser.place)


def test_a_revision_that_arrives_in_parts_is_confirmed_whole(reviser):
    parts = ["a" * 4000, "b" * 4000, "the end"]
    for part in parts:
        reviser.send(Text(part, sent_at=1))
    reviser.tap("Save the new version")
    assert answer_of(reviser) == "\n".join(parts)


@pytest.mark.parametrize("text", ["cancel", "never mind", "homework", "menu"])
def test_saying_it_another_way_is_not_done_by_a_command(student, text):
    student.go_to("leaves", STEP).says(FIRST, "That's not what I meant", text)
    assert answer_of(student) == FIRST


@pytest.mark.parametrize("text", ["cancel", "never mind", "homework", "hint", "menu", "skip"])
async def test_a_command_is_neither_a_message_nor_a_name(school, school_class, pupils, text):
    ada = pupils[0]
    await ada.say("/reply", text)
    assert school.rows(select(alerts)) == []
    newcomer = Pupil(school.tutor)
    await newcomer.say(f"/start {school_class.code}", text)
    assert school.student(newcomer.id).class_id is None


async def test_such_a_word_can_still_be_sent_and_a_short_reply_is(school, pupils):
    ada = pupils[0]
    await ada.say("/reply", "homework")
    await ada.tap("Send it to my teacher")
    await ada.say("/reply", "ok", "/reply", "no")
    assert school.rows(select(alerts.c.text)) == [("homework",), ("ok",), ("no",)]


async def test_the_next_days_words_do_not_go_to_the_teacher(school, pupils):
    ada = pupils[0]
    await ada.say("/lesson leaves", "/reply")
    tomorrow = school.tutor.clock() + timedelta(days=1)
    school.tutor.clock = lambda: tomorrow
    await ada.say("Type A")
    assert school.rows(select(alerts)) == []
