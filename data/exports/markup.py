"""A reply's words as HTML, for the chat and for exports."""

from itertools import pairwise

from markupsafe import Markup, escape

from dialogue.turn.replies import Reply


def marked_up(reply: Reply) -> Markup:
    """Escaped, with its bold stretches marked. No mark spans a line break."""
    edges = [0, *(edge for stretch in sorted(reply.bold) for edge in stretch), len(reply.text)]
    return Markup(
        "".join(
            _bold(reply.text[start:end]) if index % 2 else escape(reply.text[start:end])
            for index, (start, end) in enumerate(pairwise(edges))
        )
    )


def _bold(text: str) -> str:
    return "\n".join(line and f"<strong>{escape(line)}</strong>" for line in text.split("\n"))
