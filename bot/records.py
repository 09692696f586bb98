"""The learning record as a document, for the channels. It is made only when it is to be sent."""

import asyncio
from collections.abc import Mapping

from bot.pictures.gallery import Gallery
from data.exports.record import LearningRecord
from dialogue.messages import Picture


async def record_document(record: LearningRecord, gallery: Gallery) -> bytes:
    pngs = {picture: await gallery.png(picture) for picture in record.pictures}
    return await asyncio.to_thread(_as_docx, record, pngs)


def _as_docx(record: LearningRecord, pngs: Mapping[Picture, bytes]) -> bytes:
    from data.exports.document import as_docx  # large, and many servers never need it

    return as_docx([record], pngs)
