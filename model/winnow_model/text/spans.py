"""Two steps that every batch takes many times. `np.diff` can do both, at several times the cost."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Indexes = NDArray[np.intp]


def changes(values: NDArray[Any]) -> NDArray[np.bool_]:
    """Which values differ from the one before. The first does."""
    changed = np.empty(len(values), np.bool_)
    changed[:1] = True
    changed[1:] = values[1:] != values[:-1]
    return changed


def lengths(starts: Indexes, end: int) -> Indexes:
    """The lengths of spans that follow one another up to `end`."""
    return np.concatenate((starts[1:], [end])) - starts
