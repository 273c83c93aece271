"""The small neural network that weighs the signals together."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_CHUNK = 50  # Comments explained at a time, since each needs the hidden layer once per group.


def compress(table: Floats) -> Floats:
    """Large counts and extreme log-odds say little more than moderate ones."""
    compressed: Floats = np.arcsinh(table / 2)
    return compressed


@dataclass
class Network:
    """One hidden layer. Its output is log-odds of spam."""

    usual: Floats  # Each signal's value in an ordinary real comment.
    highest: Floats  # Each signal is capped at what training saw, so the network never extrapolates.
    hidden_weights: Floats
    hidden_biases: Floats
    output_weights: Floats
    output_bias: Floats

    def margins(self, table: Floats) -> Floats:
        return self._output(compress(np.minimum(table, self.highest)) @ self.hidden_weights)

    def contributions(self, table: Floats, groups: NDArray[np.bool_]) -> Floats:
        """How far each margin would fall if one group of signals (a row of `groups`) were ordinary."""
        inputs = compress(np.minimum(table, self.highest))
        excess = np.maximum(inputs - compress(self.usual), 0)
        sums = inputs @ self.hidden_weights
        lowered = np.empty((len(table), len(groups)), np.float32)
        for start in range(0, len(table), _CHUNK):
            rows = slice(start, start + _CHUNK)
            lowered[rows] = self._output(
                sums[rows, None] - (excess[rows, None] * groups) @ self.hidden_weights
            )
        return self._output(sums)[:, None] - lowered

    def _output(self, sums: Floats) -> Floats:
        margins: Floats = np.maximum(sums + self.hidden_biases, 0) @ self.output_weights + self.output_bias
        return margins
