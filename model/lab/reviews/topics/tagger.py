"""A two-layer LSTM that gives each token a side and a topic. Its first layer starts as the sentiment LSTM."""

import copy

import torch
from torch import Tensor, nn
from torch.nn import functional

from lab.reviews.sentiment.encoder import WIDTH
from lab.reviews.sentiment.lstm import MEMORY, Lstm
from winnow_model.reviews.topics.names import TOPICS

WORD_WIDTH = 192
CONTEXT_WIDTH = 96
SIDES = 3
DROPOUT = 0.25


class Tagger(nn.Module):  # type: ignore[misc]
    def __init__(self, sentiment: Lstm) -> None:
        super().__init__()
        self.sentiment = copy.deepcopy(sentiment)
        self.words = nn.Linear(WIDTH, WORD_WIDTH)
        self.context = nn.LSTM(WORD_WIDTH + 2 * MEMORY, CONTEXT_WIDTH, batch_first=True, bidirectional=True)
        self.head = nn.Linear(WORD_WIDTH + 2 * CONTEXT_WIDTH, SIDES + len(TOPICS))

    def forward(self, vectors: Tensor) -> tuple[Tensor, Tensor]:
        """Log-probabilities of the sides, and of the topics."""
        words = self.words(functional.layer_norm(vectors, (WIDTH,))).relu()
        if self.training:  # Without some words, it learns what their company says.
            words = words * (torch.rand(*words.shape[:2], 1) > DROPOUT / 3)
        inputs = torch.cat([words, self.sentiment.states(vectors)], 2)
        context = self.context(functional.dropout(inputs, DROPOUT, self.training))[0]
        outputs = self.head(functional.dropout(torch.cat([words, context], 2), DROPOUT, self.training))
        return outputs[..., :SIDES].log_softmax(2), outputs[..., SIDES:].log_softmax(2)


class ServedTagger(nn.Module):  # type: ignore[misc]
    """For each token: the log-probabilities of the sides, that of the likeliest topic, and its number."""

    def __init__(self, tagger: Tagger) -> None:
        super().__init__()
        self.tagger = tagger

    def forward(self, vectors: Tensor) -> Tensor:
        sides, topics = self.tagger(vectors)
        best, number = topics.max(2, keepdim=True)
        return torch.cat([sides, best, number.float()], 2)
