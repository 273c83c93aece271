"""The small neural network that weighs the signals together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from winnow_model.spam.signals import SIGNALS

Floats = NDArray[np.float32]

_SCORED_AT_ONCE = 500  # So that the hidden layer stays in cache.
_CHUNK = 50  # Comments explained at a time, since each needs the hidden layer once per reason.


def compress(table: Floats) -> Floats:
    """Large counts and extreme log-odds say little more than moderate ones."""
    compressed: Floats = np.arcsinh(table / 2)
    return compressed


@dataclass
class Combiner:
    """One hidden layer. Its output is log-odds of spam."""

    signals: Sequence[str]  # The columns of the tables that it takes.
    usual: Floats  # Each signal's value in an ordinary real comment.
    highest: Floats  # Each signal is capped at what training saw, so the network never extrapolates.
    hidden_weights: Floats
    hidden_biases: Floats
    output_weights: Floats
    output_bias: Floats

    def margins(self, table: Floats) -> Floats:
        chunks = np.array_split(compress(np.minimum(table, self.highest)), len(table) // _SCORED_AT_ONCE + 1)
        return np.concatenate([self._output(self._hidden(chunk)) for chunk in chunks])

    def contributions(self, table: Floats) -> Iterator[dict[str, float]]:
        """For each row and each reason, how far the margin would fall if that reason's signals were usual."""
        if not len(table):
            return
        reasons = [SIGNALS[name].reason for name in self.signals]
        codes = [code for code in dict.fromkeys(reasons) if code]
        members = np.array(codes)[:, None] == np.array(reasons)
        for start in range(0, len(table), _CHUNK):
            inputs = compress(np.minimum(table[start : start + _CHUNK], self.highest))
            excess = np.maximum(inputs - compress(self.usual), 0)
            sums = self._hidden(inputs)
            lowered = self._output(sums[:, None] - self._hidden(excess[:, None] * members))
            for falls in (self._output(sums)[:, None] - lowered).tolist():
                yield dict(zip(codes, falls, strict=True))

    def _hidden(self, inputs: Floats) -> Floats:
        """Row by row. A matrix product would wake BLAS's threads, which then spin on the encoder's cores."""
        sums: Floats = np.vecmat(inputs, self.hidden_weights)
        return sums

    def _output(self, sums: Floats) -> Floats:
        units = np.maximum(sums + self.hidden_biases, 0)
        margins: Floats = np.vecdot(units, self.output_weights) + self.output_bias
        return margins
