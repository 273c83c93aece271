"""What each network is shown, and for how long."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from lab.quantise import to_onnx
from lab.reviews.corpus import Row
from lab.reviews.sentiment import schedules
from lab.reviews.sentiment.encoder import WIDTH, Encoder
from lab.reviews.sentiment.lstm import Lstm
from lab.reviews.sentiment.samples import Sample, balance, draw_batches, make_sample
from lab.reviews.sentiment.trainer import Trainer
from winnow_model.onnx_graph import OnnxGraph
from winnow_model.reviews.network import Floats
from winnow_model.reviews.sentiment.cascade import ENCODER_TOKENS
from winnow_model.reviews.sentiment.votes import weightiest_tokens
from winnow_model.reviews.tokens import Passage

LSTM_TOKENS = 192
HEAD_SPEED = 8
# The share of the last stage's samples that each source of implied opinions gives. Real reviews are the rest.
LAST_STAGE_SHARES = {"written": 0.2, "synthetic": 0.1, "labelled": 0.15}


@dataclass(frozen=True)
class TrainingPlan:
    """`scale` multiplies the length of every stage."""

    rows: Sequence[Row]
    passages: Sequence[Passage]
    vectors: Tensor
    scale: float = 1

    def train_lstm(self) -> Lstm:
        lstm = Lstm()
        weights = self._weights(usual_length=100, length_penalty=0.4)
        batches = draw_batches(self._samples(LSTM_TOKENS), weights, tokens=1536, per_pass=40_000, seed=1)
        schedules.tune(Trainer(lstm, self.vectors), batches, self._steps(7000), rate=3e-3)
        return lstm

    def prune_encoder(self, encoder: Encoder) -> None:
        """Pruning keeps what the samples need, so other languages than English get a larger share."""
        languages = [1 if row.lang == "en" else 1.5 for row in self.rows]
        weights = self._weights(usual_length=40, length_penalty=1.2) * languages
        batches = draw_batches(self._samples(96), weights, tokens=640, per_pass=80_000, seed=0)
        schedules.prune(Trainer(encoder, self.vectors, HEAD_SPEED), batches, self._steps(1120), rate=1e-4)

    def tune_encoder(self, encoder: Encoder, lstm: Lstm) -> None:
        samples = self._condensed_samples(lstm)
        batches = draw_batches(samples, self._by_doubt(lstm, samples), tokens=640, per_pass=60_000, seed=2)
        schedules.tune(Trainer(encoder, self.vectors, HEAD_SPEED), batches, self._steps(2800), rate=1.4e-4)

    def finish(self, network: nn.Module, steps: int, rate: float, doubter: Lstm | None = None) -> None:
        """The last stage, which teaches what is only implied. The encoder's `doubter` is the LSTM."""
        samples = self._condensed_samples(doubter) if doubter else self._samples(LSTM_TOKENS)
        sources = np.array([row.source for row in self.rows])
        weights = self._by_doubt(doubter, samples) if doubter else self._weights(70, length_penalty=0.5)
        real = ~np.isin(sources, list(LAST_STAGE_SHARES))
        weights *= (1 - sum(LAST_STAGE_SHARES.values())) / weights[real].sum()
        for source, share in LAST_STAGE_SHARES.items():
            weights[sources == source] = share / max((sources == source).sum(), 1)
        batches = draw_batches(samples, weights, tokens=640, per_pass=2500, seed=3)
        schedules.tune(Trainer(network, self.vectors), batches, self._steps(steps), rate)

    def _steps(self, steps: int) -> int:
        return max(round(self.scale * steps), 1)

    def _samples(self, limit: int) -> list[Sample]:
        return [make_sample(row, each, limit) for row, each in zip(self.rows, self.passages, strict=True)]

    def _condensed_samples(self, lstm: Lstm) -> list[Sample]:
        """Long reviews are cut down to the tokens that the encoder will be given."""
        served, samples = OnnxGraph(to_onnx(lstm, WIDTH)), self._samples(ENCODER_TOKENS)
        for number, passage in enumerate(self.passages):
            if len(passage.tokens) > ENCODER_TOKENS:
                outputs = served.run(self.vectors[passage.tokens].numpy())
                tokens = passage.tokens[weightiest_tokens(passage, outputs, ENCODER_TOKENS)]
                samples[number] = Sample(tokens, samples[number].targets)
        return samples

    def _weights(self, usual_length: int, length_penalty: float) -> Floats:
        """A long text teaches little more than a short one, and costs more."""
        lengths = np.array([len(passage.tokens) for passage in self.passages])
        return np.asarray(balance(self.rows) / (lengths / usual_length).clip(min=1) ** length_penalty)

    def _by_doubt(self, lstm: Lstm, samples: Sequence[Sample]) -> Floats:
        """The encoder is asked only where the LSTM is in doubt, so it mostly trains there."""
        decided = [0.5 if row.label == "neutral" else 1 for row in self.rows]
        doubts = 0.3 + _doubts(Trainer(lstm, self.vectors), samples)
        return np.asarray(self._weights(usual_length=70, length_penalty=0.7) * doubts * decided)


def _doubts(trainer: Trainer, samples: Sequence[Sample]) -> Floats:
    """From 0 where the network is sure of a sample's sign, to 1 where it is torn."""
    trainer.network.eval()
    doubts = np.ones(len(samples))
    for numbers in _equally_long(samples):
        with torch.no_grad():
            chances = trainer.chances([samples[number] for number in numbers]).numpy()
        negative, positive = chances[:, :2].sum(1), chances[:, -2:].sum(1)
        doubts[numbers] = 2 * np.sqrt(negative * positive) / (negative + positive)
    return doubts


def _equally_long(samples: Sequence[Sample]) -> Iterator[list[int]]:
    by_length = defaultdict(list)
    for number, sample in enumerate(samples):
        if len(sample.targets) == 1:
            by_length[len(sample.tokens)].append(number)
    for numbers in by_length.values():
        for start in range(0, len(numbers), 64):
            yield numbers[start : start + 64]
