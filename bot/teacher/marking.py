"""Teacher pages: marking written answers, and the class's marks sheet."""

from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from bot.teacher.access import MAX_ID, Context, OwnClass, OwnStudent, done, own_class
from bot.teacher.classwork import ChosenLesson, LessonChoice, choose_lesson
from bot.web.pages import HttpError, templates
from data.school.classes import Teacher
from data.school.homework.status import of_class
from data.school.marking import marks
from data.school.marking.classwork import classwork
from data.school.marking.written_answers import QuestionToMark, WrittenAnswer, questions_to_mark
from data.school.names import names_in
from data.school.validation import Invalid, typed_lines
from data.storage.tables.chat import Student
from dialogue.language.wording import count
from dialogue.lessons.schema.lesson import Lesson
from dialogue.school.progress import SCALE

router = APIRouter()

_PAGE = 10  # messages of one student's writing


class MarkingForm(BaseModel):
    """One answer's form. With no `action`, it just saves the comment as a draft."""

    lesson: str = Field(min_length=1)
    step: str
    seen: int = Field(ge=0, le=MAX_ID)
    action: Literal["0", "1", "2", "3", "clear", "send", "correct", "draft"] = "draft"
    comment: str | None = None
    idea: list[str] = []
    misconception: list[str] = []


@router.get("/teacher/classes/{class_id}/marking")
async def marking(
    context: Context, school_class: OwnClass, choice: ChosenLesson, step: str = ""
) -> Response:
    work = await context.read(classwork, school_class.id, choice.lesson)
    questions = await context.read(questions_to_mark, work, context.teacher.id)
    question = _choose_question(questions, step)
    shown = {
        "choice": choice,
        "work": work,
        "questions": list(questions.values()),
        "question": question,
    }
    return await context.page("marking.html", scale=SCALE, **shown)


@router.get("/teacher/students/{student_id}/writing")
async def writing(
    context: Context,
    student: OwnStudent,
    lesson: str = "",
    step: str = "",
    page: Annotated[int, Query(ge=1, le=MAX_ID)] = 1,
) -> Response:
    school_class = await own_class(context, student.class_id or 0)
    chosen = (await choose_lesson(context, school_class, lesson)).lesson
    work = await context.read(classwork, school_class.id, chosen, student.id)
    question = _choose_question(await context.read(questions_to_mark, work), step)
    parts = [
        (number, version, part)
        for written in question.answers.values()
        for number, version in enumerate(written.versions, 1)
        for part in version.parts
    ][::-1][(page - 1) * _PAGE :]
    shown = {"work": work, "step": question.step, "page": page}
    shown |= {"parts": parts[:_PAGE], "has_older": len(parts) > _PAGE}
    return await context.page("writing.html", **shown)


@router.post("/teacher/students/{student_id}/mark")
async def mark(
    context: Context, student: OwnStudent, change: Annotated[MarkingForm, Form()]
) -> Response:
    school_class = await own_class(context, student.class_id or 0)
    choice = await choose_lesson(context, school_class, change.lesson)
    lesson = choice.lesson
    change.lesson = lesson.key
    if "comment" in await context.request.form():  # an empty box, unlike none, takes the draft away
        change.comment = typed_lines(change.comment or "")

    def save(connection: Connection) -> tuple[str, str]:
        """Return a notice of what was done, and the problem if there was one."""
        written = _question_for(connection, student, lesson, change.step, context.teacher).answers[
            student.id
        ]
        try:
            return _apply(connection, written, change, context.teacher, context.clock()), ""
        except Invalid as error:  # the draft is still saved
            return "", str(error)

    notice, problem = await context.write(save)
    if "application/json" in context.request.headers.get("accept", ""):
        question = await context.read(_question_for, student, lesson, change.step, context.teacher)
        shown = {
            "lesson": lesson,
            "question": question,
            "written": question.answers[student.id],
            "scale": SCALE,
        }
        form = templates.get_template("teacher/written_answer.html")
        html = form.render(shown, school_class=school_class)
        return JSONResponse({"html": html, "problem": problem, "notice": notice})
    if problem:
        context.request.state.shown["problem"] = problem
        return await marking(context, school_class, choice, change.step)
    address = f"/teacher/classes/{school_class.id}/marking?lesson={lesson.key}&step={change.step}"
    return done(address, f"{notice}.")


def _choose_question(questions: dict[str, QuestionToMark], step: str) -> QuestionToMark:
    """Return the question at this step, or else the first with answers to mark."""
    if step and step not in questions:
        raise HttpError(404, "This lesson has no such written question.")
    return questions.get(step) or max(questions.values(), key=lambda question: question.waiting > 0)


def _question_for(
    connection: Connection, student: Student, lesson: Lesson, step: str, teacher: Teacher
) -> QuestionToMark:
    """Return one question to mark, with only this student's answer in it."""
    work = classwork(connection, student.class_id or 0, lesson, student.id)
    question = questions_to_mark(connection, work, teacher.id).get(step)
    if question is None or student.id not in question.answers:
        raise HttpError(404, "This student has no such answer.")
    return question


def _apply(
    connection: Connection,
    written: WrittenAnswer,
    change: MarkingForm,
    teacher: Teacher,
    now: datetime,
) -> str:
    """Make the change, and return what to tell the teacher."""
    key = (connection, written.student.id, change.lesson, change.step)
    if change.comment is not None:
        marks.save_draft(*key, teacher.id, change.comment)
    if change.action.isdecimal():
        marks.save_mark(*key, points=int(change.action), seen=change.seen)
    elif change.action == "clear":
        marks.save_mark(*key, points=None)
    elif change.action == "correct":
        version = written.version_with(change.seen)
        marks.correct_reading(connection, version, change.idea, change.misconception)
    elif change.action == "send":
        version, words = written.version_with(change.seen), change.comment or ""
        is_new = marks.send_comment(
            connection, written.student.id, version, teacher.name, words, now
        )
        marks.save_draft(*key, teacher.id, "")
        if is_new:
            return "Comment sent"
        return f"{written.student.name} already has this comment, so it was not sent again"
    return "Saved"


@router.get("/teacher/classes/{class_id}/marking/sheet")
async def sheet(context: Context, school_class: OwnClass, choice: ChosenLesson) -> Response:
    return await _sheet(context, school_class, choice, {}, {})


@router.post("/teacher/classes/{class_id}/marking/sheet")
async def enter_marks(context: Context, school_class: OwnClass, choice: ChosenLesson) -> Response:
    form = await context.request.form(max_fields=10_000)
    # Only a box that was changed counts, so a page left open undoes nobody else's marks.
    typed = {
        id: str(text)
        for id in await context.read(names_in, school_class.id)
        if (text := form.get(f"mark-{id}")) is not None and text != form.get(f"was-{id}")
    }
    percents, faults = {}, {}
    for id, text in typed.items():
        try:
            percents[id] = marks.read_hand_mark(text)
        except Invalid as error:
            faults[id] = str(error)
    if faults:
        return await _sheet(context, school_class, choice, typed, faults)
    await context.write(marks.save_hand_marks, choice.lesson, percents, context.clock())
    notice = f"Saved {count(len(percents), 'change')}." if percents else "Nothing was changed."
    return done(f"{context.request.url.path}?lesson={choice.lesson.key}", notice)


async def _sheet(
    context: Context,
    school_class: OwnClass,
    choice: LessonChoice,
    typed: dict[int, str],
    faults: dict[int, str],
) -> Response:
    def read(connection: Connection) -> dict[str, object]:
        work = classwork(connection, school_class.id, choice.lesson)
        questions, homework = (
            questions_to_mark(connection, work),
            of_class(connection, school_class.id),
        )
        excused = {
            assignment.student
            for assignment in homework
            if (assignment.lesson, assignment.status) == (choice.lesson.key, "excused")
        }
        return {"work": work, "questions": list(questions.values()), "excused": excused}

    shown = await context.read(read) | {"choice": choice, "typed": typed, "faults": faults}
    return await context.page("marks.html", 422 if faults else 200, **shown)
