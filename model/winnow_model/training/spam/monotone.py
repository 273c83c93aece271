"""Fit the network so that more of a suspicious signal can never make a comment look better."""

import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier

from winnow_model.spam.network import Floats, Network, compress
from winnow_model.spam.signals import SIGNALS

_MEMBERS = 3  # Networks that are averaged, as one wider network.
_UNITS = 32
_BATCH = 1024
_MOST_STEPS = 500
_RATE = 0.015

# Half the units raise the score and half lower it; each may read a signal only in the matching direction.
_UNIT_SIGNS = np.resize([1, -1], _UNITS)
_WEIGHT_SIGNS = np.outer([signal.direction for signal in SIGNALS.values()], _UNIT_SIGNS)


def fit_network(table: Floats, spam: NDArray[np.bool_], weights: NDArray[np.float64], seed: int) -> Network:
    random = np.random.default_rng(seed)
    inputs = compress(table)
    centre, spread = inputs.mean(axis=0), inputs.std(axis=0) + 0.15
    inputs = (inputs - centre) / spread

    # Most real comments are nowhere near the boundary. A first network finds those that are.
    pilot = _fit_member(inputs, spam, weights, np.where(spam, 1, 0.1), random)
    interest = np.where(spam, 1, np.clip(30 * pilot.predict_proba(inputs)[:, 1], 0.03, 1))
    members = [_fit_member(inputs, spam, weights, interest, random) for _ in range(_MEMBERS)]

    hidden_weights = np.hstack([member.coefs_[0] for member in members]) / spread[:, None]
    arrays = (
        np.median(table[~spam], axis=0),
        np.sort(table, axis=0)[-min(len(table) // 1000 + 1, 20)],
        hidden_weights,
        np.concatenate([member.intercepts_[0] for member in members]) - centre @ hidden_weights,
        np.concatenate([member.coefs_[1][:, 0] for member in members]) / _MEMBERS,
        np.mean([member.intercepts_[1] for member in members], axis=0),
    )
    return Network(*(array.astype(np.float32) for array in arrays))


def _fit_member(
    inputs: Floats,
    spam: NDArray[np.bool_],
    weights: NDArray[np.float64],
    interest: NDArray[np.float64],
    random: np.random.Generator,
) -> MLPClassifier:
    """Rows are drawn by weight and interest, and the interest is then divided out again."""
    draws = weights * interest
    steps = min(_MOST_STEPS, 30 + len(spam) // 20)
    member = MLPClassifier(
        (_UNITS,), alpha=0.03, batch_size=_BATCH, shuffle=False, random_state=random.integers(2**31)
    )
    for step, rows in enumerate(random.choice(len(spam), (steps, _BATCH), p=draws / draws.sum())):
        counts = 1 / interest[rows]
        member.partial_fit(
            inputs[rows], spam[rows], sample_weight=counts / counts.mean(), classes=[False, True]
        )
        member._optimizer.learning_rate_init = _RATE * (1 - step / steps)  # scikit-learn's Adam has no decay.
        hidden, output = member.coefs_
        hidden[hidden * _WEIGHT_SIGNS < 0] = 0
        output[output[:, 0] * _UNIT_SIGNS < 0] = 0
    return member
