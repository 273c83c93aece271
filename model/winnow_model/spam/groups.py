"""Sums and peaks over groups of comments, such as threads. A group goes by its first member's place."""

from collections.abc import Hashable, Iterable

import numpy as np
from numpy.typing import NDArray

from winnow_model.text.spans import Indexes, changes

Values = NDArray[np.float64]


def group_by(keys: Iterable[Hashable | None]) -> Indexes:
    """Each item's group. A missing key equals no other."""
    first: dict[Hashable, int] = {}
    return np.array([row if key is None else first.setdefault(key, row) for row, key in enumerate(keys)])


def total(groups: Indexes, values: Values | None = None) -> Values:
    """The sum over each item's group, or without values the group's size."""
    totals: Values = np.bincount(groups, values).astype(np.float64)[groups]
    return totals


def peak_of_others(groups: Indexes, values: Values) -> Values:
    """The highest value in each item's group, leaving the item itself out."""
    order = np.lexsort((-values, groups))
    leads = changes(groups[order])
    leaders, followers = order[leads], order[~leads]
    best, second = np.zeros((2, len(values)))
    best[groups[leaders]] = values[leaders]
    np.maximum.at(second, groups[followers], values[followers])
    peaks: Values = best[groups]
    peaks[leaders] = second[groups[leaders]]
    return peaks
