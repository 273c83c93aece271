"""Boosted trees as plain arrays, with the share that each signal had in a score."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from winnow_model.spam.folding import Indexes

_CHUNK = 256  # Rows at a time, so that their nodes stay in cache.


@dataclass
class Trees:
    """The nodes of all trees in one list. A right child follows its left; a leaf is its own left child."""

    roots: Indexes
    signal: Indexes
    threshold: NDArray[np.float32]
    left: Indexes
    value: NDArray[np.float32]  # The mean output below a node.
    depth: NDArray[np.intp]

    def margins(self, table: NDArray[np.float32]) -> NDArray[np.float64]:
        margins = np.empty(len(table))
        for start in range(0, len(table), _CHUNK):
            *_, leaves = self._descend(table[start : start + _CHUNK])
            margins[start : start + _CHUNK] = self.value.take(leaves).sum(axis=1)
        return margins

    def contributions(self, table: NDArray[np.float32]) -> NDArray[np.float64]:
        """Credit every step down a tree to the signal that decided it."""
        credit = np.zeros(table.size)
        row_starts = np.arange(len(table))[:, None] * table.shape[1]
        parents = np.broadcast_to(self.roots, (len(table), len(self.roots)))
        for nodes in self._descend(table):
            gains = self.value.take(nodes) - self.value.take(parents)
            credit += np.bincount((row_starts + self.signal.take(parents)).ravel(), gains.ravel(), table.size)
            parents = nodes
        return credit.reshape(table.shape)

    def _descend(self, table: NDArray[np.float32]) -> Iterator[Indexes]:
        """The node that each row has reached in each tree, level by level."""
        cells = table.ravel()
        row_starts = np.arange(len(table))[:, None] * table.shape[1]
        nodes = self.roots
        for _ in range(self.depth.item()):
            goes_right = cells.take(row_starts + self.signal.take(nodes)) > self.threshold.take(nodes)
            nodes = self.left.take(nodes) + goes_right
            yield nodes
