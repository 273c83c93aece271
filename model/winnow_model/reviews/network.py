"""Run an ONNX network that has outputs for every token."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from winnow_model.onnx_graph import OnnxGraph
from winnow_model.reviews.tokens import END, START, Tokens

Arrays = Mapping[str, NDArray[Any]]
Floats = NDArray[np.floating[Any]]

# Longer texts are read piece by piece, which bounds the memory needed.
WINDOW = 512
BITS = 5
LEVELS = 2 ** (BITS - 1) - 1  # On either side of zero.
SHIFTS = (0, BITS, 2 * BITS)


def token_vectors(arrays: Arrays, tokens: Tokens) -> Floats:
    vectors = arrays["vectors"][tokens]
    if vectors.dtype == np.uint16:  # Packed three to a number, so that the file is small without compression.
        thirds = [vectors >> shift & (2**BITS - 1) for shift in SHIFTS]
        vectors = np.concatenate(thirds, axis=1, dtype=np.float32) - LEVELS
    return np.asarray(vectors * arrays["vector_scales"][tokens])


class OnnxNetwork:
    """`embeddings` has the token vectors, which all networks share."""

    def __init__(self, graph: NDArray[np.uint8], embeddings: Arrays) -> None:
        self._graph = OnnxGraph(graph)
        self._embeddings = embeddings

    def run(self, tokens: Tokens) -> Floats:
        """A row for each token."""
        return np.concatenate([self._run(tokens[at : at + WINDOW]) for at in range(0, len(tokens), WINDOW)])

    def _run(self, tokens: Tokens) -> Floats:
        vectors = token_vectors(self._embeddings, np.concatenate([(START,), tokens, (END,)]))
        return self._graph.run(vectors)[1:-1]
