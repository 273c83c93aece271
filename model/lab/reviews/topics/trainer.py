"""Gradient steps for the tagger, on labels that may leave the word or the side open."""

import logging
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor, nn

from lab.reviews.topics.labels import TOPIC_NUMBERS
from lab.reviews.topics.samples import Sample
from lab.reviews.topics.tagger import Tagger
from winnow_model.reviews.tokens import END, START

LABEL_WEIGHT = 2
SENTIMENT_LAYER_SPEED = 0.15
LOG_EVERY = 500

log = logging.getLogger(__name__)


def train(tagger: Tagger, vectors: Tensor, batches: Iterator[list[Sample]], steps: int, rate: float) -> None:
    pretrained = list(tagger.sentiment.parameters())
    new = [value for name, value in tagger.named_parameters() if not name.startswith("sentiment")]
    groups = [{"params": new}, {"params": pretrained, "lr": rate * SENTIMENT_LAYER_SPEED}]
    optimiser = torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 20, 1, 1.5 * (1 - step / steps))
    )
    tagger.train()
    total = 0.0
    for step in range(1, steps + 1):
        optimiser.zero_grad()
        loss = batch_loss(tagger, vectors, next(batches))
        loss.backward()
        nn.utils.clip_grad_norm_(tagger.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        total += float(loss.detach())
        if step % LOG_EVERY == 0:
            log.info("Step %d of %d: loss %.3f", step, steps, total / LOG_EVERY)
            total = 0.0


def batch_loss(tagger: Tagger, vectors: Tensor, batch: list[Sample]) -> Tensor:
    """A label's words must give its opinion. Other words may give one of their sentence's, or else none."""
    lengths = torch.tensor([len(sample.tokens) for sample in batch])
    sides, topics = (outputs[:, 1:-1] for outputs in tagger(vectors[_padded(batch)]))
    places = torch.arange(sides.shape[1])
    allowed = sides[..., 0].exp()
    weights = torch.tensor([[sample.completeness] for sample in batch]) * (places < lengths[:, None])
    loss = torch.zeros(())

    if targets := [target for sample in batch for target in sample.targets]:
        rows = torch.tensor([row for row, sample in enumerate(batch) for _ in sample.targets])
        exact = torch.tensor([label.exact for label, _ in targets])
        in_label = _inside(places, [(label.start, label.end) for label, _ in targets])
        side = sides[rows].exp() * torch.tensor([label.sides for label, _ in targets])[:, None]
        topic = topics[rows, :, torch.tensor([TOPIC_NUMBERS[label.topic] for label, _ in targets])]
        fit = topic + (side.sum(2) + 1e-6).log()
        every, best = (fit * in_label).sum(1) / in_label.sum(1), fit.masked_fill(~in_label, -99).amax(1)
        loss = -LABEL_WEIGHT * torch.where(exact, every, best).sum()

        in_scope = _inside(places, [scope for _, scope in targets])
        allowed = allowed.index_add(0, rows, topic.exp() * side[..., 1:].sum(2) * in_scope)
        labelled = torch.zeros_like(weights).index_add(0, rows, (in_label & exact[:, None]).float())
        weights = weights * (labelled == 0)
    return (loss - (weights * allowed.clamp(1e-6, 1).log()).sum()) / lengths.sum()


def _padded(batch: list[Sample]) -> Tensor:
    tokens = np.full((len(batch), max(len(sample.tokens) for sample in batch) + 2), END)
    tokens[:, 0] = START
    for row, sample in zip(tokens, batch, strict=True):
        row[1 : len(sample.tokens) + 1] = sample.tokens
    return torch.from_numpy(tokens)


def _inside(places: Tensor, spans: list[tuple[int, int]]) -> Tensor:
    starts, ends = torch.tensor(spans).T[..., None]
    return (places >= starts) & (places < ends)
