"""Every form on a teacher's page takes effect once, however often it is sent.

Neither a template nor a route has to ask for this. Each POST form is given a random token when it
is rendered, so the same token with the same fields is a repeat, which gets the first one's answer.

A route that changes something must answer with a redirect (`done`) or with JSON. Any other answer,
such as a preview or a refusal, is taken to have changed nothing, and is worked out afresh. A script
that sends one form many times gives each change a token of its own, or none.
"""

import asyncio
import base64
import hashlib
import json
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass

from cryptography.fernet import Fernet
from fastapi import Request, Response
from jinja2.ext import Extension
from markupsafe import Markup
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.channels.turn_service import Tutor
from bot.teacher.access import done, teacher_of
from bot.web.pages import HttpError, error_page, templates
from data.school.teachers import sent_forms
from data.storage.database import StorageError

TOKEN = "form-token"

_PAUSE = 0.05  # seconds between looks for the answer to a form that is still being dealt with
_PATIENCE = 30  # seconds, after which its server has probably stopped
_SENT_ALREADY = "That form was sent already, so nothing was done again."


class _AddTokens(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        if not (name or "").startswith("teacher/"):
            return source
        return re.sub(r'(?s)(method="post".*?)</form>', r"\1{{ form_token() }}</form>", source)


def _form_token() -> Markup:
    return Markup(f'<input type="hidden" name="{TOKEN}" value="{secrets.token_hex(16)}">')


templates.add_extension(_AddTokens)
templates.globals["form_token"] = _form_token


@dataclass(frozen=True, slots=True)
class _Submission:
    """A sent form. Its answer may hold a name or a cookie, so only a repeat can decrypt it."""

    id: str
    teacher: int | None
    cipher: Fernet

    @classmethod
    def of(cls, request: Request, body: bytes, teacher: int | None) -> "_Submission":
        # A browser chooses a new boundary each time that it sends a form with files.
        if boundary := request.headers.get("content-type", "").partition("boundary=")[2]:
            body = body.replace(boundary.encode(), b"")
        sender = f"{teacher} {request.url.path}?{request.url.query} ".encode()
        key = hashlib.sha256(sender + body).digest()
        return cls(hashlib.sha256(key).hexdigest(), teacher, Fernet(base64.urlsafe_b64encode(key)))

    def seal(self, answer: Response) -> str:
        parts = [answer.status_code, answer.headers.items(), bytes(answer.body).decode()]
        return self.cipher.encrypt(json.dumps(parts).encode()).decode()

    def unseal(self, sealed: str) -> Response:
        status, headers, body = json.loads(self.cipher.decrypt(sealed))
        answer = Response(body, status)
        answer.raw_headers = [(name.encode(), value.encode("latin-1")) for name, value in headers]
        return answer


@dataclass(frozen=True, slots=True)
class FormsOnce:
    app: ASGIApp
    tutor: Tutor

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not scope["path"].startswith("/teacher/"):
            await self.app(scope, receive, send)
            return
        request = Request(scope, receive)
        try:
            body = await request.body()
        except ClientDisconnect:
            return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        submission = await _submission(request, body)
        if submission is None:
            await self.app(scope, receive_again, send)
        elif earlier := await self._claim(request, submission):
            await earlier(scope, receive, send)
        else:
            await self._answer(submission, scope, receive_again, send)

    async def _claim(self, request: Request, submission: _Submission) -> Response | None:
        """The answer to a repeat, or None if the form is ours to deal with."""
        database, id, teacher = self.tutor.database, submission.id, submission.teacher
        for _ in range(round(_PATIENCE / _PAUSE)):
            earlier = await database.write(sent_forms.claim, id, teacher, self.tutor.clock())
            if earlier is None:
                return None
            if earlier.answer == sent_forms.FORGOTTEN:
                return _without_an_answer(request, _SENT_ALREADY)
            if earlier.answer:
                answer = submission.unseal(earlier.answer)
                # What the first answer said may no longer be true.
                if earlier.is_overtaken and "location" in answer.headers:
                    return done(answer.headers["location"], _SENT_ALREADY)
                return answer
            await asyncio.sleep(_PAUSE)
        return _without_an_answer(request, f"{_SENT_ALREADY} Check what was saved.")

    async def _answer(
        self, submission: _Submission, scope: Scope, receive: Receive, send: Send
    ) -> None:
        """Run the route, and settle the claim before the browser hears anything."""
        answer, is_settled = Response(), False

        async def settle(sealed: str | None) -> None:
            nonlocal is_settled
            is_settled = True
            with suppress(StorageError):  # the route's own answer is still the true one
                await self.tutor.database.write(sent_forms.settle, submission.id, sealed)

        async def hold(message: Message) -> None:
            if is_settled:
                await send(message)
            elif message["type"] != "http.response.start":
                answer.body = bytes(answer.body) + message.get("body", b"")
                if not message.get("more_body"):
                    await settle(submission.seal(answer))
                    await answer(scope, receive, send)
            elif _tells_of_a_change(message):
                answer.status_code, answer.raw_headers = message["status"], message["headers"]
            else:
                await settle(None)
                await send(message)

        try:
            await self.app(scope, receive, hold)
        except Exception:
            if not is_settled:
                await settle(None)
            raise


async def _submission(request: Request, body: bytes) -> _Submission | None:
    """Return the submission, or None for a sign-in, or a form with no token or no teacher."""
    if TOKEN.encode() not in body or request.url.path == "/teacher/sign-in":
        return None
    if request.url.path.startswith("/teacher/welcome/"):
        return _Submission.of(request, body, None)
    teacher = await teacher_of(request)
    return _Submission.of(request, body, teacher.id) if teacher else None


def _without_an_answer(request: Request, notice: str) -> Response:
    if "application/json" in request.headers.get("accept", ""):
        return error_page(request, HttpError(409, notice))
    return done("/teacher", notice)


def _tells_of_a_change(start: Message) -> bool:
    is_json = Headers(raw=start["headers"]).get("content-type") == "application/json"
    is_download = "content-disposition" in Headers(raw=start["headers"])
    return bool(start["status"] == 303 or (start["status"] == 200 and is_json and not is_download))
