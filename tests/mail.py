"""A real SMTP server on loopback, which can go down and come back."""

import asyncio
import re
from email import message_from_bytes, policy

from aiosmtpd.smtp import SMTP


class MailServer:
    """Use as `async with MailServer() as mail`, and give the bot `mail.settings`."""

    def __init__(self, **options):
        self.options = options
        self.received = []  # the recipients and the bytes of each email
        self.answers = {}  # by address, where it is not to be accepted
        self.is_down = False
        self.calls = 0

    async def __aenter__(self):
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(self._answer, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()

    @property
    def settings(self):
        return {"smtp_url": f"smtp://127.0.0.1:{self.port}", "mail_from": "tutor@school.example"}

    def inbox(self, address):
        theirs = (content for to, content in self.received if address in to)
        return [message_from_bytes(content, policy=policy.default) for content in theirs]

    def _answer(self):
        self.calls += 1
        return _HangUp() if self.is_down else SMTP(self, hostname="mail.test", **self.options)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address not in self.answers:
            envelope.rcpt_tos.append(address)
        return self.answers.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        self.received.append((envelope.rcpt_tos, envelope.content))
        return "250 OK"


class _HangUp(asyncio.Protocol):
    def connection_made(self, transport):
        transport.close()


def text_of(email):
    return email.get_body("plain").get_content()


def links_in(email):
    return re.findall(r"http\S+", text_of(email))
