"""Weigh the readers' evidence, on rows that none of them learnt from."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from lab.reviews.corpus import Row
from lab.reviews.samples import FORCED_CHOICE_SOURCES, balance
from winnow_model.reviews.segments import outline
from winnow_model.reviews.sentiment.cascade import BaseModels, by_length
from winnow_model.reviews.sentiment.prediction import Floats

ROWS = 7000
# For each of the blend's four outputs, the columns of evidence that it may use. Column 6 is the bias.
COLUMNS = ((0, 2, 6, 7), (1, 3, 6, 8), (0, 4, 6, 9), (0, 5, 6, 10))


def gather_evidence(rows: Sequence[Row], models: BaseModels) -> tuple[list[Row], Floats, NDArray[np.intp]]:
    """Read a balanced sample. Returns its rows, all readers' evidence on each, and their lengths."""
    labelled = [row for row in rows if row.label]
    weights = balance(labelled)
    chosen = np.random.default_rng(0).choice(len(labelled), ROWS, replace=False, p=weights / weights.sum())
    kept, evidence, lengths = [], [], []
    for row in (labelled[number] for number in chosen):
        passage = models.tokeniser.passage(outline(row.text))
        if len(passage.tokens):
            kept.append(row)
            evidence.append(
                np.concatenate([models.fast_features(passage)[0], models.encoder_features(passage)[0][0]])
            )
            lengths.append(len(passage.tokens))
    return kept, np.array(evidence), np.array(lengths)


def fit_blends(rows: Sequence[Row], evidence: Floats, lengths: NDArray[np.intp]) -> dict[str, NDArray[Any]]:
    return {"quick_blend": _fit(rows, evidence[:, :7], lengths), "full_blend": _fit(rows, evidence, lengths)}


def _fit(rows: Sequence[Row], evidence: Floats, lengths: NDArray[np.intp]) -> Floats:
    labels = np.array([row.label for row in rows])
    stars = np.array([row.stars or 0 for row in rows])
    could_be_neutral = np.array([row.source not in FORCED_CHOICE_SOURCES for row in rows])
    questions = [
        (labels != "neutral", labels == "positive"),
        (could_be_neutral, labels == "neutral"),
        ((stars == 1) | (stars == 2), stars == 1),
        (stars >= 4, stars == 5),
    ]
    features, weights, width = by_length(evidence, lengths), balance(rows), evidence.shape[1]
    blend = np.zeros((2 * width, len(questions)))
    for output, (asked, answers) in enumerate(questions):
        columns = [column + half for half in (0, width) for column in COLUMNS[output] if column < width]
        model = LogisticRegression(fit_intercept=False, max_iter=1000)
        model.fit(features[asked][:, columns], answers[asked], sample_weight=weights[asked])
        blend[columns, output] = model.coef_[0]
    return blend
