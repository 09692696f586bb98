"""Learning records as a Word document.

Its parts are templates. Most students ask for one after each lesson, and building it with
python-docx took as much of the server's time as half of the lesson itself.
"""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from PIL import Image

from data.exports.export import Export
from data.exports.record import LearningRecord, learning_record
from data.exports.rendering import templates
from data.school.rules import Invalid
from dialogue.messages import Picture

_PARTS = {
    "[Content_Types].xml": "types.xml",
    "_rels/.rels": "package.xml",
    "word/_rels/document.xml.rels": "links.xml",
    "word/document.xml": "document.xml",
    "word/settings.xml": "settings.xml",
    "word/styles.xml": "styles.xml",
}


def write(export: Export, file: BinaryIO) -> None:
    if export.order.scope.student is None:
        raise Invalid("Learning records are exported for one student at a time.")
    records = [
        learning_record(export.connection, attempt.id)
        for folder in export.folders()
        for attempt in folder.attempt_rows
        if attempt.kind != "practice"
    ]
    if not records:
        raise Invalid("This student has no learning record, as they have not begun a lesson.")
    pictures = {picture for record in records for picture in record.pictures}
    file.write(as_docx(records, {it: export.png(it) for it in pictures}))


def as_docx(records: Sequence[LearningRecord], pngs: Mapping[Picture, bytes]) -> bytes:
    """Each record starts a page."""
    images = {
        picture: {"id": f"picture{number}", "size": Image.open(BytesIO(png)).size}
        for number, (picture, png) in enumerate(pngs.items(), 1)
    }
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as package:
        for part, name in _PARTS.items():
            template = templates.get_template(f"word/{name}")
            package.writestr(part, template.render(records=records, images=images))
        for picture, png in pngs.items():
            package.writestr(f"word/media/{images[picture]['id']}.png", png, ZIP_STORED)
    return file.getvalue()
