"""Erasing what has been kept long enough."""

from bot.settings import Settings
from bot.tutor import Tutor


async def keep_house(tutor: Tutor, settings: Settings) -> None: ...
