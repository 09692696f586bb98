"""The meanings of messages such as "b" and "idk", which a class types again and again."""

from threading import Lock

from cachetools import LRUCache

from core.caches import on_erasure
from dialogue.language.meaning import Vectors
from dialogue.turn.replies import Input, Text

_LONGEST = 12  # characters. A longer message is seldom seen twice, and is not kept.


def needs_the_model(input: Input) -> bool:
    """Return whether it is words that are too long to be common, and no command."""
    return isinstance(input, Text) and len(input.text) > _LONGEST and input.text[0] != "/"


class CommonMeanings:
    """With one at hand, a message is checked for danger as usual, but needs no model or thread."""

    def __init__(self) -> None:
        self._known: LRUCache[tuple[str, ...], Vectors] = LRUCache(500)
        self._lock = Lock()
        on_erasure(self._clear)

    def get(self, texts: tuple[str, ...]) -> "Vectors | None":
        with self._lock:
            return self._known.get(texts)

    def offer(self, texts: tuple[str, ...], vectors: "Vectors | None") -> None:
        """Keep the vectors, if the texts are short enough to be common."""
        if vectors is not None and sum(map(len, texts)) <= _LONGEST:
            with self._lock:
                self._known[texts] = vectors

    def _clear(self) -> None:
        with self._lock:
            self._known.clear()
