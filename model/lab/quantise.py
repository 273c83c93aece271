"""Turn trained networks and token vectors into the small integer forms that are shipped."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

import winnow_model.onnx_graph  # noqa: F401 (it turns ONNX Runtime's telemetry off)


def quantise_vectors(vectors: NDArray[np.float32], levels: int) -> dict[str, NDArray[Any]]:
    """Integers from -`levels` to `levels`, with a scale for each token."""
    scales = np.abs(vectors).max(axis=1, keepdims=True) / levels
    return {"vectors": np.round(vectors / scales).astype(np.int8), "vector_scales": scales}


def to_onnx(network: nn.Module, width: int) -> NDArray[np.uint8]:
    """The graph of a network that takes the token vectors, each `width` long, of one text."""
    from onnxruntime.quantization import quantize_dynamic

    with TemporaryDirectory() as folder:
        exact, small = Path(folder, "exact.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            network.eval(),
            (torch.zeros(1, 9, width),),
            exact,
            input_names=["vectors"],
            dynamic_axes={"vectors": {1: "tokens"}},
            opset_version=20,
            dynamo=False,
        )
        # Seven-bit weights, because eight overflow in the products of processors without VNNI.
        options = {"MatMulConstBOnly": True}
        quantize_dynamic(
            exact, small, ["MatMul", "LSTM"], per_channel=True, reduce_range=True, extra_options=options
        )
        return np.frombuffer(small.read_bytes(), np.uint8)
