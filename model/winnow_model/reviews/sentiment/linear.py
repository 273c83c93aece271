"""A linear model on hashed runs of one to three tokens. It stands alone, and is part of the cascade."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from winnow_model.model_file import ModelFile
from winnow_model.reviews.network import Floats
from winnow_model.reviews.sentiment.prediction import Prediction
from winnow_model.reviews.tokens import Passage, Tokens

HASH_BITS = 21
# Odd constants that scatter a token's number over 64 bits: one for each place in a run.
SCATTER = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0xD6E8FEB86659FD93], np.uint64)
# A text of a few tokens is scored as if it had this many more, or single words would be too sure.
EXTRA_FEATURES = 12


def hash_runs(tokens: Tokens) -> NDArray[np.int32]:
    """One row per token: the buckets of the token alone, and of the pair and the triple that it ends."""
    padded = np.concatenate([(0, 0), tokens + 1]).astype(np.uint64)
    runs = np.empty((len(tokens), 3), np.uint64)
    runs[:, 0] = padded[2:] * SCATTER[0]
    runs[:, 1] = runs[:, 0] + (padded[1:-1] + 1) * SCATTER[1]
    runs[:, 2] = runs[:, 1] + (padded[:-2] + 1) * SCATTER[2]
    return (runs >> (64 - HASH_BITS)).astype(np.int32)


def feature_value(count: Any) -> Any:
    return (count + EXTRA_FEATURES) ** -0.5


class NgramModel:
    """Gives two log-odds: of positive against negative, and of neutral against the rest."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._weights = arrays["ngram_weights"]
        self._scales = arrays["ngram_scales"]
        self._biases = arrays["ngram_biases"]

    def score(self, passage: Passage) -> Floats:
        """One row for each span of the passage. In the whole text, a repeated run counts once."""
        runs = hash_runs(passage.tokens)
        totals = np.zeros((runs.size + 1, 2))
        self._weights[runs.ravel()].cumsum(0, float, out=totals[1:])
        starts, ends = 3 * passage.starts, 3 * passage.ends
        scores = (totals[ends] - totals[starts]) * feature_value(ends - starts)[:, None]
        distinct = np.unique(runs)
        scores[0] = self._weights[distinct].sum(0) * feature_value(len(distinct))
        return np.asarray(scores * self._scales + self._biases)


class LinearScorer:
    def __init__(self, model: ModelFile) -> None:
        self._ngrams = NgramModel(model.arrays)

    def predict(self, passages: Sequence[Passage]) -> list[Prediction]:
        return [Prediction.from_log_odds(each.outline, self._ngrams.score(each)) for each in passages]
