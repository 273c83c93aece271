"""A small recurrent network over the encoder's token vectors, cheap enough for all text."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lab.reviews.sentiment.encoder import OUTPUTS, WIDTH

TOKEN_WIDTH = 192
MEMORY = 80


class Lstm(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Linear(WIDTH, TOKEN_WIDTH)
        self.context = nn.LSTM(TOKEN_WIDTH, MEMORY, batch_first=True, bidirectional=True)
        self.head = nn.Linear(2 * MEMORY, OUTPUTS)

    def forward(self, vectors: Tensor) -> Tensor:
        return self.head(self.states(vectors))

    def states(self, vectors: Tensor) -> Tensor:
        tokens = self.project(functional.layer_norm(vectors, (WIDTH,))).relu()
        if self.training:
            tokens = tokens * (torch.rand(*tokens.shape[:2], 1) > 0.04)  # No single word may be relied on.
        return self.context(tokens)[0]
