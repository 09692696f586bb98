"""The meaning of a text, as a vector from the pretrained model that the server runs."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:  # NumPy is slow to import, and a tap never needs it
    import numpy as np
    from numpy.typing import NDArray

# A row of length one for each text. The dot product of two says how alike their meanings are.
Vectors: TypeAlias = "NDArray[np.float32]"
# Gives None while there is no model.
Meanings: TypeAlias = Callable[[Sequence[str]], "Vectors | None"]


def no_meanings(texts: Sequence[str]) -> None:
    """Stand in for the model, where there is none."""
