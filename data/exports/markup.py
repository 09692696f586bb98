"""A reply's words as HTML, for the chat and for exports."""

from markupsafe import Markup, escape

from dialogue.turn.replies import Reply


def marked_up(reply: Reply, start: int = 0, end: int | None = None) -> Markup:
    """Return that stretch of the text, escaped and with its bold. No tag spans a line break."""
    text, html = reply.text[:end], ""
    for first, last in sorted(reply.bold):
        if lines := text[max(first, start) : last]:
            html += str(escape(text[start:first])) + "\n".join(map(_bold, lines.split("\n")))
            start = last
    return Markup(html) + text[start:]


def _bold(line: str) -> str:
    return line and f"<strong>{escape(line)}</strong>"
