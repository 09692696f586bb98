"""HTTP, with limits on the size and slowness of what comes before a body. uvicorn has none."""

from asyncio import TimerHandle, Transport

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD = 64 * 1024  # bytes of an address and its headers
PATIENCE = 60  # seconds for all of those to come, and then for each piece of a body


class BoundedHttp(HttpToolsProtocol):
    _buffered = 0  # bytes that the parser has taken since it last handed anything on
    _deadline: TimerHandle | None = None

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_more()

    def connection_lost(self, exc: Exception | None) -> None:
        self._expect_nothing()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._buffered += len(data)
        if self._deadline is None:
            self._expect_more()
        super().data_received(data)
        if self._buffered > MAX_HEAD and not self.transport.is_closing():
            self.send_400_response("The headers of that request are too large.")

    def on_headers_complete(self) -> None:
        self._buffered = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._buffered = 0
        self._expect_more()
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._expect_nothing()
        super().on_message_complete()

    def _expect_more(self) -> None:
        self._expect_nothing()
        self._deadline = self.loop.call_later(PATIENCE, self.transport.close)

    def _expect_nothing(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None
