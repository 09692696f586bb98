"""A strict Bot API on loopback, and students who talk to a bot through it."""

from tests.fake_telegram.api import BOT, TOKEN, FakeTelegram
from tests.fake_telegram.student import Student

__all__ = ["BOT", "TOKEN", "FakeTelegram", "Student"]
