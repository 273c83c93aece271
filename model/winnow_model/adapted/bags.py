"""The hashed n-grams that an adjustment weighs, for any number of strings."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from winnow_model.schema import Comment, Video
from winnow_model.spam.own_words import name_of, own_words
from winnow_model.text.folding import Strings, fold_all
from winnow_model.text.ngrams import BUCKETS, Bags, name_bags, text_bags

_CHUNK = 500
_LONGEST = 2000  # Characters. Past them, every n-gram would count for next to nothing.


def bags_of(strings: Sequence[str], read: Callable[[Strings], Bags] = text_bags) -> Bags:
    cut = [string[:_LONGEST] for string in strings]
    chunks = [read(fold_all(cut[start : start + _CHUNK])) for start in range(0, len(cut), _CHUNK)]
    sizes = np.concatenate([chunk.sizes for chunk in chunks])
    return Bags(np.concatenate([chunk.buckets for chunk in chunks]), sizes.cumsum() - sizes)


def texts_and_names(comments: Sequence[Comment], video: Video) -> list[tuple[str, str]]:
    return list(zip(own_words(comments, video), map(name_of, comments), strict=True))


def comment_bags(pairs: Sequence[tuple[str, str]]) -> tuple[Bags, Bags]:
    """Of the texts, and of the names."""
    texts, names = zip(*pairs, strict=True)
    return bags_of(texts), bags_of(names, name_bags)


def weight_table(buckets: NDArray[np.integer], values: NDArray[Any], rows: int = BUCKETS) -> NDArray[Any]:
    """A file holds only the buckets that training met."""
    table = np.zeros((rows, *values.shape[1:]), values.dtype)
    table[buckets] = values
    return table
