"""A linear model on hashed runs of one to three tokens. It stands alone, and is part of the cascade."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from winnow_model.model_file import ModelFile
from winnow_model.reviews.scorer import Floats, Reading
from winnow_model.reviews.segments import Outline
from winnow_model.reviews.tokens import Tokeniser, Tokens, part_spans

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

    def score(self, tokens: Tokens, starts: NDArray[np.intp], ends: NDArray[np.intp]) -> Floats:
        """The first row is for the whole text, in which a repeated run counts once; then one row per span."""
        runs = hash_runs(tokens)
        distinct = np.unique(runs)
        totals = np.zeros((len(tokens) + 1, 2))
        np.cumsum(self._weights[runs].sum(1), 0, out=totals[1:])
        scores = np.empty((len(starts) + 1, 2))
        scores[0] = self._weights[distinct].sum(0) * feature_value(len(distinct))
        scores[1:] = (totals[ends] - totals[starts]) * feature_value(3 * (ends - starts))[:, None]
        return np.asarray(scores * self._scales + self._biases)


def class_chances(log_odds: Floats) -> Floats:
    """Rows of (lean, neutrality) log-odds to rows of (negative, neutral, positive) chances."""
    positive, neutral = (0.5 + 0.5 * np.tanh(log_odds / 2)).T
    return np.array([(1 - neutral) * (1 - positive), neutral, (1 - neutral) * positive]).T


def to_reading(outline: Outline, log_odds: Floats) -> Reading:
    """`log_odds` has a row for the whole text, then for each sentence, then for each clause."""
    chances = class_chances(log_odds)
    polarities = (chances[1:, 2] - chances[1:, 0]).tolist()
    count = len(outline.sentences)
    return Reading.without_stars(chances[0].tolist(), polarities[:count], polarities[count:])


class LinearScorer:
    def __init__(self, model: ModelFile) -> None:
        self._tokeniser = Tokeniser(model.arrays["tokeniser"])
        self._ngrams = NgramModel(model.arrays)

    def read(self, outlines: Sequence[Outline]) -> list[Reading]:
        passages = map(self._tokeniser.passage, outlines)
        return [
            to_reading(outline, self._ngrams.score(passage.tokens, *part_spans(outline, passage)))
            for outline, passage in zip(outlines, passages, strict=True)
        ]


load_scorer = LinearScorer
