"""The pretrained network that judges whether an answer says what a sentence does.

It is nli-deberta-v3-xsmall, with changes to its weights that suit it to children's answers.
`python -m benchmarks.fit_entailment` fits those.
"""

import time
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from bot.encoders.on_demand import OnDemand
from bot.encoders.pinned_model import PinnedModel
from dialogue.language.reader import Entails

_TOKENIZER, _WEIGHTS = "tokenizer.json", "model.safetensors"
MODEL = PinnedModel(
    "entailment model",
    "cross-encoder/nli-deberta-v3-xsmall",
    "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    {
        _TOKENIZER: "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
        _WEIGHTS: "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
    },
)
CHANGES = Path(__file__).with_name("entailment_changes.npz")

LONGEST = 128  # pieces, of both texts
_LONGEST_CLAIM = 48
_WORDS = "deberta.embeddings.word_embeddings.weight"


class Entailment:
    def __init__(self, folder: Path | None = None) -> None:
        """Raises `UserError` if the model cannot be had."""
        from bot.encoders.deberta import Deberta  # large, and many servers never need it

        folder = MODEL.fetch_and_check(folder)
        self._tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER)).compile()
        self._start, self._end = self._tokenizer.encode("").ids
        with safe_open(folder / _WEIGHTS, "numpy") as file, np.load(CHANGES) as changes:

            def changed(name: str) -> NDArray[np.float32]:
                weights: NDArray[np.float32] = file.get_tensor(name)
                if f"{(layer := name.removesuffix('.weight'))}.up" in changes:
                    weights += changes[f"{layer}.up"].astype(np.float32) @ changes[f"{layer}.down"]
                return weights

            self._network = Deberta(changed, LONGEST)
        # Two thirds of the file is vectors of words, of which a class uses few. They stay on disk.
        on_disk: Any = safe_open(folder / _WEIGHTS, "numpy")
        self._words = on_disk.get_slice(_WORDS)

    def log_odds(self, answer: str, claim: str) -> float:
        """Return how likely it is that the answer's first eighty words or so make the claim."""
        second = [*self._pieces(claim)[:_LONGEST_CLAIM], self._end]
        first = [self._start, *self._pieces(answer)[: LONGEST - len(second) - 2], self._end]
        words = np.vstack([self._words[id : id + 1] for id in first + second])
        contradicts, entails, neither = self._network.scores(words)
        return float(entails - np.logaddexp(contradicts, neither))

    def _pieces(self, text: str) -> list[int]:
        return self._tokenizer.encode(text[:1000], add_special_tokens=False).ids


def folder_in(readers_folder: Path | None) -> Path | None:
    """Return where it is kept, if the reader has been given a folder."""
    return readers_folder and readers_folder / "entailment"


def on_demand(readers_folder: Path | None = None, patience: float | None = None) -> Entails:
    """Return `log_odds`, which has the model loaded when it is first called.

    With `patience`, it waits for the loading until that many seconds after that first call, and
    never for a download.
    """
    meanwhile = "fewer ideas are confirmed where a question has few examples"
    model = OnDemand(MODEL, folder_in(readers_folder), Entailment, meanwhile)

    first_called = cache(time.monotonic)

    def seconds_to_wait() -> float | None:
        if patience is None:
            return None
        left = first_called() + patience - time.monotonic()
        return left if left > 0 and model.is_fetched else 0

    def log_odds(answer: str, claim: str) -> float | None:
        network = model.within(seconds_to_wait())
        return network.log_odds(answer, claim) if network else None

    return log_odds
