"""A Telegram message as an input."""

import re

from bot.channels.telegram.api import Json
from dialogue.language.sentences import N_
from dialogue.turn.replies import Attachment, Edit, Text

# An animation is also a document, and a venue a location, so the order matters.
_ATTACHMENTS = {
    "animation": N_("GIF"),
    "photo": N_("photo"),
    "sticker": N_("sticker"),
    "voice": N_("voice message"),
    "video_note": N_("video message"),
    "video": N_("video"),
    "audio": N_("sound file"),
    "document": N_("file"),
    "venue": N_("place"),
    "location": N_("location"),
    "contact": N_("contact"),
    "poll": N_("poll"),
    "dice": N_("dice roll"),
    "story": N_("story"),
    "game": N_("game"),
    "checklist": N_("checklist"),
}
# Telegram's own remarks on a private chat, which the student did not send.
_REMARKS = {
    "pinned_message",
    "message_auto_delete_timer_changed",
    "chat_background_set",
    "write_access_allowed",
}
_ADDRESSED = re.compile(r"\A(/\w+)@(\w+)")


def read_message(message: Json) -> Text | Attachment | None:
    if text := _words(message, "text"):
        return Text(_ADDRESSED.sub(r"\1", text), sent_at(message))
    if "text" in message or _REMARKS & message.keys():
        return None
    kind = next((words for key, words in _ATTACHMENTS.items() if key in message), "file")
    return Attachment(kind, _words(message, "caption"))


def read_edit(message: Json) -> Edit | None:
    """The edit, or None if it has no words, as when a live location moves."""
    text = _words(message, "text") or _words(message, "caption")
    return Edit(text) if text else None


def sent_at(message: Json) -> float | None:
    """Seconds since the epoch, when it was written or last edited."""
    date = message.get("edit_date", message.get("date"))
    return float(date) if isinstance(date, int) and 0 < date < 2**53 else None


def is_command_for(username: str, message: Json) -> bool:
    text = _words(message, "text")
    addressed = _ADDRESSED.match(text)
    return addressed[2].lower() == username.lower() if addressed else text.startswith("/")


def _words(message: Json, field: str) -> str:
    return text if isinstance(text := message.get(field), str) else ""
