"""A class whose instructor has yet to come, and what an instructor's account can reach."""

import re

from sqlalchemy import select

from data.school.flag_notices import announce_flags, owed_emails
from data.school.teachers import invitations
from data.storage.tables.lessons import lesson_drafts
from data.storage.tables.school import teachers, teachings
from data.storage.tables.staff import invitations as stored_invitations
from tests.bot.lti.conftest import words
from tests.bot.teacher.editor.tab import Tab
from tests.school import words_in

SAYS_A_TEACHER_KNOWS = re.compile("I've (asked|told|passed)|teacher (will see|can read)")


async def test_nobody_is_said_to_know_until_a_teacher_comes_and_is_then_told(
    school, platform, new_browser, learner, instructor
):
    async def emailed():
        await school.database.write(announce_flags, "", True, school.tutor.clock())
        return [email.address for email in await school.database.read(owed_emails)]

    ada = (await learner("ada", "Ada")).pupil
    typed = ["/privacy", "/teacher I am stuck", "/tellmore", "my dad hits me", "last night"]
    replies = [(await ada.say(text)).text for text in (*typed, "only joking", "dont tell anyone")]
    assert not any(map(SAYS_A_TEACHER_KNOWS.search, replies))
    assert "nobody knows" in replies[3]
    assert await emailed() == []

    hers = {"claims": {"email": "Okafor@school.example"}}
    form = await platform.launch(new_browser(), "t1", None, "instructor", is_choosing=True, **hers)
    assert "may need urgent help" in words(form)
    assert "Ada" not in words_in(form.text)  # which another site frames
    assert await emailed() == ["okafor@school.example"]
    teacher = await instructor()
    page = words(await teacher.get(teacher.home))
    assert "Ada in 7B Science may need urgent help" in page
    assert "I am stuck" in page
    assert "I've asked your teacher" in (await ada.say("dont tell anyone")).text


async def test_an_instructor_reaches_no_teacher_who_shares_no_class(school, teacher, instructor):
    launched = await instructor(name="Mr Lee")
    await instructor("t2", "Mr Reyes")
    draft = await Tab.start(launched)
    for address in "/teacher/account", f"{launched.home}/settings", f"{draft.address}?page=share":
        assert "Okafor" not in (await launched.get(address)).text
    assert "Mr Reyes (school)" in (await launched.get(f"{draft.address}?page=share")).text

    for address, form in {
        f"{launched.home}/teachers": {"colleague": teacher.id},  # which would show her lessons
        f"{draft.address}/give": {"colleague": teacher.id},
        f"{launched.home}/teachers/invite": {"name": "Me again"},
        "/teacher/account/invitations": {"name": "Me again"},
    }.items():
        assert (await launched.post(address, data=form)).status_code == 422
    for table in teachings, lesson_drafts:
        assert school.rows(select(table).filter_by(teacher_id=teacher.id)) == []
    assert school.rows(select(stored_invitations)) == []


async def test_an_invitation_gives_no_course_and_finds_no_instructor_by_another_name(
    school, learner, instructor
):
    await learner("ada", course="8C")
    launched = await instructor()
    await launched.post("/teacher/account/name", data={"name": "Mr Lee"})
    write, now = school.database.write, school.tutor.clock()
    first = await write(invitations.invite_first, now)
    lee = await write(invitations.accept, first, "Mr Lee", "hash", now)
    assert sorted(school.rows(select(teachers.c.name))) == [("Mr Lee",), ("Mr Lee (school)",)]
    assert school.rows(select(teachings).filter_by(teacher_id=lee)) == []
