"""Weigh the base models' log-odds, on the tune part, which none of them trained on."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from lab.reviews.corpus import TUNING_SOURCE, Row
from lab.reviews.sentiment.samples import FORCED_CHOICE_SOURCES, balance
from winnow_model.reviews.network import Floats
from winnow_model.reviews.segments import outline
from winnow_model.reviews.sentiment.cascade import WHOLE_TEXT, BaseModels, by_length
from winnow_model.reviews.tokens import Tokeniser

ROWS = 6000
# Only this source shows how the models fare on a site that they have not seen.
TUNING_SOURCE_WEIGHT = 2.5
_NETWORK_OUTPUTS = ("polarity", "neutral", "worst", "best")
FAST_FEATURES = ["ngram polarity", "ngram neutral", *(f"lstm {each}" for each in _NETWORK_OUTPUTS), "bias"]
FEATURES = [*FAST_FEATURES, *(f"encoder {each}" for each in _NETWORK_OUTPUTS)]
# The features that each of the blend's outputs may use.
USES = {
    "polarity": ("ngram polarity", "lstm polarity", "encoder polarity", "bias"),
    "neutral": ("ngram neutral", "lstm neutral", "encoder neutral", "bias"),
    "worst": ("ngram polarity", "lstm worst", "encoder worst", "bias"),
    "best": ("ngram polarity", "lstm best", "encoder best", "bias"),
}


class Scored(NamedTuple):
    rows: list[Row]
    features: Floats
    lengths: NDArray[np.intp]


def score_rows(rows: Sequence[Row], models: BaseModels, tokeniser: Tokeniser) -> Scored:
    """A balanced sample of the rows, with every base model's log-odds."""
    labelled = [row for row in rows if row.label]
    weights = _weights(labelled)
    size, random = min(ROWS, len(labelled)), np.random.default_rng(0)
    kept, features, lengths = [], [], []
    for number in random.choice(len(labelled), size, replace=False, p=weights / weights.sum()):
        passage = tokeniser.passage(outline(labelled[number].text))
        if len(passage.tokens):
            fast, lstm_outputs = models.fast_features(passage)
            encoded, _ = models.encoder_features(passage, lstm_outputs)
            kept.append(labelled[number])
            features.append(np.concatenate([fast[WHOLE_TEXT], encoded[WHOLE_TEXT]]))
            lengths.append(len(passage.tokens))
    return Scored(kept, np.array(features), np.array(lengths))


def fit_blends(scored: Scored) -> dict[str, NDArray[Any]]:
    return {"quick_blend": _fit(scored, FAST_FEATURES), "full_blend": _fit(scored, FEATURES)}


def _weights(rows: Sequence[Row]) -> Floats:
    return np.asarray(
        balance(rows) * [TUNING_SOURCE_WEIGHT if row.source == TUNING_SOURCE else 1 for row in rows]
    )


def _fit(scored: Scored, names: list[str]) -> Floats:
    labels = np.array([row.label for row in scored.rows])
    stars = np.array([row.stars or 0 for row in scored.rows])
    could_be_neutral = np.array([row.source not in FORCED_CHOICE_SOURCES for row in scored.rows])
    # For each output: the rows that it applies to, and its right value.
    targets = {
        "polarity": (labels != "neutral", labels == "positive"),
        "neutral": (could_be_neutral, labels == "neutral"),
        "worst": ((stars == 1) | (stars == 2), stars == 1),
        "best": (stars >= 4, stars == 5),
    }
    features, weights = by_length(scored.features[:, : len(names)], scored.lengths), _weights(scored.rows)
    blend = np.zeros((features.shape[1], len(targets)))
    for output, (name, (applies, truths)) in enumerate(targets.items()):
        columns = np.isin(names * 2, USES[name])
        model = LogisticRegression(fit_intercept=False, max_iter=1000)
        model.fit(features[applies][:, columns], truths[applies], sample_weight=weights[applies])
        blend[columns, output] = model.coef_[0]
    return blend
