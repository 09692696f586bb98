"""The meaning of a text, as a vector from the pretrained model that the server runs."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:  # NumPy is slow to import, and a tap never needs it
    import numpy as np
    from numpy.typing import NDArray

# A row of length one for each text. The dot product of two says how alike their meanings are.
Vectors: TypeAlias = "NDArray[np.float32]"
# The same in a quarter of the memory, for keeping tens of thousands.
Packed: TypeAlias = "NDArray[np.int8]"
# Gives None while there is no model.
Meanings: TypeAlias = Callable[[Sequence[str]], "Vectors | None"]

_SCALE = 300  # no number in a vector is above about 0.35


def packed(vectors: Vectors) -> Packed:
    return (vectors * _SCALE).round().clip(-127, 127).astype("int8")


def unpacked(vectors: Packed) -> Vectors:
    scaled = vectors.astype("float32")
    scaled *= 1 / _SCALE
    return scaled


def no_meanings(texts: Sequence[str]) -> None:
    """Stand in for the model, where there is none."""
