"""The tagger's two stages: many reviews with weak labels, then mostly the labelled and written ones."""

import random
import re
from collections.abc import Sequence

import numpy as np
from torch import Tensor

from lab.reviews.sentiment.lstm import Lstm
from lab.reviews.topics.labels import ANY_SIDE, Label, TaggedText
from lab.reviews.topics.pretraining import by_rarity
from lab.reviews.topics.samples import Sample, draw_batches, make_samples
from lab.reviews.topics.tagger import Tagger
from lab.reviews.topics.trainer import train
from lab.reviews.written import written_opinions
from lab.reviews.written.frames import framed_nouns
from winnow_model.reviews.tokens import Tokeniser

PRETRAINING_STEPS, FINE_TUNING_STEPS = 5400, 2000
# The shares of the fine-tuning samples that are labelled, written, framed nouns, and weak.
SHARES = (0.5, 0.2, 0.14, 0.16)
JOININGS = 3


def pretrain(sentiment: Lstm, vectors: Tensor, weak: Sequence[Sample], steps: int) -> Tagger:
    tagger = Tagger(sentiment)
    tagger.sentiment.requires_grad_(False)
    train(tagger, vectors, draw_batches(weak, by_rarity(weak), tokens=1500, seed=0), steps, rate=4e-3)
    return tagger.requires_grad_(True)  # type: ignore[no-any-return]


def fine_tune(
    tagger: Tagger,
    vectors: Tensor,
    tokeniser: Tokeniser,
    labelled: Sequence[TaggedText],
    weak: Sequence[Sample],
    steps: int,
) -> None:
    real, written, framed = (
        [sample for text in texts for sample in make_samples(text, tokeniser)]
        for texts in (
            map(_with_the_app_open, labelled),
            _alone_and_joined(written_opinions()),
            framed_nouns(),
        )
    )
    weights = [np.ones(len(real)), np.ones(len(written)), np.ones(len(framed)), by_rarity(weak)]
    shared = np.concatenate([share * own / own.sum() for share, own in zip(SHARES, weights, strict=True)])
    train(
        tagger,
        vectors,
        draw_batches([*real, *written, *framed, *weak], shared, 1000, seed=1),
        steps,
        rate=1.5e-3,
    )


def _with_the_app_open(tagged: TaggedText) -> TaggedText:
    """An app is the item on one page and a topic on another, and "the app" does not tell which."""
    apps = re.finditer(r"(?i)(?<=\bthe )app\b", tagged.text)
    return tagged._replace(labels=tagged.labels + [Label(*app.span(), "software", ANY_SIDE) for app in apps])


def _alone_and_joined(texts: list[TaggedText]) -> list[TaggedText]:
    """In random pairs too, or the tagger would learn that such opinions come only in very short reviews."""
    draw, joined = random.Random(0), []
    for first in texts * JOININGS:
        second, shift = draw.choice(texts), len(first.text) + 1
        moved = [label._replace(start=label.start + shift, end=label.end + shift) for label in second.labels]
        joined.append(TaggedText(f"{first.text}\n{second.text}", first.labels + moved))
    return texts * JOININGS + joined
