"""Moving a student, and linking two entries. Each form is first answered with what it would do."""

from fastapi import APIRouter, Request, Response

from bot.channels.web.dependencies import TheTutor
from bot.teacher.access import OwnStudent, SignedIn, Typed, TypedId, done, teacher_page
from bot.teacher.students import list_of, manage_page
from data.school.students import linking, moving, unlinking
from data.school.validation import Invalid

router = APIRouter(prefix="/teacher/students/{student_id}")


@router.post("/move")
async def move(
    request: Request,
    tutor: TheTutor,
    teacher: SignedIn,
    student: OwnStudent,
    to: Typed = "",
    confirm: Typed = "",
    without_id: Typed = "",
) -> Response:
    database, problem = tutor.database, ""
    if confirm:
        try:
            target = await database.write(
                moving.move, student.id, to, tutor.clock(), teacher.id, without_id=bool(without_id)
            )
        except Invalid as error:
            problem = str(error)
        else:
            notice = f"{student.name} is now in {target.name}, with their work."
            return done(list_of(student.class_id), notice)
    try:
        plan = await database.read(moving.plan_move, student.id, to, teacher.id)
    except Invalid as error:
        return await manage_page(request, tutor, teacher, student, str(error), to=to)
    status = 422 if problem else 200
    return await teacher_page(request, "move.html", status, problem=problem, plan=plan)


@router.post("/link")
async def link(
    request: Request,
    tutor: TheTutor,
    teacher: SignedIn,
    student: OwnStudent,
    other: TypedId,
    confirm: Typed = "",
) -> Response:
    database, problem, chosen = tutor.database, "", await request.form()
    pair = student.class_id or 0, student.id, other
    if confirm:
        try:
            kept = await database.write(linking.link, *pair, tutor.clock(), teacher.id, chosen)
        except Invalid as error:
            problem = str(error)
        else:
            notice = f"Linked. All the work is now under {kept.name}, whose page can undo that."
            return done(list_of(student.class_id), notice)
    try:
        plan = await database.read(linking.plan_link, *pair)
    except Invalid as error:
        return await manage_page(request, tutor, teacher, student, str(error))
    shown = {"problem": problem, "plan": plan, "other": other, "chosen": chosen}
    return await teacher_page(request, "link.html", 422 if problem else 200, **shown)


@router.post("/unlink")
async def unlink(
    request: Request, tutor: TheTutor, teacher: SignedIn, student: OwnStudent, link: TypedId
) -> Response:
    try:
        name = await tutor.database.write(
            unlinking.unlink, student.id, link, tutor.clock(), teacher.id
        )
    except Invalid as error:
        return await manage_page(request, tutor, teacher, student, str(error))
    return done(
        list_of(student.class_id),
        f"{student.name} and {name} are two entries again. If they are two children, each could "
        "see the other’s personal code, so give both a new one.",
    )
