"""The hashed n-grams that an adjustment weighs, for any number of strings."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from winnow_model.text.folding import Strings, fold_all
from winnow_model.text.ngrams import BUCKETS, Bags, text_bags

_CHUNK = 500
_LONGEST = 2000  # Characters. Past them, every n-gram would count for next to nothing.


def bags_of(strings: Sequence[str], read: Callable[[Strings], Bags] = text_bags) -> Bags:
    cut = [string[:_LONGEST] for string in strings]
    chunks = [read(fold_all(cut[start : start + _CHUNK])) for start in range(0, len(cut), _CHUNK)]
    sizes = np.concatenate([chunk.sizes for chunk in chunks])
    return Bags(np.concatenate([chunk.buckets for chunk in chunks]), sizes.cumsum() - sizes)


def weight_table(buckets: NDArray[np.integer], values: NDArray[Any], rows: int = BUCKETS) -> NDArray[Any]:
    """A file holds only the buckets that training met."""
    table = np.zeros((rows, *values.shape[1:]), values.dtype)
    table[buckets] = values
    return table
