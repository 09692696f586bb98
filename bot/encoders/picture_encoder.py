"""Photos and drawings are encoded in a few threads, by a network that is loaded at first need."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.encoders.on_demand import OnDemand
from bot.encoders.picture_model import MODEL, ResNet
from dialogue.turn.replies import Encoding, Image
from dialogue.turn.uploads import Strokes

_WORKERS = ThreadPoolExecutor(2, "pictures")
_CONFINED = ThreadPoolExecutor(1, "large-photos")  # one may take a gigabyte to decode
_PATIENCE = 10  # seconds for which a student waits for the model
_PATIENCE_TO_LOAD = 30  # more, for a photo, if it is here and the computer is only slow
_PATIENCE_IN_A_TURN = 2  # which can go on without it


class Encoded(NamedTuple):
    image: Image
    thumbnail: bytes  # a JPEG, which only its sender may be given


class PictureEncoder(OnDemand[ResNet]):
    def __init__(self, folder: Path | None) -> None:
        super().__init__(MODEL, folder, ResNet, "photos are refused, and drawings read as pixels")

    async def network(self) -> ResNet | None:
        """Return the network, or None if it cannot be had soon."""
        return await self._soon(_PATIENCE)

    async def network_for_photos(self) -> ResNet | None:
        """Wait longer for one that is loading, as after a restart: a photo is refused without."""
        return await self.network() or await self._soon(_PATIENCE_TO_LOAD if self.is_fetched else 0)

    async def _soon(self, seconds: float) -> ResNet | None:
        try:
            return await asyncio.wait_for(asyncio.wrap_future(self.prepare()), seconds)
        except TimeoutError:
            return None

    def encode_drawings(self, inks: Sequence[bytes]) -> list[Encoding] | None:
        """Encode stored drawings in the caller's thread, or return None without the network."""
        from bot.encoders.drawings import picture_of

        network = self.within(_PATIENCE_IN_A_TURN)
        return [network.encode(picture_of(ink)) for ink in inks] if network else None


@cache
def picture_encoder(folder: Path | None) -> PictureEncoder:
    """Return the encoder that all channels share."""
    return PictureEncoder(folder)


async def encode_photo(content: bytes, network: ResNet) -> Encoded:
    """Raises `Unusable`."""
    from bot.encoders.photos import confined_copy, plain_copy, thumbnail_of

    run = asyncio.get_running_loop().run_in_executor
    plain = await run(_WORKERS, plain_copy, content)
    photo = plain or await run(_CONFINED, confined_copy, content)

    def encode() -> Encoded:
        return Encoded(Image(network.encode(photo)), thumbnail_of(photo))

    return await run(_WORKERS, encode)


async def encode_drawing(strokes: Strokes, network: ResNet | None) -> Encoded:
    """Raises `Unusable`."""

    def encode() -> Encoded:
        from bot.encoders.drawings import ink_of, picture_of, sheet_of
        from bot.encoders.photos import thumbnail_of

        ink = ink_of(sheet := sheet_of(strokes))
        encoding = network.encode(picture_of(ink)) if network else None
        return Encoded(Image(encoding, ink), thumbnail_of(sheet))

    return await asyncio.wrap_future(_WORKERS.submit(encode))
