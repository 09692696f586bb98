"""Teacher pages: what the tutor could not answer, and the teacher's own answers."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Path, Query, Response
from sqlalchemy import Connection

from bot.teacher.access import MAX_ID, Context, OwnClass, Typed, TypedId, done
from bot.web.pages import HttpError, templates
from data.school.catalogue.on_offer import known_to_class
from data.school.questions import answers, asked
from data.school.questions.answers import TeacherAnswer
from data.school.questions.asked import AskedQuestion
from data.school.validation import Invalid
from data.storage.tables.school import SchoolClass
from dialogue.language.bank.grouping import group_alike
from dialogue.language.meaning import Meanings
from dialogue.language.wording import count, folded

router = APIRouter(prefix="/teacher/classes/{class_id}")

_PAGE = 20  # groups
_GROUPER = ThreadPoolExecutor(1, "grouper")  # one, so that open pages cannot crowd out the chat

_Ticked = Annotated[bool, Form()]
_Ids = Annotated[list[str], Form(default_factory=list)]  # of messages, several to a field


def by_wording(questions: Sequence[AskedQuestion]) -> list[list[AskedQuestion]]:
    """Return the questions, with those that were typed alike together."""
    alike = defaultdict(list)
    for question in questions:
        alike[folded(question.text).rstrip("?!. ")].append(question)
    return list(alike.values())


templates.filters["by_wording"] = by_wording
templates.globals |= {"MAX_QUESTION": answers.MAX_QUESTION, "MAX_ANSWER": answers.MAX_ANSWER}


async def _own_answer(
    context: Context, _school_class: OwnClass, answer_id: Annotated[int, Path(ge=0, le=MAX_ID)]
) -> TeacherAnswer:
    found = await context.read(answers.answer_of, context.teacher.id, answer_id)
    if found is None:
        raise HttpError(404, "You have no answer at this address.")
    return found


_OwnAnswer = Annotated[TeacherAnswer, Depends(_own_answer)]


@router.get("/questions")
async def questions_page(
    context: Context, school_class: OwnClass, page: Annotated[int, Query(ge=1)] = 1
) -> Response:
    return await _questions_page(context, school_class, page)


@router.post("/questions/answer")
async def answer_questions(
    context: Context,
    school_class: OwnClass,
    ticked: _Ids,
    question: Typed = "",
    text: Typed = "",
    send: _Ticked = False,
) -> Response:
    teacher, chosen = context.teacher.id, _ids(ticked)

    def save(connection: Connection) -> int:
        id = answers.add_answer(connection, teacher, question, text)
        answers.give_answer(connection, teacher, id, chosen)
        return id

    try:
        return await _save(context, school_class, save, send)
    except Invalid as error:
        draft = {"question": question, "text": text, "send": send, "ticked": chosen}
        return await _questions_page(context, school_class, draft=draft, problem=str(error))


@router.post("/questions/reuse")
async def reuse_answer(
    context: Context,
    school_class: OwnClass,
    ticked: _Ids,
    answer: TypedId = 0,
    send: _Ticked = False,
) -> Response:
    def save(connection: Connection) -> int:
        answers.give_answer(connection, context.teacher.id, answer, _ids(ticked))
        return answer

    try:
        return await _save(context, school_class, save, send)
    except Invalid as error:
        return await _questions_page(context, school_class, problem=str(error))


@router.post("/questions/dismiss")
async def dismiss_questions(context: Context, school_class: OwnClass, ticked: _Ids) -> Response:
    dismissed = await context.write(asked.handle, context.teacher.id, _ids(ticked), None)
    return done(_address(school_class), f"Dismissed {count(dismissed, 'message')}.")


@router.get("/answers/{answer_id}")
async def answer_page(context: Context, school_class: OwnClass, answer: _OwnAnswer) -> Response:
    return await _answer_page(context, school_class, answer)


@router.post("/answers/{answer_id}")
async def change_answer(
    context: Context,
    school_class: OwnClass,
    answer: _OwnAnswer,
    listed: _Ids,
    ticked: _Ids,
    question: Typed = "",
    text: Typed = "",
    send: _Ticked = False,
) -> Response:
    left_out = _ids(listed) - _ids(ticked)

    def save(connection: Connection) -> int:
        answers.change_answer(connection, answer, question, text, left_out)
        return answer.id

    try:
        return await _save(context, school_class, save, send)
    except Invalid as error:
        draft = {"question": question, "text": text, "send": send, "ticked": _ids(ticked)}
        return await _answer_page(context, school_class, answer, draft, str(error))


@router.post("/answers/{answer_id}/remove")
async def remove_answer(context: Context, school_class: OwnClass, answer: _OwnAnswer) -> Response:
    await context.write(answers.remove_answer, answer.id)
    return done(_address(school_class), "Removed. The tutor no longer gives that answer.")


def _address(school_class: SchoolClass) -> str:
    return f"/teacher/classes/{school_class.id}/questions"


def _ids(fields: list[str]) -> set[int]:
    return set(map(int, re.findall(r"[0-9]{1,18}", " ".join(fields))[: asked.MOST_LISTED]))


async def _save(
    context: Context, school_class: SchoolClass, save: Callable[[Connection], int], send: bool
) -> Response:
    """Run `save`, which returns an answer's id, and send that answer in the same transaction."""

    def save_and_send(connection: Connection) -> int:
        id, now = save(connection), context.clock()
        return answers.send_answer(connection, context.teacher.id, id, now) if send else 0

    sent = await context.write(save_and_send)
    saved = f"Saved, and sent to {count(sent, 'student')}." if sent else "Saved."
    return done(_address(school_class), f"{saved} The tutor now gives this answer in your classes.")


def _groups(
    questions: list[AskedQuestion], class_id: int, meanings: Meanings
) -> list[list[AskedQuestion]]:
    """Return the groups with a question from this class, those with the most students first."""
    places = group_alike([question.text for question in questions], meanings)
    groups = ([questions[place] for place in group] for group in places)
    return sorted(
        (group for group in groups if any(member.class_id == class_id for member in group)),
        key=lambda group: (len({member.student for member in group}), len(group), max(group).id),
        reverse=True,
    )


async def _questions_page(
    context: Context,
    school_class: SchoolClass,
    page: int = 1,
    draft: dict[str, object] | None = None,
    problem: str = "",
) -> Response:
    questions = await context.read(asked.waiting_questions, context.teacher.id, school_class.id)
    groups = await asyncio.wrap_future(
        _GROUPER.submit(_groups, questions, school_class.id, context.tutor.meanings)
    )
    page = min(page, max(1, -(-len(groups) // _PAGE)))
    return await context.page(
        "questions.html",
        questions=questions,
        groups=groups[(page - 1) * _PAGE : page * _PAGE],
        page=page,
        has_more=len(groups) > page * _PAGE,
        most=asked.MOST_LISTED,
        answers=await context.read(answers.answers_in, school_class.id),
        titles=await _titles(context, school_class),
        draft=draft,
        problem=problem,
    )


async def _answer_page(
    context: Context,
    school_class: SchoolClass,
    answer: TeacherAnswer,
    draft: dict[str, object] | None = None,
    problem: str = "",
) -> Response:
    return await context.page(
        "answer.html",
        answer=answer,
        questions=await context.read(asked.answered_questions, answer.teacher, answer.id),
        unsent=len(await context.read(answers.not_yet_sent, answer.teacher, answer.id)),
        titles=await _titles(context, school_class),
        draft=draft or {"question": answer.question, "text": answer.text, "send": False},
        problem=problem,
    )


async def _titles(context: Context, school_class: SchoolClass) -> dict[str, str]:
    lessons = await context.read(known_to_class, school_class.id, context.lessons)
    return {lesson.id: lesson.title for lesson in lessons.values()}
