"""How far a spam adjustment may go, judged by the user's own real comments."""

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from winnow_model.schema import Sensitivity
from winnow_model.training.adapted.offset import Floats

# These are in log-odds.
_DEAD_ZONE = (-3.0, 1.0)
_CLEARANCE = 2.0
_LONGEST_STEP = 0.8
_BEYOND_THE_STEP = 0.5

_OUTLIERS = 0.001
_FEWEST_REAL = 100
_FEWEST_NEAR_MISSES = 2
_SPAM_PER_REAL = 3


def fitted_thresholds(
    thresholds: dict[Sensitivity, float], scores: Floats, spam: NDArray[np.bool_]
) -> dict[Sensitivity, float]:
    """`normal` moves up to halfway towards `high`, if the comments that just pass it are nearly all spam."""
    normal, high = logit([thresholds["normal"], thresholds["high"]])
    lowered = normal - min((normal - high) / 2, _LONGEST_STEP)
    near = spam[(scores <= thresholds["normal"]) & (scores > expit(lowered - _BEYOND_THE_STEP))]
    if (~spam).sum() < _FEWEST_REAL or near.sum() - _SPAM_PER_REAL * (~near).sum() < _FEWEST_NEAR_MISSES:
        return thresholds
    return thresholds | {"normal": float(expit(lowered))}


def dead_zone(unseen: Floats, spam: NDArray[np.bool_], margins: Floats) -> Floats:
    """The resemblance that counts for nothing: enough to keep right verdicts right.

    `unseen` is each row's resemblance by weights that were fitted without it.
    """
    low, high = _DEAD_ZONE
    reached = margins + unseen
    if len(caught := reached[spam & (margins > 0)]):
        low = min(low, np.quantile(caught, _OUTLIERS, method="lower") - _CLEARANCE)
    if len(passed := reached[~spam & (margins <= 0)]):
        high = max(high, np.quantile(passed, 1 - _OUTLIERS, method="higher") + _CLEARANCE)
    return np.array([low, high])
