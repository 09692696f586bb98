"""A teacher's own account: their name and password, their colleagues, and their own chat."""

import hmac
import secrets
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from bot.channels.web.dependencies import TheSettings, TheTutor
from bot.system.addresses import invitation_link, telegram_link
from bot.teacher import passwords
from bot.teacher.access import (
    SESSION,
    SessionCookie,
    SignedIn,
    Typed,
    TypedId,
    done,
    own_class,
    teacher_page,
)
from bot.teacher.sign_in import check_password, make_familiar
from bot.web.pages import HttpError
from bot.web.security import chat_cookie, digest
from data.school.accounts import devices
from data.school.teachers import accounts, closing, invitations, sessions
from data.school.validation import Invalid

router = APIRouter(prefix="/teacher")

_HERE = "/teacher/account"


@router.get("/account")
async def show_account(request: Request, tutor: TheTutor, teacher: SignedIn) -> Response:
    return await _account_page(request, tutor, teacher)


@router.post("/account/name")
async def rename(
    request: Request, tutor: TheTutor, teacher: SignedIn, name: Typed = ""
) -> Response:
    try:
        name = await tutor.database.write(accounts.rename, teacher.id, name)
    except Invalid as error:
        return await _account_page(request, tutor, teacher, str(error))
    return done(_HERE, f"From now on, sign in as {name}.")


@router.post("/account/close")
async def close(
    request: Request, tutor: TheTutor, teacher: SignedIn, successor: TypedId, current: Typed = ""
) -> Response:
    try:
        await _confirm(request, tutor, teacher, current)
        await tutor.database.write(closing.close_account, teacher.id, successor)
    except Invalid as error:
        return await _account_page(request, tutor, teacher, str(error))
    return done("/teacher/sign-in")


@router.post("/account/password")
async def change_password(
    request: Request,
    tutor: TheTutor,
    teacher: SignedIn,
    cookie: SessionCookie,
    current: Typed = "",
    password: Typed = "",
) -> Response:
    try:
        await _confirm(request, tutor, teacher, current)
        hash = await passwords.hash_new(password, teacher.name)
    except Invalid as error:
        return await _account_page(request, tutor, teacher, str(error))
    await tutor.database.write(accounts.set_password, teacher.id, hash, cookie.read(request) or "")
    response = done(_HERE, "Your password is changed, and every other browser is signed out.")
    make_familiar(request, response, cookie, hash)
    return response


@router.post("/account/invitations")
async def invite(
    request: Request, tutor: TheTutor, teacher: SignedIn, name: Typed = ""
) -> Response:
    try:
        return await invite_colleague(request, tutor, teacher, name)
    except Invalid as error:
        return await _account_page(request, tutor, teacher, str(error), colleague=name)


@router.get("/account/invitation")
async def show_invitation_link(
    request: Request, tutor: TheTutor, teacher: SignedIn, seed: str = ""
) -> Response:
    secret = _invitation_secret(request, seed)
    invitation = await tutor.database.read(invitations.look_up, secret, tutor.clock())
    if invitation and invitation.class_id:
        await own_class(request, tutor, teacher, invitation.class_id)
    link = invitation_link(tutor.site, secret)
    return await teacher_page(request, "invited.html", invitation=invitation, link=link)


@router.post("/account/invitations/withdraw")
async def withdraw(tutor: TheTutor, teacher: SignedIn, invitation: Typed = "") -> Response:
    await tutor.database.write(invitations.withdraw, teacher.id, invitation)
    return done(_HERE, "That invitation no longer works.")


@router.post("/account/telegram")
async def replace_telegram_link(tutor: TheTutor, teacher: SignedIn) -> Response:
    chat = await tutor.database.write(accounts.own_chat, teacher, tutor.clock())
    await tutor.database.write(devices.replace_personal_code, chat.id)
    return done(_HERE, "Telegram is unlinked, and the old link no longer works.")


@router.post("/try")
async def try_as_a_student(
    request: Request,
    tutor: TheTutor,
    settings: TheSettings,
    teacher: SignedIn,
    cookie: SessionCookie,
    lesson: Typed = "",
) -> Response:
    secret, now = secrets.token_hex(32), tutor.clock()
    chat = await tutor.database.write(accounts.own_chat, teacher, now)
    session = cookie.read(request) or ""
    await tutor.database.write(sessions.attach_chat, session, chat.id, digest(secret), now)
    response = done(f"/?{urlencode({'lesson': lesson[:100]})}" if lesson else "/")
    chat_cookie(settings, for_teacher=True).give(request, response, secret)
    return response


@router.post("/sign-out")
async def sign_out(request: Request, tutor: TheTutor, cookie: SessionCookie) -> Response:
    await tutor.database.write(sessions.end_session, cookie.read(request) or "")
    response = done("/teacher/sign-in")
    response.delete_cookie(cookie.name)
    return response


async def invite_colleague(
    request: Request, tutor: TheTutor, teacher: SignedIn, name: str, class_id: int | None = None
) -> Response:
    """Make an invitation, and go on to the page that shows its link."""
    seed = secrets.token_hex(16)
    secret = _invitation_secret(request, seed)
    await tutor.database.write(
        invitations.invite_colleague, teacher.id, name, tutor.clock(), class_id, secret
    )
    return done(f"{_HERE}/invitation?seed={seed}")


def _invitation_secret(request: Request, seed: str) -> str:
    """Made again from the sign-in's cookie, so neither the database nor the history holds it."""
    return hmac.new(request.cookies[SESSION].encode(), seed.encode(), "sha256").hexdigest()[:32]


async def _confirm(request: Request, tutor: TheTutor, teacher: SignedIn, password: str) -> None:
    try:
        await check_password(request, tutor, teacher.name, password)
    except HttpError as refusal:
        is_wrong = refusal.status == 403
        raise Invalid(
            "That is not your present password." if is_wrong else refusal.reason
        ) from None


async def _account_page(
    request: Request, tutor: TheTutor, teacher: SignedIn, problem: str = "", colleague: str = ""
) -> Response:
    database, now = tutor.database, tutor.clock()
    telegram = None
    if tutor.site.telegram:
        chat = await database.write(accounts.own_chat, teacher, now)
        linked = await database.read(devices.devices_of, chat.id)
        telegram = {
            "code": chat.code,
            "link": telegram_link(tutor.site, chat.code),
            "is_linked": any(device.channel == "telegram" for device in linked),
        }
    return await teacher_page(
        request,
        "account.html",
        422 if problem else 200,
        problem=problem,
        colleague=colleague,
        invitations=await database.read(invitations.open_invitations, teacher.id, now),
        telegram=telegram,
        colleagues=[
            other for other in await database.read(accounts.all_teachers) if other != teacher
        ],
    )
