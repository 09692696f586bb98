"""What is stored of how each message was read."""

import pytest
from sqlalchemy import select

from data.storage.tables.chat import messages


@pytest.mark.parametrize(
    ("tap", "stored"),
    [
        ("How do spam filters work?", ["question", "question"]),
        ("That was my answer", ["answer", "answer"]),
        ("Send it to my teacher", ["unanswered", "command"]),
    ],
)
async def test_a_tap_settles_what_an_unclear_message_was(
    school, school_class, lessons, tap, stored
):
    ana, ben = [await school.join(school_class, name) for name in ("Ana", "Ben")]
    skips = ["/skip"] * lessons["leaves"].position["why-t3"]
    for student in ana, ben:
        await student.say("/lesson leaves", *skips, "what is a deepfake spam filter")
    await ana.tap(tap)

    def taken_as(student, role):
        query = select(messages).filter_by(student_id=student.id, role=role).order_by("id")
        return [row.taken_as for row in school.rows(query)]

    assert taken_as(ana, "student")[-3:] == ["command", *stored]
    assert taken_as(ben, "student")[-1] == "unanswered"
    assert set(taken_as(ana, "tutor")) == {None}
