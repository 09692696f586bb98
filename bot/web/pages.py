"""What all pages share: the templates, and the way to refuse a request."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from dialogue.language.wording import count
from dialogue.lessons.schema.lesson import distinct_titles
from dialogue.school import codes


def when(moment: datetime, zone: str) -> str:
    """For example "Mon 4 Jan, 09:05"."""
    local = moment.astimezone(ZoneInfo(zone))
    return f"{local:%a} {local.day} {local:%b, %H:%M}"


templates = Environment(
    loader=PackageLoader("bot.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters |= {"when": when, "counted": count, "spaced": codes.shown}
templates.filters["distinct_titles"] = distinct_titles


@dataclass
class HttpError(Exception):
    """Raise this to answer with a sentence that anyone can understand."""

    status: int
    reason: str


def page(template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    return HTMLResponse(templates.get_template(template).render(values), status)


def error_page(request: Request, refusal: HttpError) -> Response:
    """A page for a person, or the bare reason for a script."""
    if "text/html" in request.headers.get("accept", ""):
        return page("error.html", refusal.status, refusal=refusal, path=request.url.path)
    return JSONResponse({"reason": refusal.reason}, refusal.status)
