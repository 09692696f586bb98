"""The learning record as a document, for the channels. It is made only when it is to be sent."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from bot.pictures.cache import PictureCache
from data.exports.record import LearningRecord
from dialogue.turn.replies import Picture

_THREAD = ThreadPoolExecutor(1, "records")  # so that a whole class asking at once takes one core


async def record_document(record: LearningRecord, picture_cache: PictureCache) -> bytes:
    pngs = {picture: await picture_cache.png(picture) for picture in record.pictures}
    return await asyncio.wrap_future(_THREAD.submit(_as_docx, record, pngs))


def _as_docx(record: LearningRecord, pngs: Mapping[Picture, bytes]) -> bytes:
    from data.exports.document import as_docx  # large, and many servers never need it

    return as_docx([record], pngs)
