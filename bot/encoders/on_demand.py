"""A large network that many servers never need, so it is fetched and loaded at its first use."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Lock, Thread
from typing import Generic, TypeVar

from bot.encoders.pinned_model import PinnedModel
from bot.system.errors import UserError

log = logging.getLogger(__name__)

Network = TypeVar("Network")

_RETRY_AFTER = 30  # seconds, when it could not be had
# A process that ends in the middle of native code aborts, but it waits for a worker.
_LOADER = ThreadPoolExecutor(1, "loading")


class OnDemand(Generic[Network]):
    def __init__(
        self,
        model: PinnedModel,
        folder: Path | None,
        load: Callable[[Path | None], Network],
        meanwhile: str,
    ) -> None:
        """`load` may raise `UserError`. `meanwhile` tells the log what happens without it."""
        self._model, self._folder, self._load, self._meanwhile = model, folder, load, meanwhile
        self._network: Future[Network | None] | None = None
        self._retry_at = float("inf")
        self._lock = Lock()

    @property
    def is_fetched(self) -> bool:
        return not self._model.missing(self._folder)

    def prepare(self) -> Future[Network | None]:
        """Begin to fetch and load the network, unless that has been done."""
        with self._lock:
            if self._network is None or time.monotonic() > self._retry_at:
                self._network, self._retry_at = Future(), float("inf")
                self._network.set_running_or_notify_cancel()  # so that no waiter can cancel it
                # A download must not keep the process from stopping.
                Thread(target=self._get, args=[self._network], daemon=True).start()
            return self._network

    def within(self, seconds: float | None) -> Network | None:
        """Return the network, or None if it cannot be had in that time."""
        try:
            return self.prepare().result(seconds)
        except TimeoutError:
            return None

    def _get(self, loaded: Future[Network | None]) -> None:
        network = None
        try:
            self._model.fetch(self._folder)
            network = _LOADER.submit(self._load, self._folder).result()
        except UserError as error:
            log.warning("%s Until then, %s.", error, self._meanwhile)
        finally:
            if network is None:
                self._retry_at = time.monotonic() + _RETRY_AFTER
            loaded.set_result(network)
