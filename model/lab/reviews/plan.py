"""What each network is shown, and for how long."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from lab.reviews import schedules
from lab.reviews.corpus import Row
from lab.reviews.encoder import Encoder
from lab.reviews.lstm import Lstm
from lab.reviews.samples import Sample, balance, draw_batches, make_sample
from lab.reviews.trainer import Trainer
from lab.reviews.written_rows import SOURCE as WRITTEN
from winnow_model.reviews.sentiment.cascade import ENCODER_TOKENS
from winnow_model.reviews.sentiment.prediction import Floats
from winnow_model.reviews.tokens import Passage

TUNING_STEPS = 1600
WRITTEN_SHARE = 0.25
HEAD_SPEED = 8


@dataclass(frozen=True)
class TrainingPlan:
    rows: Sequence[Row]
    passages: Sequence[Passage]
    vectors: Tensor

    def train_lstm(self) -> Lstm:
        weights = self._weights(cheap_length=100, thrift=0.4) * np.where(self._written(), 3, 1)
        lstm = Lstm()
        batches = draw_batches(self._examples(192), weights, tokens=1536, per_pass=40_000, seed=1)
        schedules.tune(Trainer(lstm, self.vectors), batches, steps=7000, rate=3e-3)
        return lstm

    def prune_encoder(self) -> Encoder:
        """Pruning keeps what the examples need, so other languages than English get a larger share."""
        languages = [1 if row.lang == "en" else 1.5 for row in self.rows]
        weights = self._weights(cheap_length=40, thrift=1.2) * languages * ~self._written()
        encoder = Encoder()
        batches = draw_batches(self._examples(96), weights, tokens=320, per_pass=80_000, seed=0)
        schedules.prune(Trainer(encoder, self.vectors, HEAD_SPEED), batches, steps=1120, rate=7e-5)
        return encoder

    def tune_encoder(self, encoder: Encoder, lstm: Lstm) -> Encoder:
        """The encoder will be asked only where the lstm is in doubt, so it mostly practises there."""
        examples = self._examples(ENCODER_TOKENS)
        doubts = np.where(self._written(), 4, 0.15 + _doubts(Trainer(lstm, self.vectors), examples))
        decided = [0.5 if row.label == "neutral" else 1 for row in self.rows]
        weights = self._weights(cheap_length=70, thrift=1) * doubts * decided
        batches = draw_batches(examples, weights, tokens=320, per_pass=25_000, seed=2)
        schedules.tune(Trainer(encoder, self.vectors, HEAD_SPEED), batches, TUNING_STEPS, rate=1e-4)
        return encoder

    def finish(self, network: nn.Module, steps: int, rate: float) -> None:
        """A short last lesson on short texts, in which the written examples have a large share."""
        weights, written = self._weights(cheap_length=30, thrift=1.2), self._written()
        weights[written] = WRITTEN_SHARE / (1 - WRITTEN_SHARE) * weights[~written].sum() / written.sum()
        batches = draw_batches(self._examples(ENCODER_TOKENS), weights, tokens=320, per_pass=4000, seed=3)
        schedules.tune(Trainer(network, self.vectors), batches, steps, rate)

    def _examples(self, limit: int) -> list[Sample]:
        return [make_sample(row, each, limit) for row, each in zip(self.rows, self.passages, strict=True)]

    def _weights(self, cheap_length: int, thrift: float) -> Floats:
        """A long text teaches little more than a short one, and costs more."""
        lengths = np.array([len(passage.tokens) for passage in self.passages])
        return np.asarray(balance(self.rows) / (lengths / cheap_length).clip(min=1) ** thrift)

    def _written(self) -> np.typing.NDArray[np.bool_]:
        return np.array([row.source == WRITTEN for row in self.rows])


def _doubts(judge: Trainer, examples: Sequence[Sample]) -> Floats:
    """From 0 where the judge is sure of an example's sign, to 1 where it is torn."""
    judge.network.eval()
    doubts = np.ones(len(examples))
    for numbers in _equally_long(examples):
        with torch.no_grad():
            chances = judge.chances([examples[number] for number in numbers]).numpy()
        negative, positive = chances[:, :2].sum(1), chances[:, 3:].sum(1)
        doubts[numbers] = 2 * np.sqrt(negative * positive) / (negative + positive)
    return doubts


def _equally_long(examples: Sequence[Sample]) -> Iterator[list[int]]:
    by_length = defaultdict(list)
    for number, example in enumerate(examples):
        if len(example.targets) == 1:
            by_length[len(example.tokens)].append(number)
    for numbers in by_length.values():
        for start in range(0, len(numbers), 64):
            yield numbers[start : start + 64]
