"""Teacher pages: marking written answers, and the class's marks sheet."""

from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from bot.channels.web.dependencies import TheTutor
from bot.teacher.access import MAX_ID, OwnClass, OwnStudent, SignedIn, done, own_class, teacher_page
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
    request: Request,
    tutor: TheTutor,
    teacher: SignedIn,
    school_class: OwnClass,
    choice: ChosenLesson,
    step: str = "",
) -> Response:
    work = await tutor.database.read(classwork, school_class.id, choice.lesson)
    questions = await tutor.database.read(questions_to_mark, work, teacher.id)
    question = _choose_question(questions, step)
    shown = {
        "choice": choice,
        "work": work,
        "questions": list(questions.values()),
        "question": question,
    }
    return await teacher_page(request, "marking.html", scale=SCALE, **shown)


@router.get("/teacher/students/{student_id}/writing")
async def writing(
    request: Request,
    tutor: TheTutor,
    teacher: SignedIn,
    student: OwnStudent,
    lesson: str = "",
    step: str = "",
    page: Annotated[int, Query(ge=1, le=MAX_ID)] = 1,
) -> Response:
    school_class = await own_class(request, tutor, teacher, student.class_id or 0)
    chosen = (await choose_lesson(tutor, school_class, lesson)).lesson
    work = await tutor.database.read(classwork, school_class.id, chosen, student.id)
    question = _choose_question(await tutor.database.read(questions_to_mark, work), step)
    parts = [
        (number, version, part)
        for written in question.answers.values()
        for number, version in enumerate(written.versions, 1)
        for part in version.parts
    ][::-1][(page - 1) * _PAGE :]
    shown = {"work": work, "step": question.step, "page": page}
    shown |= {"parts": parts[:_PAGE], "has_older": len(parts) > _PAGE}
    return await teacher_page(request, "writing.html", **shown)


@router.post("/teacher/students/{student_id}/mark")
async def mark(
    request: Request,
    tutor: TheTutor,
    teacher: SignedIn,
    student: OwnStudent,
    change: Annotated[MarkingForm, Form()],
) -> Response:
    school_class = await own_class(request, tutor, teacher, student.class_id or 0)
    choice = await choose_lesson(tutor, school_class, change.lesson)
    lesson = choice.lesson
    change.lesson = lesson.key
    if "comment" in await request.form():  # an empty box, unlike none, takes the draft away
        change.comment = typed_lines(change.comment or "")

    def save(connection: Connection) -> tuple[str, str]:
        """What was done, or else what went wrong."""
        written = _question_for(connection, student, lesson, change.step, teacher).answers[
            student.id
        ]
        try:
            return _apply(connection, written, change, teacher, tutor.clock()), ""
        except Invalid as error:  # the draft is still saved
            return "", str(error)

    notice, problem = await tutor.database.write(save)
    if "application/json" in request.headers.get("accept", ""):
        question = await tutor.database.read(_question_for, student, lesson, change.step, teacher)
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
        request.state.shown["problem"] = problem
        response = await marking(request, tutor, teacher, school_class, choice, change.step)
        response.status_code = 422
        return response
    address = f"/teacher/classes/{school_class.id}/marking?lesson={lesson.key}&step={change.step}"
    return done(address, f"{notice}.")


def _choose_question(questions: dict[str, QuestionToMark], step: str) -> QuestionToMark:
    """By default, the first with answers to mark."""
    if step and step not in questions:
        raise HttpError(404, "This lesson has no such written question.")
    return questions.get(step) or max(questions.values(), key=lambda question: question.waiting > 0)


def _question_for(
    connection: Connection, student: Student, lesson: Lesson, step: str, teacher: Teacher
) -> QuestionToMark:
    """The pile for one question, with only this student's script in it."""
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
async def sheet(
    request: Request, tutor: TheTutor, school_class: OwnClass, choice: ChosenLesson
) -> Response:
    return await _sheet(request, tutor, school_class, choice, {}, {})


@router.post("/teacher/classes/{class_id}/marking/sheet")
async def enter_marks(
    request: Request, tutor: TheTutor, school_class: OwnClass, choice: ChosenLesson
) -> Response:
    form = await request.form(max_fields=10_000)
    # Only a box that was changed counts, so a page left open undoes nobody else's marks.
    typed = {
        id: str(text)
        for id in await tutor.database.read(names_in, school_class.id)
        if (text := form.get(f"mark-{id}")) is not None and text != form.get(f"was-{id}")
    }
    percents, faults = {}, {}
    for id, text in typed.items():
        try:
            percents[id] = marks.read_hand_mark(text)
        except Invalid as error:
            faults[id] = str(error)
    if faults:
        return await _sheet(request, tutor, school_class, choice, typed, faults)
    await tutor.database.write(marks.save_hand_marks, choice.lesson, percents, tutor.clock())
    notice = f"Saved {count(len(percents), 'change')}." if percents else "Nothing was changed."
    return done(f"{request.url.path}?lesson={choice.lesson.key}", notice)


async def _sheet(
    request: Request,
    tutor: TheTutor,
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

    shown = await tutor.database.read(read) | {"choice": choice, "typed": typed, "faults": faults}
    return await teacher_page(request, "marks.html", 422 if faults else 200, **shown)
