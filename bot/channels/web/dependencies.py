"""The turn service, the pictures and the settings, as parameters of any route."""

from typing import Annotated

from fastapi import Depends, Request

from bot.channels.turn_service import Tutor
from bot.pictures.cache import PictureCache
from bot.system.settings import Settings


async def tutor_of(request: Request) -> Tutor:
    tutor: Tutor = request.app.state.tutor
    return tutor


async def pictures_of(request: Request) -> PictureCache:
    picture_cache: PictureCache = request.app.state.picture_cache
    return picture_cache


async def settings_of(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


TheTutor = Annotated[Tutor, Depends(tutor_of)]
ThePictures = Annotated[PictureCache, Depends(pictures_of)]
TheSettings = Annotated[Settings, Depends(settings_of)]
