"""Logistic regression on top of another model's log-odds, which scikit-learn's cannot take as an offset."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit, log_expit

from winnow_model.model_file import ModelFile, shipped_path
from winnow_model.text.ngrams import BUCKETS, Bags
from winnow_model.training.linear import bag_matrix

Floats = NDArray[np.float64]

_STEPS = 30


def features_of(bags: Bags) -> csr_matrix:
    return bag_matrix(bags.buckets, bags.sizes, bags.scales, BUCKETS)


def rarity(buckets: NDArray[np.integer], common: float) -> Floats:
    """From 1, for an n-gram that everyday writing lacks, to a half for one in a `common` share of it."""
    shares: Floats = _background()[buckets].astype(float)
    return 1 / (1 + shares / common)


@cache
def _background() -> NDArray[Any]:
    return ModelFile.load("spam", shipped_path("spam-background")).arrays["shares"]


def fit_on_offsets(
    features: csr_matrix, labels: NDArray[np.bool_], offsets: Floats, spreads: Floats, row_weights: Floats
) -> Floats:
    """The likeliest weights, if each was drawn around 0 with the standard deviation in `spreads`."""
    signs = np.where(labels, 1, -1)

    def loss_and_gradient(standardised: Floats) -> tuple[float, Floats]:
        margins = signs * (features @ (spreads * standardised) + offsets)
        pulls = (row_weights * signs * expit(-margins)) @ features
        return standardised @ standardised / 2 - row_weights @ log_expit(
            margins
        ), standardised - spreads * pulls

    start = np.zeros(len(spreads))
    if not features.nnz:
        return start
    fitted = minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS})
    return np.asarray(spreads * fitted.x)
