"""Turn a trained network into the ONNX graph that serving runs."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from lab.reviews.encoder import WIDTH


def to_onnx(network: nn.Module) -> NDArray[np.uint8]:
    from onnxruntime.quantization import quantize_dynamic  # Only after the package has turned telemetry off.

    with TemporaryDirectory() as folder:
        exact, small = Path(folder, "exact.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            network.eval(),
            (torch.zeros(1, 9, WIDTH),),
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
