"""Run a network's ONNX graph on the token vectors of one text."""

import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

# ONNX Runtime reports its use to Microsoft unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


class OnnxGraph:
    def __init__(self, graph: NDArray[np.uint8]) -> None:
        import onnxruntime  # Slow to import, and models without a network never need it.

        options = onnxruntime.SessionOptions()
        # Texts run side by side instead. This leaves no thread to spin, and no text sways another.
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(graph.tobytes(), options, ["CPUExecutionProvider"])

    def run(self, vectors: NDArray[Any]) -> NDArray[np.float32]:
        output: NDArray[np.float32] = self._session.run(None, {"vectors": vectors[None]})[0][0]
        return output
