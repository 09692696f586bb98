"""The teacher's pages. All but those for signing in need a teacher, whether they ask or not."""

from fastapi import APIRouter, Depends

from bot.web.teacher import (
    accounts,
    classes,
    exports,
    homework,
    insight,
    joining,
    lessons,
    live,
    marking,
    privacy,
    rosters,
    sign_in,
    students,
)
from bot.web.teacher.access import signed_in

router = APIRouter()
router.include_router(sign_in.router)
for pages in (
    accounts,
    classes,
    exports,
    homework,
    insight,
    joining,
    lessons,
    live,
    marking,
    privacy,
    rosters,
    students,
):
    router.include_router(pages.router, dependencies=[Depends(signed_in)])
