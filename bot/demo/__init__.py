"""Simulated classes, for `labeltutor demo` and the benchmarks."""

from bot.demo.classes import populate

__all__ = ["populate"]
