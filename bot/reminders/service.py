"""Sending reminders."""

from bot.settings import Settings
from bot.tutor import Tutor


async def send_reminders(tutor: Tutor, settings: Settings) -> None: ...
