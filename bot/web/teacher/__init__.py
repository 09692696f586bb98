"""The teacher's pages. All but those for signing in need a teacher, whether they ask or not."""

from functools import cache

from fastapi import APIRouter, BackgroundTasks, Depends

from bot.web.pages import templates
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


@cache
def _compile_templates() -> None:
    for name in templates.list_templates():
        templates.get_template(name)


async def _prepare_other_pages(afterwards: BackgroundTasks) -> None:
    """Once a teacher has their first page, so that neither start-up nor their next click waits."""
    afterwards.add_task(_compile_templates)


router = APIRouter(dependencies=[Depends(_prepare_other_pages)])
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
