"""The pretrained network that looks at photos and drawings: ResNet-18, without its last layer."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.encoders.pinned_model import PinnedModel
from core.vectors import quantise
from dialogue.turn.replies import Encoding

if TYPE_CHECKING:  # these are large, and many servers never need them
    from numpy.typing import NDArray
    from PIL import Image

_WEIGHTS = "model.safetensors"
MODEL = PinnedModel(
    "picture model",
    "timm/resnet18.a1_in1k",
    "491b427b45c94c7fb0e78b5474cc919aff584bbf",
    {_WEIGHTS: "80c49dee3da4822c009c5a7fe591e9223c5a2cfcf95a4067ca4dfb5a7b89c612"},
)

_SIZE = 224, 224
# Of red, green and blue in the photos that it was trained on.
_MEAN = 0.485, 0.456, 0.406
_DEVIATION = 0.229, 0.224, 0.225


class ResNet:
    def __init__(self, folder: Path | None = None) -> None:
        """Raises `UserError` if the model cannot be had."""
        from safetensors.numpy import load_file

        self._session = _session(load_file(MODEL.fetch_and_check(folder) / _WEIGHTS))

    def encode(self, picture: "Image.Image") -> Encoding:
        """Return 512 numbers, which are alike for pictures of like things."""
        import numpy as np

        mean, deviation = 255 * np.array([_MEAN, _DEVIATION], np.float32)
        square = picture.convert("RGB").resize(_SIZE)  # squashed, since cropping could cut it off
        pixels = (np.asarray(square, np.float32) - mean) / deviation
        [pooled] = self._session.run(None, {"pixels": pixels.transpose(2, 0, 1)[np.newaxis]})
        return Encoding(MODEL.name, quantise(pooled.ravel().tolist()))


def _session(weights: Mapping[str, "NDArray[Any]"]) -> Any:
    """Return the network, ready to run. Its makers publish only the weights."""
    from bot.encoders.graph import FLOAT, Graph

    graph = Graph(pixels=(FLOAT, [1, 3, *_SIZE]))
    apply = graph.apply

    def convolve(source: str, kernel: str, norm: str, stride: int = 1) -> str:
        filters = weights[f"{kernel}.weight"]
        margin = filters.shape[-1] // 2
        sums = apply("Conv", source, filters, strides=[stride] * 2, pads=[margin] * 4)
        parts = ("weight", "bias", "running_mean", "running_var")
        return apply("BatchNormalization", sums, *(weights[f"{norm}.{part}"] for part in parts))

    def residual_block(source: str, name: str) -> str:
        stride = 2 if f"{name}.downsample.0.weight" in weights else 1
        change = apply("Relu", convolve(source, f"{name}.conv1", f"{name}.bn1", stride))
        change = convolve(change, f"{name}.conv2", f"{name}.bn2")
        if stride > 1:
            source = convolve(source, f"{name}.downsample.0", f"{name}.downsample.1", stride)
        return apply("Relu", apply("Add", source, change))

    last = apply("Relu", convolve("pixels", "conv1", "bn1", stride=2))
    last = apply("MaxPool", last, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
    for layer in (1, 2, 3, 4):
        last = residual_block(residual_block(last, f"layer{layer}.0"), f"layer{layer}.1")
    return graph.session(apply("GlobalAveragePool", last))
