"""The pretrained model that reads what students type: all-MiniLM-L6-v2, on ONNX Runtime."""

import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]
from tokenizers import Tokenizer

from bot.system.errors import UserError

NAME = "Xenova/all-MiniLM-L6-v2"
_TOKENIZER = "tokenizer.json"
_WEIGHTS = "onnx/model_quantized.onnx"
_WIDTH = 384
_MOST_PIECES = 4  # of one word, so that gibberish costs little
_LONGEST_TEXT = 64  # pieces, of a text whose whole meaning is wanted


class MiniLM:
    def __init__(self, folder: Path) -> None:
        # Unless this is set before the import, ONNX Runtime reports its use to its makers.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime  # type: ignore[import-untyped]

        # The sums are small. More threads would spend more CPU in waiting than in working.
        threadpool_limits(1, user_api="blas")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            str(folder / _WEIGHTS), options, providers=["CPUExecutionProvider"]
        )
        # Second, so that it reuses the memory that loading the weights has just freed.
        tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        self._start, self._end = self._tokenizer.encode("").ids

    def knows(self, word: str) -> bool:
        return len(self._pieces(word)) == 1

    def embed(self, words: tuple[str, ...]) -> NDArray[np.float32]:
        pieces = [self._pieces(word) for word in words]
        # The usual end marker would cost as much as a word, and the reader does as well without.
        vectors = self._run([self._start, *(piece for word in pieces for piece in word)])[1:]
        owners = np.eye(len(words), dtype=np.float32).repeat([len(word) for word in pieces], axis=1)
        summed: NDArray[np.float32] = owners @ vectors
        return summed

    def meanings(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Return a row of length one for each text, from about its first fifty words."""
        rows = np.zeros((len(texts), _WIDTH), np.float32)
        for row, text in zip(rows, texts, strict=True):  # in a batch, each would sway the others
            pieces = self._tokenizer.encode(text[:1000], add_special_tokens=False).ids
            total = self._run([self._start, *pieces[:_LONGEST_TEXT], self._end]).sum(axis=0)
            row[:] = total / np.linalg.norm(total)
        return rows

    def _run(self, pieces: list[int]) -> NDArray[np.float32]:
        """Return a vector for each piece. Other threads run meanwhile."""
        ids = np.array([pieces])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        vectors: NDArray[np.float32] = self._session.run(None, inputs)[0][0]
        return vectors

    def _pieces(self, word: str) -> list[int]:
        return self._tokenizer.encode(word, add_special_tokens=False).ids[:_MOST_PIECES]


def fetch(folder: Path | None = None) -> Path:
    """The folder that holds the model, which is downloaded if it is not there yet."""
    folder = folder or user_cache_path("labeltutor") / NAME
    for file in (_TOKENIZER, _WEIGHTS):
        if not (folder / file).is_file():
            _download(file, folder)
    return folder


def load(folder: Path | None = None) -> MiniLM:
    folder = fetch(folder)
    try:
        return MiniLM(folder)
    except Exception as error:  # ONNX Runtime's errors share no narrower class
        raise UserError(
            f"The reader's model in {folder} cannot be read. Delete {_TOKENIZER} and {_WEIGHTS} "
            f"there, and they will be fetched again. ({error})"
        ) from error


def _download(file: str, folder: Path) -> None:
    from huggingface_hub import close_session, hf_hub_download  # only the first start needs it

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # offline, it reports each try
    print(f"Fetching the reader's model, once only: {NAME}, {file}", file=sys.stderr)
    try:
        hf_hub_download(NAME, file, local_dir=folder)
    except Exception as error:  # the client lets its HTTP library's errors through
        raise UserError(
            f"The reader's model could not be fetched from Hugging Face. Try again when online, or "
            f"copy {_TOKENIZER} and {_WEIGHTS} of {NAME} into {folder}. ({error})"
        ) from error
    finally:
        close_session()
