"""Learn where the user draws the lines between the classes, and what their own words mean."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack

from winnow_model.adapted.bags import bags_of
from winnow_model.adapted.file import adapted
from winnow_model.files import ReviewRow
from winnow_model.model_file import ModelFile
from winnow_model.reviews.annotator import Annotation, Annotator
from winnow_model.reviews.sentiment.adapted import SentimentAdjustment, log_odds_of
from winnow_model.schema import Sensitivity
from winnow_model.training.adapted.offset import Floats, features_of, fit_on_offsets, rarity
from winnow_model.training.guesses import Guess, sentiment_guess
from winnow_model.training.labelled import FEWEST_OF_A_CLASS

_SPREAD, _BIAS_SPREAD, _SLOPE_SPREAD = 4.0, 1.0, 0.25
_COMMON, _COMMON_WITH_FEW = 0.05, 0.002
_LEAST_SLOPE = 0.5
_UNREAD_SHARE = 0.2  # With so many reviews in a language that the base declines to read, it is made to.
_BATCH = 100


class _Head(NamedTuple):
    slope: float
    bias: float
    weights: Floats


class SentimentAdapter:
    def __init__(self, rows: Sequence[ReviewRow], base: ModelFile) -> None:
        self._rows, self._shipped, self._base = rows, base, base
        texts = {at: row.text for at, row in enumerate(rows) if row.label}
        self._shipped_annotations = self._annotations = _annotate(base, texts)
        unread = {at: texts[at] for at, annotation in self._annotations.items() if not annotation.sentences}
        if len(unread) > _UNREAD_SHARE * len(texts):
            self._base = replace(base, settings=base.settings | {"known_languages_only": False})
            self._annotations = self._annotations | _annotate(self._base, unread)

    def fit(self, positions: Sequence[int]) -> ModelFile:
        positions = self._read(positions)
        if not positions:
            return self._shipped
        features = features_of(bags_of([self._rows[at].text for at in positions]))
        buckets = np.unique(features.indices)
        features = features[:, buckets]
        labels = np.array([self._rows[at].label for at in positions])
        leans, neutrals = log_odds_of([self._annotations[at].chances for at in positions]).T
        polar = labels != "neutral"
        heads = [_fit_head(features[polar], labels[polar] == "positive", leans[polar], buckets)]
        # Labels without a neutral one say nothing of what is neutral.
        unchanged = _Head(1, 0, np.zeros(len(buckets)))
        heads.append(unchanged if polar.all() else _fit_head(features, ~polar, neutrals, buckets))
        slopes, biases, weights = (np.array(field, np.float32).T for field in zip(*heads, strict=True))
        return adapted(
            self._base, {"buckets": buckets, "weights": weights, "slopes": slopes, "biases": biases}
        )

    def guess(self, model: ModelFile, positions: Sequence[int], sensitivity: Sensitivity) -> list[Guess]:
        chances = {at: self._shipped_annotations[at].chances for at in positions if self._rows[at].label}
        if model is not self._shipped and (read := self._read(positions)):
            before = [self._annotations[at].chances for at in read]
            after = SentimentAdjustment(model).apply(before, [self._rows[at].text for at in read])
            chances.update(zip(read, after, strict=True))
        return [
            sentiment_guess(self._rows[at], each.sentiment, each.polarity) for at, each in chances.items()
        ]

    def _read(self, positions: Sequence[int]) -> list[int]:
        return [at for at in positions if self._rows[at].label and self._annotations[at].sentences]


def _annotate(model: ModelFile, texts: dict[int, str]) -> dict[int, Annotation]:
    annotator, listed = Annotator(model), list(texts.values())
    batches = (annotator.annotate(listed[start : start + _BATCH]) for start in range(0, len(listed), _BATCH))
    return dict(zip(texts, (annotation for batch in batches for annotation in batch), strict=True))


def _fit_head(
    features: csr_matrix, labels: NDArray[np.bool_], log_odds: Floats, buckets: NDArray[np.integer]
) -> _Head:
    """The slope, the bias and everyday words touch every review, so they wait for enough of both sides."""
    has_enough = min(labels.sum(), (~labels).sum()) >= FEWEST_OF_A_CLASS
    inputs = hstack([np.column_stack([log_odds, np.ones(len(labels))]), features], format="csr")
    of_ngrams = _SPREAD * rarity(buckets, _COMMON if has_enough else _COMMON_WITH_FEW)
    spreads = np.concatenate([has_enough * np.array([_SLOPE_SPREAD, _BIAS_SPREAD]), of_ngrams])
    fitted = fit_on_offsets(inputs, labels, log_odds, spreads, np.ones(len(labels)))
    # A file of nothing but the base's mistakes would otherwise teach the opposite of all that it knows.
    return _Head(max(1 + fitted[0], _LEAST_SLOPE), fitted[1], fitted[2:])
