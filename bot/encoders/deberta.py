"""DeBERTa-v3-xsmall (He and others, 2021), whose attention weighs how far apart two words are."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from bot.encoders.graph import FLOAT, RUNTIME, WHOLE, Graph

_LAYERS, _HEADS, _HEAD_WIDTH = 12, 6, 64
_ENCODER = "deberta.encoder"

Array = NDArray[np.float32]


class Deberta:
    def __init__(self, weights: Callable[[str], Array], longest: int) -> None:
        """`weights` gives each array by its published name.

        A text may have `longest` pieces: at most 128, past which distances would share vectors.
        """
        graph = _Layers(weights, longest)
        last = graph.normalise("words", "deberta.embeddings")
        for layer in (f"{_ENCODER}.layer.{number}" for number in range(_LAYERS)):
            attended = graph.attend(last, f"{layer}.attention.self")
            last = graph.add_to(last, attended, f"{layer}.attention.output")
            inner = graph.activated(last, f"{layer}.intermediate.dense")
            last = graph.add_to(last, inner, f"{layer}.output")
        pooled = graph.activated(graph.apply("Gather", last, np.array([0])), "pooler.dense")
        self._session = graph.session(graph.linear(pooled, "classifier"))

    def scores(self, words: Array) -> Array:
        """Return a score for each class, from a row for each piece of the text."""
        size, places = len(words), np.arange(len(words))
        inputs = {
            "words": words,
            "distances": np.arange(1 - size, size),
            "distance_of": np.tile(places[:, None] - places + size - 1, (_HEADS, 1, 1)),
        }
        scores: Array = self._session.run(None, inputs)[0][0]
        return scores


class _Layers(Graph):
    def __init__(self, weights: Callable[[str], Array], longest: int) -> None:
        super().__init__(
            words=(FLOAT, ["size", _HEADS * _HEAD_WIDTH]),
            distances=(WHOLE, ["span"]),  # all that there are in the text
            distance_of=(WHOLE, [_HEADS, "size", "size"]),  # each pair, as a place among those
        )
        self._weights = weights
        stored = weights(f"{_ENCODER}.rel_embeddings.weight")  # with nought in the middle
        rows = stored[len(stored) // 2 + np.r_[:longest, -longest:0]]  # so that -1 finds its own
        rows = (rows - rows.mean(axis=1, keepdims=True)) / rows.std(axis=1, keepdims=True)
        scale, shift = self._pair(f"{_ENCODER}.LayerNorm")
        self._distances = rows * scale + shift

    def linear(self, source: str, name: str) -> str:
        """Work in whole numbers of one byte, which is three times as quick."""
        matrix, bias = self._pair(name)
        scale = np.abs(matrix).max(axis=1) / 63  # with 127, the sums overflow on older processors
        rounded = (matrix.T / scale).round().astype(np.int8)
        return self.apply("DynamicQuantizeMatMul", source, rounded, scale, "", bias, domain=RUNTIME)

    def activated(self, source: str, name: str) -> str:
        return self.apply("Gelu", self.linear(source, name), domain=RUNTIME)

    def normalise(self, source: str, name: str) -> str:
        scale, shift = self._pair(f"{name}.LayerNorm")
        return self.apply("LayerNormalization", source, scale, shift, epsilon=1e-7)

    def add_to(self, source: str, change: str, name: str) -> str:
        return self.normalise(self.apply("Add", source, self.linear(change, f"{name}.dense")), name)

    def attend(self, source: str, name: str) -> str:
        names = [f"{name}.{part}_proj" for part in ("query", "key", "value")]
        queries, keys, values = (self._by_head(self.linear(source, name)) for name in names)
        scores = (
            self._products(queries, keys),
            self._by_distance(queries, names[1], "distance_of"),
            self._flip(self._by_distance(keys, names[0], self._flip("distance_of"))),
        )
        mixed = self.apply("MatMul", self.apply("Softmax", self.apply("Sum", *scores)), values)
        return self.apply("Flatten", self.apply("Transpose", mixed, perm=[1, 0, 2]))

    def _by_distance(self, rows: str, name: str, distance_of: str) -> str:
        """Set each row against its distance from each other, as the named layer sees that."""
        matrix, bias = self._pair(name)
        columns = self._by_head(
            self.apply("Gather", self._distances @ matrix.T + bias, "distances")
        )
        return self.apply("GatherElements", self._products(rows, columns), distance_of, axis=2)

    def _products(self, rows: str, columns: str) -> str:
        scale = (3 * _HEAD_WIDTH) ** -0.5
        return self.apply("FusedMatMul", rows, columns, transB=1, alpha=scale, domain=RUNTIME)

    def _by_head(self, source: str) -> str:
        split = self.apply("Reshape", source, np.array([-1, _HEADS, _HEAD_WIDTH]))
        return self.apply("Transpose", split, perm=[1, 0, 2])

    def _flip(self, source: str) -> str:
        return self.apply("Transpose", source, perm=[0, 2, 1])

    def _pair(self, name: str) -> tuple[Array, Array]:
        return self._weights(f"{name}.weight"), self._weights(f"{name}.bias")
