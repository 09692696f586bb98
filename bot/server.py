"""The server process: the web chat and, when a token is set, Telegram, on one event loop."""

import asyncio
import errno
import gc
import signal
import socket
from contextlib import AsyncExitStack, closing

import uvicorn

from bot.errors import UserError
from bot.housekeeping import keep_house
from bot.pictures.gallery import Gallery
from bot.reminders.service import send_reminders
from bot.settings import Settings
from bot.tutor import Tutor
from bot.web.app import create_app

_GRACE = 3  # seconds for the requests in hand to finish, once told to stop
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # browsers cannot open "every address"


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise UserError(f"Cannot use --port {port}: ports run from 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family)[0][4]
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                problem = f"Port {port} is already in use. Choose another with --port."
            case errno.EACCES:
                problem = f"This user may not open port {port}. Choose one above 1023 with --port."
            case _:
                problem = f"Cannot use --host {host!r}: it is not an address of this computer."
        raise UserError(problem) from error


def run(tutor: Tutor, settings: Settings, listener: socket.socket) -> None:
    """Serve until SIGTERM or Ctrl-C, then finish the turns in hand."""
    with closing(Gallery(tutor.database)) as gallery:
        config = uvicorn.Config(
            create_app(tutor, gallery, settings),
            access_log=False,
            log_config=None,
            server_header=False,
            timeout_graceful_shutdown=_GRACE,
        )
        server = uvicorn.Server(config)

        async def serve() -> None:
            async with AsyncExitStack() as channels:
                if settings.telegram_token:
                    from bot.telegram.channel import telegram_channel

                    await channels.enter_async_context(telegram_channel(tutor, gallery, settings))
                # uvicorn raises the signal again when it has stopped. With the usual handlers,
                # that would end the process before the other channels had closed.
                for stop in (signal.SIGINT, signal.SIGTERM):
                    signal.signal(stop, server.handle_exit)
                for chore in (keep_house, send_reminders):
                    channels.callback(asyncio.create_task(chore(tutor, settings)).cancel)
                # What is loaded by now stays for good, so the collector need not keep visiting it.
                gc.freeze()
                gc.set_threshold(20_000)
                print(f"labeltutor is running at {_url(listener)} (Ctrl-C stops it)", flush=True)
                await server.serve([listener])

        with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
            runner.run(serve())


def _url(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    host = _LOOPBACK_FOR.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
