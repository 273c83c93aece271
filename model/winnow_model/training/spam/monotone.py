"""Fit the network so that more of a suspicious signal can never make a comment look better.

scikit-learn's networks take no such constraint, and stepping one by hand to impose it is seven times slower.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from winnow_model.spam.network import Floats, Network, compress
from winnow_model.spam.signals import SIGNALS

_MEMBERS = 4  # Networks that are averaged, as one wider network.
_UNITS = 64
_BATCH = 1024
_MOST_STEPS = 1000
_RATE = 0.04
_PENALTY = 3e-5
_RARE_ROWS = 20  # A signal's cap is a value that at least this many rows reach.

# Half the units raise the score and half lower it; each may read a signal only in the matching direction.
_UNIT_SIGNS = np.resize([1, -1], _UNITS)
_WEIGHT_SIGNS = np.outer([signal.direction for signal in SIGNALS.values()], _UNIT_SIGNS)


class _Member(NamedTuple):
    hidden_weights: Floats
    hidden_biases: Floats
    output_weights: Floats
    output_bias: Floats

    def run(self, inputs: Floats) -> tuple[Floats, Floats]:
        """The hidden units' outputs, and the chances of spam."""
        units = np.maximum(inputs @ self.hidden_weights + self.hidden_biases, 0)
        return units, expit(units @ self.output_weights + self.output_bias)

    def slopes(self, inputs: Floats, spam: NDArray[np.bool_], shares: Floats) -> "_Member":
        """The gradient of the log loss, in which each row counts by its share."""
        units, chances = self.run(inputs)
        errors = (chances - spam) * shares
        unit_errors = np.outer(errors, self.output_weights) * (units > 0)
        return _Member(
            inputs.T @ unit_errors + _PENALTY * self.hidden_weights,
            unit_errors.sum(axis=0),
            errors @ units + _PENALTY * self.output_weights,
            errors.sum(keepdims=True),
        )


def fit_network(table: Floats, spam: NDArray[np.bool_], weights: NDArray[np.float64], seed: int) -> Network:
    random = np.random.default_rng(seed)
    inputs = compress(table)
    centre, spread = inputs.mean(axis=0), inputs.std(axis=0) + 0.15
    inputs = (inputs - centre) / spread

    # Most real comments are nowhere near the boundary. A first network finds those that are.
    _, chances = _fit_member(inputs, spam, weights, np.where(spam, 1, 0.1), random).run(inputs)
    interest = np.where(spam, 1, np.clip(30 * chances, 0.03, 1))
    members = [_fit_member(inputs, spam, weights, interest, random) for _ in range(_MEMBERS)]

    joined = _Member(*map(np.hstack, zip(*members, strict=True)))
    hidden_weights = joined.hidden_weights / spread[:, None]
    return Network(
        usual=np.median(table[~spam], axis=0),
        highest=np.sort(table, axis=0)[-min(len(table) // 1000 + 1, _RARE_ROWS)],
        hidden_weights=hidden_weights,
        hidden_biases=joined.hidden_biases - centre @ hidden_weights,
        output_weights=joined.output_weights / np.float32(_MEMBERS),
        output_bias=joined.output_bias.mean(keepdims=True),
    )


def _fit_member(
    inputs: Floats,
    spam: NDArray[np.bool_],
    weights: NDArray[np.float64],
    interest: NDArray[np.float64],
    random: np.random.Generator,
) -> _Member:
    """Adam, with weights of the wrong sign set to zero after each step."""
    shapes = _WEIGHT_SIGNS.shape, _UNITS, _UNITS, 1
    member = _Member(*(random.uniform(-0.25, 0.25, shape).astype(np.float32) for shape in shapes))
    means, squares = ([np.zeros_like(part) for part in member] for _ in range(2))
    steps = min(_MOST_STEPS, 30 + len(spam) // 20)
    draws = weights * interest
    for step, rows in enumerate(random.choice(len(spam), (steps, _BATCH), p=draws / draws.sum()), 1):
        counts = (1 / interest[rows]).astype(np.float32)  # A row that is drawn seldom stands for many.
        slopes = member.slopes(inputs[rows], spam[rows], counts / counts.sum())
        rate = _RATE * (1 - step / steps) * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
        for part, slope, mean, square in zip(member, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            part -= rate * mean / (np.sqrt(square) + 1e-8)
        member.hidden_weights[member.hidden_weights * _WEIGHT_SIGNS < 0] = 0
        member.output_weights[member.output_weights * _UNIT_SIGNS < 0] = 0
    return member
