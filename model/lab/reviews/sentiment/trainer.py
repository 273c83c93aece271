"""Gradient steps for either network, on pooled spans of its per-token votes."""

from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from lab.precision import mixed_precision
from lab.reviews.sentiment.samples import Sample
from winnow_model.reviews.tokens import END, START

SMOOTHING = 0.03


class Trainer:
    def __init__(self, network: nn.Module, vectors: Tensor, head_speed: float = 1) -> None:
        """`head_speed` lets a new output layer learn faster than a pretrained body."""
        self._head_speed = head_speed
        self.network = network.train()
        self._vectors = vectors
        self.restart()

    def restart(self) -> None:
        """Begin with a fresh optimiser, as is needed when the network has changed shape."""
        head = [value for name, value in self.network.named_parameters() if name.startswith("head")]
        body = [value for name, value in self.network.named_parameters() if not name.startswith("head")]
        groups = [{"params": body, "speed": 1}, {"params": head, "speed": self._head_speed}]
        self._optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
        self._steps = 0

    def step(self, batches: Iterable[list[Sample]], rate: float) -> float:
        self._optimiser.zero_grad()
        losses = torch.cat([self._losses(batch) for batch in batches])
        losses.mean().backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        self._steps += 1
        for group in self._optimiser.param_groups:
            group["lr"] = rate * group["speed"] * min(self._steps / 8, 1)
        self._optimiser.step()
        return float(losses.detach().mean())

    def chances(self, batch: list[Sample]) -> Tensor:
        """The chance of each star, for every target of the batch."""
        tokens = torch.from_numpy(np.stack([sample.tokens for sample in batch])).long()
        tokens = functional.pad(functional.pad(tokens, (1, 0), value=START), (0, 1), value=END)
        votes = mixed_precision(self.network, self._vectors[tokens])[:, 1:-1]

        owners = [number for number, sample in enumerate(batch) for _ in sample.targets]
        spans = torch.tensor([target[:2] for sample in batch for target in sample.targets])
        places = torch.arange(votes.shape[1])
        outside = (places < spans[:, :1]) | (places >= spans[:, 1:])
        shares = votes[owners, :, 5].masked_fill(outside, -torch.inf).softmax(1)
        return (shares[..., None] * votes[owners, :, :5]).sum(1).softmax(1)

    def _losses(self, batch: list[Sample]) -> Tensor:
        targets = [target for sample in batch for target in sample.targets]
        stars = torch.tensor([target.stars for target in targets])
        sentiment = torch.tensor([target.sentiment for target in targets])
        # Labels are noisy: a floor under the chances bounds what one wrong label can teach.
        chances = self.chances(batch) * (1 - SMOOTHING) + SMOOTHING / 5
        return -0.4 * (chances * stars).sum(1).log() - 0.6 * (chances * sentiment).sum(1).log()
