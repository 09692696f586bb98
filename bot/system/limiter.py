"""Counting events against rate limits, in this process's memory."""

import time

from limits import RateLimitItem
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter


class Limiter:
    def __init__(self) -> None:
        self._windows = FixedWindowRateLimiter(MemoryStorage())

    def hit(self, limit: RateLimitItem, *key: str, cost: int = 1) -> bool:
        """Count an event. False if that goes past the limit."""
        if self._windows.hit(limit, *key, cost=cost):
            return True
        if (
            self._windows.get_window_stats(limit, *key).reset_time
            <= time.time() + limit.get_expiry()
        ):
            return False
        # The window was opened while the clock was ahead, and would stay shut for as long.
        self.clear(limit, *key)
        return self._windows.hit(limit, *key, cost=cost)

    def clear(self, limit: RateLimitItem, *key: str) -> None:
        self._windows.clear(limit, *key)
