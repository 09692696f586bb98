import re

import pytest
from sqlalchemy import event

from bot.demo import populate
from data.school.marking.classwork import classwork
from dialogue.turn.records import Reading
from tests.bot.teacher.marking.conftest import RIGHT, STEPS, WRONG, shortened

PAGES = ("marking", "marking/sheet", "insight", "insight/skills")


async def test_first_tries_show_each_wrong_answer_however_it_was_typed(desk):
    await desk.student("Ada")
    await desk.student("Ben", quiz=WRONG)
    await desk.student("Cy", quiz=("b", "Toothed edge", "/skip", "/skip", "COLOUR", "teeth"))
    tries = await desk.read("insight", "first-tries")
    assert "1 of 3 right ✓ Right: Toothed edge 1 ✗ Wrong: Type B 2" in tries
    assert "Type B: Ben , Cy" in tries
    assert "✗ Wrong: Type B 1 – No answer: Skipped 1" in tries
    assert "✗ Wrong: colour 2" in tries
    predictions = await desk.read("insight", "predictions")
    assert "1 of 3 came true ✓ Right: Type A 1 ✗ Wrong: Type B 1" in predictions
    assert "The result: Type A" in predictions
    assert re.search(
        "Go over again Which is a feature.*2 said “Type B”", await desk.read("insight")
    )


async def test_doing_the_lesson_again_changes_no_first_try_but_gives_newer_words(desk):
    ada = await desk.student("Ada", "First words", quiz=WRONG)
    await ada.say("/skip", "/skip", "/restart", "yes", *RIGHT, "Second words")
    assert "0% right first time" in await desk.read("insight")
    assert re.search("Second words.*1 earlier version.*First words", await desk.card(ada))


async def test_confidence_names_who_is_confident_but_wrong_and_shows_every_answer(desk):
    ada, ben, cy = [
        await desk.student(it, quiz=quiz)
        for it, quiz in (("Ada", RIGHT), ("Ben", WRONG), ("Cy", RIGHT))
    ]
    await ada.say("I can explain with my own example")
    await ben.say("I need another explanation", "I can explain with my own example")
    await cy.say("I can explain with help", "Read about <b>trees</b>")
    page = await desk.read("insight")
    assert "Confident but wrong Ben Right but unsure Cy" in page
    assert "0 of 3 I need another explanation → I can explain with my own example" in page
    assert "Read about <b>trees</b> Cy" in await desk.read("insight", "next-steps")


async def test_misconceptions_follow_corrections_and_the_newest_words(desk):
    ada, ben, cy, dev = [await desk.student(name) for name in ("Ada", "Ben", "Cy", "Dev")]
    for pupil in (ada, ben, cy, dev):
        desk.add_reading(pupil, "check", Reading(misconceptions=("test-trains",)))
    desk.add_reading(ben, "dispute")
    await desk.act(cy, "correct", misconception="perfect-proves-all")
    desk.add_reading(dev, "written", Reading())
    found = await desk.read("insight", "misconceptions")
    assert "Automatic" in found
    assert "the model.” 2 of 4 Ada , Ben . Disputed by Ben" in found
    assert "always works.” 1 of 4 Cy" in found


async def test_versions_of_a_lesson_are_read_together(desk, lessons):
    await desk.student("Ada")
    reworded = shortened(lessons["leaves"], STEPS[1:], **{"a1-label": "Name A1's label."})
    desk.school.tutor.lessons["leaves"] = reworded
    await desk.student("Ben", quiz=RIGHT[1:])
    tries = await desk.read("insight", "first-tries")
    assert re.search("2 versions.*Name A1's label.*2 of 2.*leaf itself. Earlier version", tries)
    del desk.school.tutor.lessons["leaves"]
    assert "2 of 2" in await desk.read("insight", "first-tries")


async def test_the_skills_grid_has_a_row_for_everyone(desk):
    await desk.student("Ada")
    await desk.student("Ben", quiz=WRONG)
    desk.school.enrol(desk.school_class, "Pat")
    page = await desk.read("insight/skills")
    assert "Ada ✓ secure, 3/3 Ben ! needs work, 0/3 Pat not met yet" in page


@pytest.mark.parametrize("page", PAGES)
async def test_an_empty_class_and_an_unknown_lesson(desk, page):
    assert re.search("Nobody has started|No students yet|No skills", await desk.read(page))
    assert (await desk.client.get(f"{desk.here}/{page}?lesson=nothing")).status_code == 404


async def test_whole_lessons_read_well_in_as_many_queries_for_six_as_for_one(
    school, teacher, client, lessons
):
    small, large = (school.add_class(teacher, name) for name in ("Small", "Large"))
    await populate(school.tutor, [small.id], size=1)
    await populate(school.tutor, [large.id], size=6)
    queries = []
    with school.database.reading() as connection:
        event.listen(connection.engine, "before_cursor_execute", lambda *_: queries.append(1))
        work = classwork(connection, large.id, lessons["leaves"])
    assert (
        work.as_shown("**${first.score}**, ${example.A1.length} cm, ${run.score}")
        == "4/4, 2 cm, [score]"
    )

    async def cost(school_class, page):
        queries.clear()
        response = await client.get(f"/teacher/classes/{school_class.id}/{page}")
        assert response.status_code == 200
        assert not re.search(r"\$\{|\*\*", response.text)
        return len(queries)

    for page in (f"{page}?lesson={lesson}" for page in PAGES for lesson in lessons):
        assert await cost(small, page) == await cost(large, page)
