"""A `Reply` as Telegram messages. Styles are entities, so no text is ever read as markup."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.channels.telegram.api import Json
from dialogue.turn.replies import Button, Reply

# In UTF-16 units, which is how Telegram measures.
_MAX_TEXT = 4096
_MAX_CAPTION = 1024
_MAX_NOTICE = 200

# What a narrow phone shows of a row without clipping a label.
_ROW_CHARACTERS = 30
_ROW_BUTTONS = 4
_SHORT_ANSWER = 12


@dataclass(frozen=True, slots=True)
class _Styled:
    text: str
    styles: Sequence[tuple[str, int, int]]  # the kind, start and end of each stretch

    def entities(self, start: int, end: int) -> list[Json]:
        inside = [(kind, max(a, start), min(b, end)) for kind, a, b in self.styles]
        return [
            {"type": kind, "offset": _units(self.text[start:a]), "length": _units(self.text[a:b])}
            for kind, a, b in inside
            if a < b
        ]


def as_texts(reply: Reply) -> list[Json]:
    """The parameters of `sendMessage`: of one, unless the text is too long for it."""
    styled = _styled(reply)
    messages: list[Json] = [
        {
            "text": styled.text[start:end],
            "entities": styled.entities(start, end) or None,
            "link_preview_options": {"is_disabled": True},
        }
        for start, end in _pieces(styled.text)
    ]
    messages[-1]["reply_markup"] = _keyboard(reply.buttons)
    return messages


def as_caption(reply: Reply) -> Json | None:
    """The parameters that carry the whole reply, if it fits under a photo or a document."""
    styled = _styled(reply)
    if _units(styled.text) > _MAX_CAPTION:
        return None
    return {
        "caption": styled.text,
        "caption_entities": styled.entities(0, len(styled.text)) or None,
        "reply_markup": _keyboard(reply.buttons),
    }


def described(reply: Reply, alt: str) -> Reply:
    """The reply with words in place of its picture."""
    lead = f"[Picture: {alt}]\n\n"
    bold = tuple((start + len(lead), end + len(lead)) for start, end in reply.bold)
    return replace(reply, text=lead + reply.text, bold=bold, picture=None)


def clip_caption(text: str) -> str:
    return _clip(text, _MAX_CAPTION)


def clip_notice(text: str) -> str:
    return _clip(text, _MAX_NOTICE)


def _styled(reply: Reply) -> _Styled:
    lead = f"› {reply.tapped}\n\n" if reply.tapped else ""
    bold = [("bold", start + len(lead), end + len(lead)) for start, end in reply.bold]
    return _Styled(lead + reply.text, [("italic", 0, len(lead.rstrip())), *bold])


def _pieces(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    while (end := start + len(_clip(text[start:], _MAX_TEXT))) < len(text):
        end = text.rfind("\n", (start + end) // 2, end) + 1 or end
        yield start, end
        start = end
    yield start, end


def _keyboard(buttons: Sequence[Button]) -> Json | None:
    keys = [{"text": button.label, "callback_data": button.data} for button in buttons]
    layout = _layout(*[(len(button.label), button.minor) for button in buttons])
    return {"inline_keyboard": [[keys[place] for place in row] for row in layout]} if keys else None


@lru_cache(maxsize=1024)
def _layout(*buttons: tuple[int, bool]) -> list[list[int]]:
    """The places of each row's buttons, given each one's width and whether it is minor."""
    answers = {place: width for place, (width, minor) in enumerate(buttons) if not minor}
    others = {place: width for place, (width, minor) in enumerate(buttons) if minor}
    short = all(width <= _SHORT_ANSWER for width in answers.values())
    return (_packed(answers) if short else [[place] for place in answers]) + _packed(others)


def _packed(widths: dict[int, int]) -> list[list[int]]:
    """Rows that are as full as fits. The buttons of a row are all as wide as each other."""
    rows: list[list[int]] = []
    for place in widths:
        row = [*rows[-1], place] if rows else []
        if (
            0 < len(row) <= _ROW_BUTTONS
            and len(row) * max(widths[it] for it in row) <= _ROW_CHARACTERS
        ):
            rows[-1] = row
        else:
            rows.append([place])
    return rows


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _clip(text: str, units: int) -> str:
    return text.encode("utf-16-le")[: 2 * units].decode("utf-16-le", "ignore")
