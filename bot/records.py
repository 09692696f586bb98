"""The learning record as a document, for the channels. It is made only when it is to be sent."""

import asyncio

from bot.pictures.gallery import Gallery
from data.exports.document import as_docx
from data.exports.record import LearningRecord


async def record_document(record: LearningRecord, gallery: Gallery) -> bytes:
    pngs = {picture: await gallery.png(picture) for picture in record.pictures}
    return await asyncio.to_thread(as_docx, [record], pngs)
