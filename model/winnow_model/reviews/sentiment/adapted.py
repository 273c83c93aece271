"""Recalibrate the base model's sentiment to the user's labels, and add what their own words mean."""

from collections.abc import Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from winnow_model.adapted.bags import bags_of, weight_table
from winnow_model.adapted.file import adjustment_of
from winnow_model.model_file import ModelFile
from winnow_model.odds import sigmoid
from winnow_model.reviews.sentiment.prediction import Chances, Prediction
from winnow_model.reviews.sentiment.protocol import Scorer
from winnow_model.reviews.tokens import Passage

_LEAST_CHANCE = 1e-5


def log_odds_of(chances: Sequence[Chances]) -> NDArray[np.float64]:
    """Two columns: of positive against negative, and of neutral against the rest."""
    negative, neutral, positive = np.array(chances)[:, :3].T + _LEAST_CHANCE
    return np.column_stack([np.log(positive / negative), np.log(neutral / (positive + negative))])


class SentimentAdjustment:
    """Its slopes, biases and weights have the columns of `log_odds_of`."""

    def __init__(self, file: ModelFile) -> None:
        arrays = adjustment_of(file)
        self._weights = weight_table(arrays["buckets"], arrays["weights"])
        self._slopes, self._biases = arrays["slopes"], arrays["biases"]

    def apply(self, chances: Sequence[Chances], texts: Sequence[str]) -> list[Chances]:
        leans, neutrals = sigmoid(self._slopes * log_odds_of(chances) + self._shifts(texts)).T.tolist()
        adjusted = []
        for base, lean, neutral in zip(chances, leans, neutrals, strict=True):
            own = Chances((1 - neutral) * (1 - lean), neutral, (1 - neutral) * lean, base.stars)
            adjusted.append(
                own._replace(stars=min(max(own.stars + 2 * (own.polarity - base.polarity), 1), 5))
            )
        return adjusted

    def apply_to_parts(self, polarities: Sequence[float], texts: Sequence[str]) -> list[float]:
        """Sentences and clauses have only a polarity, which is the tanh of half a log-odds."""
        halves = np.arctanh(np.array(polarities) * (1 - _LEAST_CHANCE))
        return list(np.tanh(self._slopes[0] * halves + self._shifts(texts)[:, 0] / 2).tolist())

    def _shifts(self, texts: Sequence[str]) -> NDArray[np.float64]:
        return np.asarray(bags_of(texts).score(self._weights) + self._biases)


class AdaptedScorer:
    def __init__(self, base: Scorer, file: ModelFile) -> None:
        self._base = base
        self._adjustment = SentimentAdjustment(file)

    def predict(self, passages: Sequence[Passage]) -> list[Prediction]:
        if not passages:
            return []
        predictions = self._base.predict(passages)
        outlines = [passage.outline for passage in passages]
        wholes = self._adjustment.apply(
            [each.whole for each in predictions], [each.text for each in outlines]
        )
        polarities = [part for each in predictions for part in (*each.sentences, *each.clauses)]
        texts = [each.text[start:end] for each in outlines for start, end in (*each.sentences, *each.clauses)]
        parts = iter(self._adjustment.apply_to_parts(polarities, texts))
        return [
            Prediction(
                whole, list(islice(parts, len(base.sentences))), list(islice(parts, len(base.clauses)))
            )
            for base, whole in zip(predictions, wholes, strict=True)
        ]
