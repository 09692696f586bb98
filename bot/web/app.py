"""The web application, put together."""

import logging

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.staticfiles import StaticFiles

from bot.pictures.gallery import Gallery
from bot.settings import Settings
from bot.tutor import Tutor
from bot.web.chat import chat_routes
from bot.web.pages import Refusal, error_page
from bot.web.security import HEADERS, SameOriginWrites, SecurityHeaders
from data.database import StorageError

log = logging.getLogger(__name__)

MAX_BODY = 256 * 1024  # bytes: twice the longest message, in its longest spelling in JSON


def create_app(tutor: Tutor, gallery: Gallery, settings: Settings) -> FastAPI:
    errors = (Refusal, HTTPException, RequestValidationError, StorageError, Exception)
    app = FastAPI(
        openapi_url=None,
        exception_handlers=dict.fromkeys(errors, _explain),
        middleware=[
            Middleware(SecurityHeaders),
            Middleware(SameOriginWrites, public_url=settings.public_url),
            Middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY),
        ],
    )
    app.include_router(chat_routes(tutor, gallery, settings))
    app.mount("/static", StaticFiles(packages=[("bot.web", "static")]))
    return app


async def _explain(request: Request, error: Exception) -> Response:
    headers = HEADERS  # a crash is answered outside all our middleware
    match error:
        case Refusal():
            refusal = error
        case HTTPException(status_code=404):
            refusal = Refusal(404, "There is no page at this address.")
        case HTTPException():
            refusal = Refusal(error.status_code, "The tutor cannot do that at this address.")
            headers = {**headers, **(error.headers or {})}
        case RequestValidationError():
            refusal = Refusal(422, "The tutor could not read that request.")
        case StorageError():
            log.warning("The database cannot be used: %s", error)
            refusal = Refusal(503, "The tutor cannot reach its saved work just now.")
        case _:
            refusal = Refusal(500, "Something went wrong on our side.")
    response = error_page(request, refusal)
    response.headers.update(headers)
    return response
