"""Logistic regression on hashed n-grams that are scaled by naive Bayes, as in Wang and Manning's NB-SVM."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression


class LinearModel(NamedTuple):
    weights: NDArray[np.float64]
    bias: float


def bag_matrix(
    buckets: NDArray[np.integer], sizes: Sequence[int] | NDArray[np.integer], values: NDArray[Any], width: int
) -> csr_matrix:
    """A row for each text. Its `sizes` buckets follow one another, and share one of the `values`."""
    return csr_matrix((np.repeat(values, sizes), buckets, [0, *np.cumsum(sizes)]), (len(sizes), width))


def fit_linear(
    features: csr_matrix,
    labels: NDArray[np.bool_],
    sample_weights: NDArray[np.floating[Any]],
    *,
    c: float,
    seed: int = 0,
) -> LinearModel:
    """`c` is scikit-learn's C. N-grams that lean to one class are scaled up, and so are penalised less."""
    scales = _log_count_ratios(features, labels, sample_weights) ** 0.7
    scaled = features.copy()
    scaled.data *= scales[scaled.indices]
    model = LogisticRegression(C=c, solver="liblinear", dual=True, tol=0.5, max_iter=500, random_state=seed)
    model.fit(scaled, labels, sample_weights)
    return LinearModel(model.coef_[0] * scales, float(model.intercept_[0]))


def _log_count_ratios(
    features: csr_matrix, labels: NDArray[np.bool_], sample_weights: NDArray[np.floating[Any]]
) -> NDArray[np.float64]:
    """Without their sign. Buckets that no text fills are left out, or they would drown a small data set."""
    counts = 1 + features.sign().T @ np.column_stack([sample_weights * labels, sample_weights * ~labels])
    shares = counts / counts[features.getnnz(axis=0) > 0].sum(axis=0)
    ratios: NDArray[np.float64] = np.abs(np.log(shares[:, 0] / shares[:, 1]))
    return ratios
