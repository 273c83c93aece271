"""Linear models over the same hashed n-grams."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from winnow_model.spam.signals.signal import Columns
from winnow_model.text.ngrams import Bags


@dataclass
class Heads:
    """Each column of `weights` gives log-odds: first one for each of the `names`, then one for each kind."""

    names: Sequence[str]
    weights: NDArray[np.floating]  # A loaded model keeps them in half precision, to spare memory.
    biases: NDArray[np.float32]

    def score(self, bags: Bags, kind_column: str) -> Columns:
        scores = (bags.score(self.weights) + self.biases).T
        likeliest_kind = scores[len(self.names) :].argmax(axis=0)
        return dict(zip(self.names, scores, strict=False)) | {kind_column: likeliest_kind}
