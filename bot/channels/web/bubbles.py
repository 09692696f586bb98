"""A page of the transcript, as HTML."""

import logging
import re

from markupsafe import Markup

from bot.pictures.cache import PictureCache
from bot.web.pages import templates
from data.exports.markup import marked_up
from data.school.accounts.browsers import TranscriptPage
from dialogue.turn.replies import Reply

log = logging.getLogger(__name__)

Paragraph = list[Markup]  # its lines, with their bold stretches marked

_QUESTION = re.compile(r"<strong>[^<]*[.?!…]</strong>")  # a heading is bold too, but no sentence


async def render_bubbles(page: TranscriptPage, picture_cache: PictureCache) -> Markup:
    sizes = {}
    for line in page.lines:
        if picture := line.content.picture:
            try:
                sizes[line.id] = await picture_cache.size(picture)
            except Exception:  # its text equivalent is shown, and the lesson goes on
                log.exception("The picture of message %d could not be drawn", line.id)
    template = templates.get_template("bubbles.html")
    return Markup(template.render(page=page, sizes=sizes, around_picture=around_picture))


def around_picture(reply: Reply) -> tuple[list[Paragraph], list[Paragraph]]:
    """What goes above a picture and what below. Only a question follows it, by its buttons."""
    blocks = paragraphs(reply)
    asking = (index for index, lines in enumerate(blocks) if _QUESTION.fullmatch("\n".join(lines)))
    question = max(asking, default=len(blocks))
    return blocks[:question], blocks[question:]


def paragraphs(reply: Reply) -> list[Paragraph]:
    blocks = str(marked_up(reply)).split("\n\n")
    return [[Markup(line) for line in block.split("\n")] for block in blocks]
