"""Fit the combiner so that more of a suspicious signal can never make a comment look better."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from winnow_model.spam.combiner import Combiner, compress
from winnow_model.spam.signals import SIGNALS
from winnow_model.training.spam.fit import usual_and_highest
from winnow_model.training.spam.out_of_fold import SignalTable

_MEMBERS = 8  # Networks that are averaged, as one wider network.
_UNITS = 64
_BATCH = 1024
_MOST_STEPS = 1500
_LEARNING_RATE = 0.03
_WEIGHT_DECAY = 1e-4
# Written examples are easier than real ones, and ordinary pages matter most.
_SOURCE_WEIGHTS = {"written": 0.6, "pages": 1.3, "dump": 1.3}


def fit_combiner(table: SignalTable, seed: int) -> Combiner:
    torch.manual_seed(seed)
    table = table._replace(weights=table.weights * [_SOURCE_WEIGHTS.get(each, 1) for each in table.sources])
    compressed = compress(table.values)
    centre, spread = compressed.mean(axis=0), compressed.std(axis=0) + 0.15
    inputs = torch.from_numpy((compressed - centre) / spread)

    # Most real comments are nowhere near the boundary. A first network finds those that are.
    first = _fit_network(inputs, table, np.where(table.spam, 1, 0.1))
    chances = first(inputs).sigmoid().numpy()[:, 0]
    sampling_rates = np.where(table.spam, 1, np.clip(30 * chances, 0.03, 1))
    members = [_fit_network(inputs, table, sampling_rates) for _ in range(_MEMBERS)]

    hidden, output = [member[0] for member in members], [member[2] for member in members]
    hidden_weights = np.vstack([layer.weight for layer in hidden]).T / spread[:, None]
    return Combiner(
        table.signals,
        *usual_and_highest(table),
        hidden_weights=hidden_weights,
        hidden_biases=np.hstack([layer.bias for layer in hidden]) - centre @ hidden_weights,
        output_weights=np.hstack([layer.weight[0] for layer in output]) / np.float32(_MEMBERS),
        output_bias=np.mean([layer.bias.numpy() for layer in output], axis=0),
    )


def _fit_network(inputs: Tensor, table: SignalTable, sampling_rates: NDArray[np.float64]) -> nn.Sequential:
    """Weights of the wrong sign are set to zero after each step."""
    hidden, output = nn.Linear(len(table.signals), _UNITS), nn.Linear(_UNITS, 1)
    network = nn.Sequential(hidden, nn.ReLU(), output)
    # Half the units raise the score and half lower it; each may read a signal only in the matching direction.
    unit_signs = torch.tensor([1, -1]).repeat(_UNITS // 2)
    weight_signs = unit_signs.outer(torch.tensor([SIGNALS[name].direction for name in table.signals]))

    steps = min(_MOST_STEPS, 30 + len(inputs) // 20)
    penalised = {"params": [hidden.weight, output.weight], "weight_decay": _WEIGHT_DECAY}
    optimiser = torch.optim.Adam([penalised, {"params": [hidden.bias, output.bias]}], _LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, steps)
    targets = torch.tensor(table.spam, dtype=torch.float32)
    # A row that is drawn seldom stands for many.
    counts = torch.tensor(1 / sampling_rates, dtype=torch.float32)
    draws = torch.multinomial(torch.tensor(table.weights * sampling_rates), steps * _BATCH, replacement=True)
    for rows in draws.split(_BATCH):
        optimiser.zero_grad()
        shares = counts[rows] / counts[rows].mean()
        binary_cross_entropy_with_logits(network(inputs[rows])[:, 0], targets[rows], shares).backward()
        optimiser.step()
        schedule.step()
        hidden.weight.data[hidden.weight * weight_signs < 0] = 0
        output.weight.data[output.weight * unit_signs < 0] = 0
    return network.requires_grad_(False)
