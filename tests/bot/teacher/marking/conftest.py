"""A short lesson, cut from the leaf lesson, and the means to take it and mark it."""

import html
import re

import pytest
from sqlalchemy import insert, select

from data.storage.formats import READING
from data.storage.tables.chat import answers, attempts, messages
from dialogue.lessons.schema.lesson import Lesson

STEPS = ("warm-up", "a1-label", "predict-t1", "name-feature", "why-new-test")
WRITTEN = "why-new-test"
RIGHT = ("Toothed edge", "Type A", "Type A", "teeth")
WRONG = ("Type B", "Toothed edge", "Type B", "Type A", "Type B", "colour", "teeth")


def shortened(leaves, steps=STEPS, **questions):
    kept = [leaves.step(id).model_dump() for id in steps]
    for step in kept:
        step["question"] = questions.get(step["id"], step["question"])
    return Lesson.model_validate(leaves.model_dump() | {"steps": kept, "references": None})


def text_of(markup):
    return " ".join(
        html.unescape(re.sub(r"</?bdi>", "", re.sub(r"<(?!/?bdi)[^>]*>", " ", markup))).split()
    )


class Desk:
    def __init__(self, school, school_class, client):
        self.school, self.school_class, self.client = school, school_class, client
        self.here = f"/teacher/classes/{school_class.id}"

    async def student(self, name, words="New leaves are fairer", quiz=RIGHT):
        """Joins, and gets as far as the question about confidence."""
        pupil = await self.school.join(self.school_class, name)
        await pupil.say("/lesson leaves", *quiz, words)
        while "How do you feel" not in pupil.reply.text:
            await pupil.say("/skip")
        return pupil

    async def read(self, page, part=""):
        """The words of a page, or of the section or form with this id."""
        response = await self.client.get(f"{self.here}/{page}")
        assert response.status_code == 200
        pattern = rf'<(section|form)[^>]* id="{part}".*?</\1>' if part else "<main.*</main>"
        return text_of(re.search(pattern, response.text, re.DOTALL)[0])

    async def export(self, format, table="messages"):
        form = {"class": self.school_class.id, "format": format, "table": table}
        response = await self.client.post("/teacher/export", params=form, data=form)
        assert response.status_code == 200
        return response.text.removeprefix("\ufeff")

    async def card(self, pupil):
        return await self.read(f"marking?step={WRITTEN}", f"student-{pupil.id}")

    async def act(self, pupil, action, **fields):
        """Sends their answer's form, as a page that was just loaded would."""
        form = {"lesson": "leaves", "step": WRITTEN, "seen": self.newest(pupil), "action": action}
        return await self.client.post(f"/teacher/students/{pupil.id}/mark", data=form | fields)

    def newest(self, pupil):
        rows = self.school.rows(self._words(pupil))
        return rows[0].id if rows else 0

    def add_reading(self, pupil, kind, reading=None):
        """What the tutor records as it follows up their newest words."""
        [newest, *_] = self.school.rows(self._words(pupil))
        row = {name: value for name, value in newest._mapping.items() if name != "id"}
        with self.school.database.writing() as connection:
            stored = reading and READING.dump(reading)
            connection.execute(insert(answers), row | {"kind": kind, "reading": stored})

    def comments_to(self, pupil):
        theirs = (messages.c.student_id == pupil.id, messages.c.role == "teacher")
        rows = self.school.rows(select(messages.c.text).where(*theirs))
        return [row.text.partition("\n\n")[2] for row in rows]

    def _words(self, pupil):
        return (
            select(answers)
            .join(attempts)
            .where(attempts.c.student_id == pupil.id, answers.c.step == WRITTEN)
            .where(answers.c.kind.in_(["written", "addition"]), answers.c.verdict == "unmarked")
            .order_by(answers.c.id.desc())
        )


@pytest.fixture
def desk(school, school_class, client, lessons):
    school.tutor.lessons = {**lessons, "leaves": shortened(lessons["leaves"])}
    return Desk(school, school_class, client)
