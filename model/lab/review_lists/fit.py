"""Fit the classifier, so that neither a text's language nor its source's size says what it is."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression, Ridge

from lab.review_lists.corpus import Sample, features_of
from winnow_model.review_lists import ListClassifier
from winnow_model.training.linear import LinearModel, fit_linear

# The few model-written texts stand for the forums, shops and trades that no data set covers.
WRITTEN_WEIGHT = 30
FOLDS = 3
C_AGAINST_ALL = 2.0
C_AGAINST_SITE_TEXT = 0.3


def fit(samples: Sequence[Sample]) -> ListClassifier:
    features = features_of([sample.text for sample in samples])
    rows = np.arange(len(samples))
    against_all = _fit_rows(samples, features, rows, C_AGAINST_ALL)
    rows = rows[[sample.kind != "discussion" for sample in samples]]
    against_site = _fit_calibrated(samples, features, rows)
    # On its own, the model that knows so few site texts turns away too many well-written reviews.
    weights = np.column_stack([against_all.weights, (against_all.weights + against_site.weights) / 2])
    biases = [against_all.bias, (against_all.bias + against_site.bias) / 2]
    return ListClassifier(weights.astype(np.float32), np.array(biases, np.float32))


def _fit_rows(
    samples: Sequence[Sample], features: csr_matrix, rows: NDArray[np.intp], c: float
) -> LinearModel:
    labels, weights = _labels_and_weights([samples[row] for row in rows])
    return fit_linear(features[rows[weights > 0]], labels[weights > 0], weights[weights > 0], c=c)


def _fit_calibrated(samples: Sequence[Sample], features: csr_matrix, rows: NDArray[np.intp]) -> LinearModel:
    """With so few site texts, any new text would pass for a review. Held-out rows show where the line is.

    The line differs between languages, so it is learned as a linear function of the n-grams too.
    """
    log_odds = np.zeros(len(rows))
    for fold in range(FOLDS):
        is_held = np.arange(len(rows)) % FOLDS == fold
        trial = _fit_rows(samples, features, rows[~is_held], C_AGAINST_SITE_TEXT)
        log_odds[is_held] = features[rows[is_held]] @ trial.weights + trial.bias
    labels, weights = _labels_and_weights([samples[row] for row in rows])
    languages = np.array([samples[row].language for row in rows])
    lines = np.zeros(len(rows))
    for language in set(languages[weights > 0]):
        own = languages == language
        lines[own] = np.average(log_odds[own], weights=weights[own])
    line = Ridge(alpha=10, solver="lsqr").fit(features[rows], lines)
    slope = LogisticRegression().fit((log_odds - lines)[:, None], labels, weights).coef_.item()
    model = _fit_rows(samples, features, rows, C_AGAINST_SITE_TEXT)
    return LinearModel(slope * (model.weights - line.coef_), slope * (model.bias - line.intercept_))


def _labels_and_weights(samples: Sequence[Sample]) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
    """In each language both classes weigh as much as the rarer one, so a language with one class is left out.

    Model-written texts are balanced among themselves as far as they can be, or their style would decide.
    """
    labels = np.array([sample.kind == "review" for sample in samples])
    is_written = np.array([sample.is_written for sample in samples])
    languages = np.array([sample.language for sample in samples])
    weights = np.where(is_written, WRITTEN_WEIGHT, 1.0)
    for language in set(languages):
        reviews, others = (labels & (languages == language)), (~labels & (languages == language))
        total = min(weights[reviews].sum(), weights[others].sum())
        weights[others] *= total / max(weights[others].sum(), 1)
        written_total = (
            min(weights[others & is_written].sum(), total / 2) if (reviews & is_written).any() else 0
        )
        for rows, wanted in (
            (reviews & is_written, written_total),
            (reviews & ~is_written, total - written_total),
        ):
            weights[rows] = wanted / max(rows.sum(), 1)
    return labels, weights
