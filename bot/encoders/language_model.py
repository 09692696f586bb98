"""The pretrained model that reads what students type: all-MiniLM-L6-v2, on ONNX Runtime."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]
from tokenizers import Tokenizer

from bot.encoders.pinned_model import PinnedModel
from bot.encoders.runtime import open_session
from dialogue.turn.uploads import TEXT_ENCODER

_TOKENIZER = "tokenizer.json"
_WEIGHTS = "onnx/model_quantized.onnx"
MODEL = PinnedModel(
    "reader's model",
    TEXT_ENCODER,
    "751bff37182d3f1213fa05d7196b954e230abad9",
    {
        _TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
        _WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    },
)
fetch = MODEL.fetch

_WIDTH = 384
_MOST_PIECES = 4  # of one word, so that gibberish costs little
_LONGEST_TEXT = 64  # pieces, of a text whose whole meaning is wanted


class MiniLM:
    def __init__(self, folder: Path) -> None:
        # The sums are small. More threads would spend more CPU in waiting than in working.
        threadpool_limits(1, user_api="blas")
        self._session = open_session(folder / _WEIGHTS)
        # Second, so that it reuses the memory that loading the weights has just freed.
        tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        self._start, self._end = self._tokenizer.encode("").ids

    def knows(self, word: str) -> bool:
        return len(self._pieces(word)) == 1

    def word_vector(self, word: str) -> NDArray[np.float32]:
        """Return the meaning of a word by itself, with length one."""
        return _direction(self._run(self._pieces(word)[:_MOST_PIECES])[1:-1])

    def meanings(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Return a row of length one for each text, from about its first fifty words."""
        rows = np.zeros((len(texts), _WIDTH), np.float32)
        for row, text in zip(rows, texts, strict=True):  # in a batch, each would sway the others
            row[:] = _direction(self._run(self._pieces(text[:1000])[:_LONGEST_TEXT]))
        return rows

    def _run(self, pieces: list[int]) -> NDArray[np.float32]:
        """Return a vector for the start, each piece and the end. Other threads run meanwhile."""
        ids = np.array([[self._start, *pieces, self._end]])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
        vectors: NDArray[np.float32] = self._session.run(None, inputs)[0][0]
        return vectors

    def _pieces(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids


def _direction(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return their sum with length one, or noughts if there are none."""
    total: NDArray[np.float32] = vectors.sum(axis=0)
    return total / (np.linalg.norm(total) or 1)


def load(folder: Path | None = None) -> MiniLM:
    """Raises `UserError` if the model cannot be had."""
    return MiniLM(MODEL.fetch_and_check(folder))
