"""The two schedules of training: with pruning, and without."""

import logging
from collections.abc import Iterator
from itertools import islice

from lab.reviews.sentiment.samples import Sample
from lab.reviews.sentiment.trainer import Trainer

KEPT_SHARE = 0.42
PRUNING_ROUNDS = 16
BATCHES_PER_STEP = 4
LOG_EVERY = 200

log = logging.getLogger(__name__)


def prune(trainer: Trainer, batches: Iterator[list[Sample]], steps: int, rate: float) -> None:
    """Learn and prune in turn, by ever smaller cuts, so that the rest has time to take over."""
    encoder = trainer.network
    full_size = sum(block.unit_cost * len(block.importance) for block in encoder.blocks)
    for number in range(1, PRUNING_ROUNDS + 1):
        losses = []
        for _ in range(max(steps // PRUNING_ROUNDS, 1)):
            losses.append(trainer.step(islice(batches, BATCHES_PER_STEP), rate))
            for block in encoder.blocks:
                block.note_importance()
        size = full_size * (KEPT_SHARE + (1 - KEPT_SHARE) * (1 - number / PRUNING_ROUNDS) ** 2)
        encoder.prune(size)
        trainer.restart()
        log.info("Loss %.3f; pruned to %.1f million weights", sum(losses) / len(losses), size / 1e6)


def tune(trainer: Trainer, batches: Iterator[list[Sample]], steps: int, rate: float) -> None:
    """Learn at a rate that falls to nothing."""
    loss = 0.0
    for step in range(steps):
        loss += trainer.step(islice(batches, BATCHES_PER_STEP), rate * min(1.5 * (1 - step / steps), 1))
        if (step + 1) % LOG_EVERY == 0:
            log.info("Step %d of %d: loss %.3f", step + 1, steps, loss / LOG_EVERY)
            loss = 0.0
