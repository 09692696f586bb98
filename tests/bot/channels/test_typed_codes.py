"""A code is recognised and hidden wherever it is typed, and nothing else is taken for one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select, update

from data.storage.tables.chat import answers, messages, students
from data.storage.tables.school import alerts
from dialogue.commands.typed_codes import screen
from dialogue.school import codes
from dialogue.school.context import NoSchool, StudentInfo
from dialogue.turn.replies import Attachment, Edit
from tests.school import Pupil

CODE = "KAWE2BEE7UTA"  # which reads so like words that only a look-up can tell
STEP = "why-t3"


def stored(school):
    columns = messages.c.text, answers.c.answer, alerts.c.text
    return "\n".join(text for column in columns for (text,) in school.rows(select(column)))


@pytest.fixture
def ben(school, school_class):
    ben = school.enrol(school_class, "Ben")
    with school.database.writing() as connection:
        connection.execute(update(students).filter_by(id=ben).values(code=CODE))
    return ben


@pytest.fixture(params=["at a question", "at a written question", "asking the teacher"])
async def ada(request, school, school_class):
    ada = await school.join(school_class, "Ada")
    await ada.say("/lesson leaves", "/skip")
    if request.param == "at a written question":
        while ada.reply.progress.done < school.tutor.lessons["leaves"].position[STEP]:
            await ada.say("/skip")
    elif request.param == "asking the teacher":
        await ada.say("/teacher")
    return ada


async def test_a_code_by_itself_is_used_and_hidden(school, teacher, ada, ben):
    maths = school.add_class(teacher, "Maths")
    assert "Are you Ada?" in (await ada.say(maths.code.lower())).text
    await ada.say("/cancel", "my code is kawe 2bee 7uta.")
    await ada.tap("Switch to that one")
    assert ada.id == ben
    assert "kawe" not in stored(school).lower()
    assert maths.code not in stored(school).upper()


async def test_a_code_among_other_words_is_hidden(school, ada, ben):
    assert "I hid a code" in (await ada.say(f"because they gave me {codes.shown(CODE)} today")).text
    await ada.say(f"/teacher does {CODE.lower()} work?")
    await ada._send(Edit(CODE))
    await ada._send(Attachment("photo", f"look {CODE}"))
    assert "KAWE" not in stored(school).upper()
    assert ("does [personal code] work?",) in school.rows(select(alerts.c.text))


@pytest.mark.parametrize("typed", ["KAWE-2BEE-7UTE", "kawe 2bee 7ut", "X7KQ-9PZ0-M2RT"])
async def test_a_near_miss_is_named_and_costs_no_try(school, ada, ben, typed):
    before = school.rows(select(answers)), school.rows(select(alerts))
    assert "looks like a code" in (await ada.say(typed)).text
    assert (school.rows(select(answers)), school.rows(select(alerts))) == before
    assert typed not in stored(school)


async def test_a_personal_code_given_as_a_name_signs_in(school, school_class, ben):
    pupil = Pupil(school.tutor)
    await pupil.say(f"/start {school_class.code}")
    assert "looks like a code" in (await pupil.say("KAWE-2BEE-7UTE")).text
    assert "Welcome to 7B Science, Ben" in (await pupil.say(codes.shown(CODE))).text
    assert pupil.id == ben


async def test_a_closed_class_says_so(school, school_class, client, ben):
    ada = await school.join(school_class, "Ada")
    await client.post(f"/teacher/classes/{school_class.id}/archive")
    newcomer = Pupil(school.tutor)
    assert "7B Science is closed" in (await newcomer.say(f"/start {CODE}")).text
    assert newcomer.id != ben
    assert "7B Science is closed" in (await ada.say("/teacher hello")).text
    assert school.rows(select(alerts)) == []
    await newcomer.say(f"/start {school.student(ada.id).code}")
    assert newcomer.id == ada.id


@pytest.mark.parametrize(
    "answer",
    [
        *("3.3333333", "23456789", "3800 4500", "3800grams", "25cm 35cm", "25cm-35cm", "3cmx4cm"),
        *("relabel a2 b", "test T3 again", "A2B2 A3B3", "try 39 22 234 3875", "threshold4.5"),
        *("length2teeth6", "teeth 345 deep", "hmm 34cm", "2nd step", "maybe 45mm", "25and35"),
        *("2027-03-22", "year 7 maths", "bcs 3cm max", "about 75%", "step22 next", "4 and a half"),
    ],
)
def test_an_ordinary_answer_is_left_alone(answer):
    assert screen(NoSchool(), answer).text == answer


@given(
    code=st.text(codes.ALPHABET, min_size=12, max_size=12).filter(codes.looks_like_code),
    gap=st.sampled_from(["", " ", "-", " - ", "–", ".", "\n"]),
    case=st.sampled_from([str.upper, str.lower, str.title]),
    around=st.sampled_from(["{}", "what {} then", "“{}”", "http://x.test/?start={}", "/lab {}!"]),
)
def test_a_code_is_hidden_however_it_is_written(code, gap, case, around):
    class School(NoSchool):
        def find(self, typed):
            return StudentInfo(2, "Ben", code) if typed == code else None

    typed = case(codes.shown(code).replace("-", gap))
    assert screen(School(), around.format(typed)).text == around.format("[personal code]")
