"""Moving a student, and linking two entries. Each form is first answered with what it would do."""

from fastapi import APIRouter, Response

from bot.teacher.access import Context, OwnStudent, Typed, TypedId, done
from bot.teacher.students import list_of, manage_page
from data.school.students import linking, moving, unlinking
from data.school.validation import Invalid

router = APIRouter(prefix="/teacher/students/{student_id}")


@router.post("/move")
async def move(
    context: Context,
    student: OwnStudent,
    to: Typed = "",
    confirm: Typed = "",
    without_id: Typed = "",
) -> Response:
    problem = ""
    if confirm:
        try:
            target = await context.write(
                moving.move,
                student.id,
                to,
                context.clock(),
                context.teacher.id,
                without_id=bool(without_id),
            )
        except Invalid as error:
            problem = str(error)
        else:
            notice = f"{student.name} is now in {target.name}, with their work."
            return done(list_of(student.class_id), notice)
    try:
        plan = await context.read(moving.plan_move, student.id, to, context.teacher.id)
    except Invalid as error:
        return await manage_page(context, student, str(error), to=to)
    return await context.page("move.html", problem=problem, plan=plan)


@router.post("/link")
async def link(
    context: Context, student: OwnStudent, other: TypedId, confirm: Typed = ""
) -> Response:
    problem, chosen = "", await context.request.form()
    pair = student.class_id or 0, student.id, other
    if confirm:
        try:
            kept = await context.write(
                linking.link, *pair, context.clock(), context.teacher.id, chosen
            )
        except Invalid as error:
            problem = str(error)
        else:
            notice = f"Linked. All the work is now under {kept.name}, whose page can undo that."
            return done(list_of(student.class_id), notice)
    try:
        plan = await context.read(linking.plan_link, *pair)
    except Invalid as error:
        return await manage_page(context, student, str(error))
    shown = {"problem": problem, "plan": plan, "other": other, "chosen": chosen}
    return await context.page("link.html", **shown)


@router.post("/unlink")
async def unlink(context: Context, student: OwnStudent, link: TypedId) -> Response:
    try:
        name = await context.write(
            unlinking.unlink, student.id, link, context.clock(), context.teacher.id
        )
    except Invalid as error:
        return await manage_page(context, student, str(error))
    return done(
        list_of(student.class_id),
        f"{student.name} and {name} are two entries again. If they are two children, each could "
        "see the other’s personal code, so give both a new one.",
    )
