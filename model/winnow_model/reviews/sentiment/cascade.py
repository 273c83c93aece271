"""The shipped model: n-grams and an LSTM score every review, and a transformer joins in where they doubt."""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from winnow_model.model_file import ModelFile
from winnow_model.reviews.segments import Outline
from winnow_model.reviews.sentiment.linear import NgramModel
from winnow_model.reviews.sentiment.network import OnnxNetwork
from winnow_model.reviews.sentiment.prediction import Floats, Prediction, no_opinion
from winnow_model.reviews.tokens import Passage, Tokeniser, opening_and_ending

ENCODER_TOKENS = 128
# At this many tokens, the weights for short texts and those for long ones count equally.
MIDDLING_LENGTH = 40
# Sentences tend to agree with their review, so it sways each by up to this much, in log-odds.
CONTEXT_PULL = 0.5
THREADS = min(os.cpu_count() or 1, 4)


class BaseModels:
    """The models whose log-odds the blend weighs. Each method returns a row for each span of the passage."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.tokeniser = Tokeniser(arrays["tokeniser"])
        self._ngrams = NgramModel(arrays)
        self._lstm = OnnxNetwork(arrays, "skimmer")  # Its name in saved models.
        self._encoder = OnnxNetwork(arrays, "encoder")

    def fast_features(self, passage: Passage) -> Floats:
        """The columns are the n-gram model's two, the LSTM's four, and a constant for the blend's bias."""
        lstm = self._lstm.score(passage.tokens, passage.starts, passage.ends)
        return np.column_stack([self._ngrams.score(passage), lstm, np.ones(len(lstm))])

    def encoder_features(self, passage: Passage) -> tuple[Floats, NDArray[np.bool_]]:
        """Four more columns, and which spans the encoder has seen enough of."""
        places = opening_and_ending(len(passage.tokens), ENCODER_TOKENS)
        starts, ends = places.searchsorted(passage.starts), places.searchsorted(passage.ends)
        covered = ends - starts == passage.ends - passage.starts
        covered[0] = True
        return self._encoder.score(passage.tokens[places], starts, ends), covered


def by_length(features: Floats, lengths: NDArray[np.intp]) -> Floats:
    """Each feature times a text's shortness, then times its longness, so its weight can vary with length."""
    long = (lengths / (lengths + MIDDLING_LENGTH))[:, None]
    return np.concatenate([features * (1 - long), features * long], axis=1)


class Cascade:
    def __init__(self, model: ModelFile) -> None:
        self._models = BaseModels(model.arrays)
        self._quick_blend, self._full_blend = model.arrays["quick_blend"], model.arrays["full_blend"]
        self._doubt = model.settings["doubt"]

    def predict(self, outlines: Sequence[Outline]) -> list[Prediction]:
        passages = [self._models.tokeniser.passage(outline) for outline in outlines]
        with ThreadPoolExecutor(THREADS) as pool:
            return list(pool.map(self._predict, passages))

    def _predict(self, passage: Passage) -> Prediction:
        if not len(passage.tokens):
            return no_opinion(passage.outline)
        lengths = passage.ends - passage.starts
        fast = self._models.fast_features(passage)
        log_odds = by_length(fast, lengths) @ self._quick_blend
        if abs(log_odds[0, 0]) < self._doubt:
            encoded, covered = self._models.encoder_features(passage)
            features = by_length(np.concatenate([fast, encoded], axis=1), lengths)
            log_odds[covered] = (features @ self._full_blend)[covered]
        log_odds[1:, 0] += CONTEXT_PULL * np.tanh(log_odds[0, 0] / 2)
        return Prediction.from_log_odds(passage.outline, log_odds)
