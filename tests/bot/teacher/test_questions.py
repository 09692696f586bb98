"""What the tutor could not answer, and the teacher's own answers."""

import lxml.html
import pytest
from playwright.async_api import expect
from sqlalchemy import select

from data.school.privacy.correcting import REMOVED, rewrite
from data.school.privacy.erasing import erase_student
from data.school.questions import answers, asked
from data.school.teachers.closing import close_account
from data.school.validation import Invalid
from data.storage.tables.chat import messages
from data.storage.tables.questions import teacher_answers
from tests.browser import PHONE, accessibility_faults
from tests.school import Pupil
from tests.state_machine.browser import select as texts

VOLCANO = "why do volcanoes erupt?"
TRIP = "when is the zoo trip?"
PRIVATE = "why does grandma knit quokka jumpers?"
ANSWER = {"question": "What makes lava come out?", "text": "Gas pushes it up.", "send": "on"}


class Questions:
    """The page of one class, as one teacher uses it."""

    def __init__(self, school, teacher, school_class):
        self.client, self.here = school.client(teacher), f"/teacher/classes/{school_class.id}"

    async def open(self, address="/questions"):
        return lxml.html.fromstring((await self.client.get(self.here + address)).text)

    async def groups(self):
        cards = (await self.open()).cssselect("form.alike")
        return [texts(card, ".wording label") for card in cards]

    async def ticks(self, *wordings):
        labels = (await self.open()).cssselect(".wording label")
        return [label[0].get("value") for label in labels if label.text_content() in wordings]

    async def post(self, address, **form):
        return await self.client.post(self.here + address, data=form)

    async def answer(self, *wordings, **changes):
        form = ANSWER | changes
        return await self.post("/questions/answer", ticked=await self.ticks(*wordings), **form)

    async def own_answer(self):
        [link] = (await self.open()).cssselect("#answers a")
        return link.get("href").removeprefix(self.here)


@pytest.fixture
def questions(school, teacher, school_class):
    return Questions(school, teacher, school_class)


def notes(school, pupil):
    query = select(messages.c.text).filter_by(student_id=pupil.id, role="teacher")
    return [text for (text,) in school.rows(query)]


async def is_answered(pupil, text):
    return ANSWER["text"] in (await pupil.say(text)).text


async def test_questions_are_listed_commonest_first_with_who_asked_and_where(
    school, pupils, questions
):
    ada, ben, zoe = pupils
    await ada.say("/lesson leaves", VOLCANO)
    await ben.say("Why does a volcano erupt")
    await zoe.say(TRIP, TRIP, TRIP)
    assert await questions.groups() == [["Why does a volcano erupt", VOLCANO], [TRIP]]
    first = texts(await questions.open(), "form.alike")[0]
    assert "Asked by 2 students" in first
    assert "Ada ·" in first
    assert school.tutor.lessons["leaves"].title in first
    assert "Questions 5" in texts(await questions.open("/students"), ".tabs a")


async def test_the_model_groups_and_matches_by_meaning(school, pupils, questions, meanings):
    school.tutor.meanings = meanings
    ada, ben, zoe = pupils
    await ada.say(VOLCANO, TRIP)
    await ben.say("what causes a volcanic eruption?")
    assert await questions.groups() == [["what causes a volcanic eruption?", VOLCANO], [TRIP]]
    await questions.answer(VOLCANO, "what causes a volcanic eruption?")
    assert await is_answered(zoe, "how come volcanos erupt")
    assert not await is_answered(zoe, "why do cats purr?")


async def test_an_answer_is_given_in_the_teachers_classes_and_no_others(
    school, teacher, pupils, questions
):
    stranger = school.add_teacher("Mr Stone")
    strangers_class = school.add_class(stranger, "9C")
    own = await school.join(school.add_class(teacher, "8A"), "Cy")
    other, guest = await school.join(strangers_class, "Di"), Pupil(school.tutor)
    for pupil in pupils[0], own, other, guest:
        await pupil.say("hi", VOLCANO)
    await own.say(TRIP)
    assert texts(await questions.open(), ".wording .person") == ["Ada", "Cy"]

    assert "sent to 2 students" in (await questions.answer(VOLCANO)).text
    assert await questions.groups() == []
    for pupil in pupils[1], own:
        assert "Ms Okafor says" in (await pupil.say(VOLCANO)).text
    assert not await is_answered(other, VOLCANO)
    assert not await is_answered(guest, VOLCANO)
    assert await Questions(school, stranger, strangers_class).groups() == [[VOLCANO]]


async def test_a_classmate_sees_only_the_teachers_words(pupils, questions):
    await pupils[0].say(PRIVATE)
    await questions.answer(PRIVATE)
    assert await is_answered(pupils[1], PRIVATE)
    replies = [await pupils[1].say(text) for text in (PRIVATE, "why does grandma knit?", "knit?")]
    assert ANSWER["question"] in replies[0].text
    assert "quokka" not in str(replies)


async def test_each_asker_is_sent_the_answer_once(school, pupils, questions):
    ada, ben, zoe = pupils
    await ada.say(VOLCANO, VOLCANO)
    ticked = await questions.ticks(VOLCANO)
    await questions.answer(VOLCANO, send="")
    assert notes(school, ada) == []
    for _ in range(2):
        await questions.post(await questions.own_answer(), **ANSWER)
    late = await questions.post("/questions/answer", ticked=ticked, question="Eh?", text="My draft")
    assert (late.status_code, "My draft" in late.text) == (422, True)

    for pupil in ada, ben:
        await pupil.say(PRIVATE)
    ((id,),) = school.rows(select(teacher_answers.c.id))
    ticked = await questions.ticks(PRIVATE)
    await questions.post("/questions/reuse", ticked=ticked, answer=id, send="on")
    note = "Ms Okafor says, about “What makes lava come out?”:\n\nGas pushes it up."
    assert [notes(school, pupil) for pupil in (ada, ben, zoe)] == [[note], [note], []]


async def test_editing_leaving_out_removing_and_dismissing(pupils, questions):
    ada, ben, _zoe = pupils
    await ada.say(VOLCANO, PRIVATE)
    listed, kept = await questions.ticks(VOLCANO, PRIVATE), await questions.ticks(VOLCANO)
    await questions.answer(VOLCANO, PRIVATE)
    address = await questions.own_answer()
    await questions.post(address, listed=listed, ticked=kept, question="Lava?", text="<b>**Hot**")
    assert "“Lava?”:\n\n<b>**Hot**" in (await ben.say(VOLCANO)).text
    assert "Hot" not in (await ben.say(PRIVATE)).text
    assert await questions.groups() == [[PRIVATE]]

    await questions.post("/questions/dismiss", ticked=await questions.ticks(PRIVATE))
    await questions.post(f"{address}/remove")
    assert await questions.groups() == [[VOLCANO]]
    assert "Hot" not in (await ben.say(VOLCANO)).text


@pytest.mark.parametrize("change", ["erase", "correct", "remove", "move"])
async def test_a_students_words_stop_being_a_phrasing(school, teacher, pupils, questions, change):
    ada, ben, _zoe = pupils
    await ada.say(PRIVATE)
    [id] = await questions.ticks(PRIVATE)
    await questions.answer(PRIVATE)
    assert await is_answered(ben, PRIVATE)
    if change == "move":
        school.move(ada.id, school.add_class(school.add_teacher("Mr Stone"), "9C"))
    elif change == "erase":
        await school.database.write(erase_student, ada.id, school.tutor.clock())
    else:
        text = REMOVED if change == "remove" else TRIP
        await school.database.write(
            rewrite, ada.id, int(id), text, school.tutor.clock(), teacher.id
        )
    assert texts(await questions.open(await questions.own_answer()), ".wording") == []
    assert not await is_answered(ben, PRIVATE)
    assert await is_answered(ben, ANSWER["question"])


async def test_a_removed_message_stops_waiting(school, teacher, pupils, questions):
    await pupils[0].say(PRIVATE)
    [id], now = await questions.ticks(PRIVATE), school.tutor.clock()
    await school.database.write(rewrite, pupils[0].id, int(id), REMOVED, now, teacher.id)
    assert await questions.groups() == []


async def test_a_danger_or_a_concern_is_never_listed(school, pupils, questions):
    await pupils[0].say("why do i want to kill myself?")
    await pupils[1].say("why do i have no friends?")
    taken_as = {taken for (taken,) in school.rows(select(messages.c.taken_as))}
    assert taken_as >= {"danger", "concern"}
    assert await questions.groups() == []


async def test_a_co_teacher_reads_an_answer_and_a_successor_takes_it_over(
    school, teacher, school_class, pupils, questions
):
    await pupils[0].say(VOLCANO)
    await questions.answer(VOLCANO)
    colleague, address = school.add_teacher("Mr Hale"), await questions.own_answer()
    await questions.post("/teachers", colleague=colleague.id)
    theirs = Questions(school, colleague, school_class)
    assert "Ms Okafor says: Gas" in texts(await theirs.open(), "#answers")[0]
    assert (await theirs.post(f"{address}/remove")).status_code == 404

    with pytest.raises(Invalid, match="take over 1 answer"):
        await school.database.write(close_account, teacher.id, None)
    await school.database.write(close_account, teacher.id, colleague.id)
    assert "Mr Hale says" in (await pupils[1].say(VOLCANO)).text
    assert await theirs.own_answer() == address


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"question": " "}, "Type the question."),
        ({"question": "x" * 101}, "up to 100 characters"),
        ({"question": "the TRIP"}, "You already have an answer"),
        ({"text": "\n"}, "Type your answer."),
        ({"text": "x" * 801}, "an answer can have 800"),
    ],
)
async def test_a_refused_answer_is_kept_in_its_form(school, pupils, questions, change, problem):
    await pupils[0].say(VOLCANO, TRIP)
    await questions.answer(TRIP, question="The trip?")
    response = await questions.answer(VOLCANO, **change)
    assert (response.status_code, problem in response.text) == (422, True)
    form = lxml.html.fromstring(response.text).cssselect("form.alike")[0]
    assert {name: form.fields[name] for name in ("question", "text")} == {
        name: (ANSWER | change)[name] for name in ("question", "text")
    }
    assert len(school.rows(select(teacher_answers))) == 1


async def test_the_limits_are_stated(school, teacher, school_class, pupils, questions):
    row = {"student_id": pupils[0].id, "role": "student", "taken_as": "unanswered"}
    with school.database.writing() as connection:
        for number in range(answers.MOST_ANSWERS):
            answers.add_answer(connection, teacher.id, f"Question {number}", "Yes.")
        many = [row | {"text": VOLCANO, "at": school.tutor.clock()}] * (asked.MOST_LISTED + 1)
        connection.execute(messages.insert(), many)
    response = await questions.answer(VOLCANO)
    assert "You can have 100 answers" in response.text
    assert "the newest 500 of 501" in response.text
    await questions.post("/questions/dismiss", ticked=await questions.ticks(VOLCANO))
    assert "Questions 1" in texts(await questions.open(), ".tabs a")


async def test_answering_on_a_phone_with_one_message_left_out(
    school, teacher, school_class, pupils, open_page
):
    await pupils[0].say(VOLCANO)
    await pupils[1].say("Why does a volcano erupt")
    page = await open_page(teacher, PHONE)
    await page.goto(f"/teacher/classes/{school_class.id}")
    await page.get_by_role("link", name="Questions 2").click()
    await page.get_by_label("Why does a volcano erupt").uncheck()
    await page.get_by_text("Answer", exact=True).click()
    assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert await accessibility_faults(page) == []
    await page.get_by_label("The question").fill(ANSWER["question"])
    await page.get_by_label("Your answer").fill(ANSWER["text"])
    await page.get_by_role("button", name="Save answer").click()
    await expect(page.get_by_text("sent to 1 student.")).to_be_visible()
    assert [len(notes(school, pupil)) for pupil in pupils] == [1, 0, 0]
    await page.get_by_role("button", name="Dismiss").click()
    await expect(page.get_by_text("No questions are waiting")).to_be_visible()
