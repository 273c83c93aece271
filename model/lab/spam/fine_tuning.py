"""Fine-tune the encoder.

One copy learns from each half of the folds, so that the combiner can be trained on scores for texts that the
encoder has not seen. The shipped encoder is the mean of the two, trained a little more on everything.
"""

import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from lab.precision import mixed_precision
from lab.quantise import to_onnx
from lab.spam.brands import swap_brands
from lab.spam.pretrained import WIDTH, Transformer
from winnow_model.spam.encoder import HEADS, Encoder, tokenise
from winnow_model.spam.lexicon import Lexicon
from winnow_model.training.spam.samples import Sample

_BATCH_TOKENS = 1280
_USUAL_BATCH = 40  # Texts.
_DRAWN_AT_ONCE = 20_000  # Texts, which are then sorted into batches of equally long ones.
_HEAD_SPEED = 8
_SWAPPED = {True: 0.9, False: 0.3}  # Real people's rare words too, or an invented word would prove spam.
_REPUNCTUATED = 0.6
_STOP = re.compile(r"[.!](?= )")
_SMOOTHING = 0.02

log = logging.getLogger(__name__)


@dataclass
class FineTuner:
    vocabulary: dict[str, NDArray[Any]]
    lexicon: Lexicon
    random: Random

    def train(
        self, network: Transformer, samples: Sequence[Sample], steps: int, learning_rate: float
    ) -> None:
        """A sample is drawn in proportion to its weight."""
        head = {"params": network.head.parameters(), "lr": _HEAD_SPEED * learning_rate}
        optimiser = torch.optim.AdamW(
            [{"params": network.layers.parameters()}, head], learning_rate, fused=True
        )
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / 50, 1 - step / steps)
        )
        network.train()
        mean_loss = 0.0
        for step, (vectors, targets) in enumerate(islice(self._batches(samples), steps)):
            optimiser.zero_grad()
            known = ~targets.isnan()
            smoothed = targets[known].clamp(_SMOOTHING / 4, 1 - _SMOOTHING)
            margins = mixed_precision(network, vectors)
            loss = binary_cross_entropy_with_logits(margins[known], smoothed, reduction="sum")
            (loss / _USUAL_BATCH).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 3)
            optimiser.step()
            schedule.step()
            mean_loss += (loss.item() / len(targets) - mean_loss) / min(step + 1, 200)
            if step % 200 == 0:
                log.info("encoder step %d of %d, loss %.3f", step, steps, mean_loss)

    def export(self, network: Transformer) -> Encoder:
        return Encoder(self.vocabulary | {"graph": to_onnx(network, WIDTH)})

    def _batches(self, samples: Sequence[Sample]) -> Iterator[tuple[Tensor, Tensor]]:
        pieces = SentencePieceProcessor(model_proto=self.vocabulary["tokeniser"].tobytes())
        table = torch.from_numpy(self.vocabulary["vectors"] * self.vocabulary["vector_scales"])
        while True:
            drawn = self.random.choices(samples, [sample.weight for sample in samples], k=_DRAWN_AT_ONCE)
            by_length = defaultdict(list)
            for sample, tokens in zip(drawn, tokenise(pieces, list(map(self._varied, drawn))), strict=True):
                by_length[len(tokens)].append((tokens, [getattr(sample.targets, head) for head in HEADS]))
            batches = [
                alike[start : start + _BATCH_TOKENS // length]
                for length, alike in by_length.items()
                for start in range(0, len(alike), _BATCH_TOKENS // length)
            ]
            self.random.shuffle(batches)
            for batch in batches:
                tokens, targets = zip(*batch, strict=True)
                yield table[torch.tensor(tokens)], torch.from_numpy(np.array(targets, np.float32))

    def _varied(self, sample: Sample) -> str:
        """With another brand and other stops, so that neither is taken for the sign of spam or of ham."""
        text = sample.string
        if self.random.random() < _SWAPPED[any(sample.targets)]:
            text = swap_brands(text, self.lexicon, self.random)
        if self.random.random() < _REPUNCTUATED:
            text = _STOP.sub(lambda _: self.random.choice(".!"), text)
            if not text.endswith("?"):
                text = text.rstrip(".!") + self.random.choice(["", ".", "!", "!", "!!!"])
        return text
