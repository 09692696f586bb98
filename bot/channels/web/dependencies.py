"""The turn service, the pictures and the settings, as parameters of any route."""

from typing import Annotated

from fastapi import Depends, Request

from bot.channels.turn_service import Tutor
from bot.pictures.cache import Gallery
from bot.system.settings import Settings


async def tutor_of(request: Request) -> Tutor:
    tutor: Tutor = request.app.state.tutor
    return tutor


async def pictures_of(request: Request) -> Gallery:
    gallery: Gallery = request.app.state.gallery
    return gallery


async def settings_of(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


TheTutor = Annotated[Tutor, Depends(tutor_of)]
TheGallery = Annotated[Gallery, Depends(pictures_of)]
TheSettings = Annotated[Settings, Depends(settings_of)]
