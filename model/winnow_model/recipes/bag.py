"""A bag of words: a row for each text, and a column for each word or run of words that is kept."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.preprocessing import normalize

from winnow_model.errors import WinnowError
from winnow_model.recipes.options import Options
from winnow_model.recipes.words import split_words

Arrays = dict[str, NDArray[Any]]


def terms_of(text: str, options: Options) -> list[str]:
    words = split_words(text, options)
    sizes = range(1, min(options.ngrams, len(words)) + 1)
    return [" ".join(words[start : start + size]) for size in sizes for start in range(len(words) - size + 1)]


class Bag:
    def __init__(self, arrays: Arrays, options: Options) -> None:
        self.arrays = arrays
        self._options = options
        self._counter = CountVectorizer(
            analyzer=partial(terms_of, options=options),
            vocabulary=arrays["terms"].tolist(),
            lowercase=False,  # The analyzer sees to that.
            binary=options.binary,
            dtype=np.float32,
        ).fit([])

    @classmethod
    def fit(cls, texts: Sequence[str], options: Options) -> Self:
        counts = Counter(term for text in texts for term in terms_of(text, options))
        terms = [
            term for term, count in counts.most_common(options.top_words) if count >= options.min_frequency
        ]
        if not terms:
            raise WinnowError("These texts hold no word that the options keep.")
        bag = cls({"terms": np.array(terms)}, options)
        bag.arrays["rarity"] = TfidfTransformer().fit(bag._counter.transform(texts)).idf_.astype(np.float32)
        return bag

    def features(self, texts: Sequence[str]) -> csr_matrix:
        counts = self._counter.transform(texts)
        if not self._options.tf_idf:
            return counts
        counts.data *= self.arrays["rarity"][counts.indices]
        return normalize(counts, copy=False)
