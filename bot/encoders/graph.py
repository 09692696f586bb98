"""Writing out a network in ONNX's format, for one of which only the weights are fetched."""

from typing import Any

from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from bot.encoders.runtime import open_session

RUNTIME = "com.microsoft"  # the domain of ONNX Runtime's own operators
FLOAT, WHOLE = TensorProto.FLOAT, TensorProto.INT64

Input = str | NDArray[Any]  # a name, or else constant values


class Graph:
    def __init__(self, **inputs: tuple[int, list[int | str]]) -> None:
        """Each input has a type and a shape, in which a size that varies is given a name."""
        self._inputs = [helper.make_tensor_value_info(name, *kind) for name, kind in inputs.items()]
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def apply(self, operator: str, *inputs: Input, **attributes: Any) -> str:
        """Add a step, and return the name of its result."""
        output = f"{operator}{len(self._nodes)}"
        self._nodes.append(
            helper.make_node(operator, [*map(self._name, inputs)], [output], **attributes)
        )
        return output

    def session(self, output: str) -> Any:
        """Return an inference session that works out this result."""
        result = helper.make_tensor_value_info(output, FLOAT, None)
        graph = helper.make_graph(self._nodes, "network", self._inputs, [result], self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME, 1)]
        model = helper.make_model(graph, ir_version=8, opset_imports=operators)
        return open_session(bytes(model.SerializeToString()))

    def _name(self, input: Input) -> str:
        if isinstance(input, str):
            return input
        self._constants.append(numpy_helper.from_array(input, f"constant{len(self._constants)}"))
        return self._constants[-1].name
