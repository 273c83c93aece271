"""The shipped model: n-grams and an LSTM score every review, and a transformer joins in where they doubt."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from winnow_model.model_file import ModelFile
from winnow_model.reviews.network import Floats, OnnxNetwork
from winnow_model.reviews.sentiment.emoji import emoji_side
from winnow_model.reviews.sentiment.linear import NgramModel
from winnow_model.reviews.sentiment.prediction import Prediction
from winnow_model.reviews.sentiment.votes import pool_votes, weightiest_tokens
from winnow_model.reviews.tokens import Passage, opening_and_ending
from winnow_model.threads import map_in_threads

ENCODER_TOKENS = 128
# At this many tokens, the weights for short texts and those for long ones count equally.
MIDDLING_LENGTH = 40
# Sentences tend to agree with their review, so it sways each by up to this much, in log-odds.
CONTEXT_PULL = 0.5
POLARITY, NEUTRAL = 0, 1  # The columns of log-odds: of positive against negative, and of neutral.
WHOLE_TEXT = 0  # The row before those of the sentences and clauses.


class BaseModels:
    """The models whose log-odds the blend weighs. Features have a row for each span of the passage."""

    def __init__(self, model: ModelFile) -> None:
        self._ngrams = NgramModel(model.arrays)
        self._lstm = OnnxNetwork(model.arrays["skimmer"], model.arrays)  # Its name in saved models.
        self._encoder = OnnxNetwork(model.arrays["encoder"], model.arrays)
        self._reads_weightiest = model.settings.get("encoder_reads") == "weightiest"

    def fast_features(self, passage: Passage) -> tuple[Floats, Floats]:
        """The n-gram model's two columns, the LSTM's four and a constant; and the LSTM's outputs."""
        outputs = self._lstm.run(passage.tokens)
        pooled = pool_votes(outputs, passage.starts, passage.ends)
        return np.column_stack([self._ngrams.score(passage), pooled, np.ones(len(pooled))]), outputs

    def encoder_features(self, passage: Passage, lstm_outputs: Floats) -> tuple[Floats, NDArray[np.bool_]]:
        """Four more columns, and which spans the encoder has seen enough of."""
        if self._reads_weightiest:
            places = weightiest_tokens(passage, lstm_outputs, ENCODER_TOKENS)
        else:
            places = opening_and_ending(len(passage.tokens), ENCODER_TOKENS)
        starts, ends = places.searchsorted(passage.starts), places.searchsorted(passage.ends)
        covered = ends - starts == passage.ends - passage.starts
        covered[WHOLE_TEXT] = True
        return pool_votes(self._encoder.run(passage.tokens[places]), starts, ends), covered


def by_length(features: Floats, lengths: NDArray[np.intp]) -> Floats:
    """Each feature times a text's shortness, then times its longness, so its weight can vary with length."""
    long = (lengths / (lengths + MIDDLING_LENGTH))[:, None]
    return np.concatenate([features * (1 - long), features * long], axis=1)


class Cascade:
    def __init__(self, model: ModelFile) -> None:
        self._models = BaseModels(model)
        self._quick_blend, self._full_blend = model.arrays["quick_blend"], model.arrays["full_blend"]
        # The encoder is asked when the fast models' log-odds are nearer to 0 than this.
        self._doubt = model.settings["doubt"]
        self._short_doubt = model.settings.get("short_doubt", self._doubt)
        # Where the words leave the verdict open, emoji sway it by up to this much, in log-odds.
        self._emoji_pull = model.settings.get("emoji_pull", 0)

    def predict(self, passages: Sequence[Passage]) -> list[Prediction]:
        return map_in_threads(self._predict, passages)

    def _predict(self, passage: Passage) -> Prediction:
        if not len(passage.tokens):
            return Prediction.from_chances(passage.outline, [(0, 1, 0)] * len(passage.starts))
        lengths = passage.ends - passage.starts
        fast, lstm_outputs = self._models.fast_features(passage)
        log_odds = by_length(fast, lengths) @ self._quick_blend
        doubt = self._short_doubt if len(passage.tokens) < MIDDLING_LENGTH else self._doubt
        if abs(log_odds[WHOLE_TEXT, POLARITY]) < doubt:
            encoded, covered = self._models.encoder_features(passage, lstm_outputs)
            features = by_length(np.concatenate([fast, encoded], axis=1), lengths)
            log_odds[covered] = (features @ self._full_blend)[covered]
        if side := self._emoji_pull * emoji_side(passage.outline.text):
            undecided = 1 - np.tanh(log_odds[WHOLE_TEXT, POLARITY] / 2) ** 2
            log_odds[WHOLE_TEXT, [POLARITY, NEUTRAL]] += undecided * np.array([side, -abs(side)])
        log_odds[1:, POLARITY] += CONTEXT_PULL * np.tanh(log_odds[WHOLE_TEXT, POLARITY] / 2)
        return Prediction.from_log_odds(passage.outline, log_odds)
