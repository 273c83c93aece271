"""Turn labelled rows into spans of tokens with the stars that fit them, and draw a balanced stream."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lab.reviews.corpus import Row
from winnow_model.reviews.network import Floats
from winnow_model.reviews.tokens import Passage, Tokens, opening_and_ending

Fit = tuple[float, ...]

CLASS_FIT: dict[str, Fit] = {
    "negative": (1, 1, 0, 0, 0),
    "neutral": (0, 0, 1, 0, 0),
    "positive": (0, 0, 0, 1, 1),
}
# Where writers had only two choices, a lukewarm text carries one of them too.
FORCED_CHOICE_FIT: dict[str, Fit] = {"negative": (1, 1, 0.4, 0, 0), "positive": (0, 0, 0.4, 1, 1)}
FORCED_CHOICE_SOURCES = ("amazon_domains", "shopping_zh", "steam", "reviews_ar")
CLASS_SHARE = {"negative": 1.0, "positive": 1.0, "neutral": 0.45, None: 0.5}
JOINED_SHARE = 0.3
JOINED_TOKENS = 30


class Target(NamedTuple):
    """How well each of the five stars fits the tokens from `start` to `end`: exactly, and by class alone."""

    start: int
    end: int
    stars: Fit
    sentiment: Fit


@dataclass(frozen=True)
class Sample:
    tokens: Tokens
    targets: list[Target]


def make_sample(row: Row, passage: Passage, limit: int) -> Sample:
    tokens = passage.tokens[opening_and_ending(len(passage.tokens), limit)]
    targets = []
    if row.label:
        sentiment = (FORCED_CHOICE_FIT if row.source in FORCED_CHOICE_SOURCES else CLASS_FIT).get(
            row.label, CLASS_FIT["neutral"]
        )
        stars = tuple(float(star == row.stars) for star in range(1, 6)) if row.stars else sentiment
        targets.append(Target(0, len(tokens), stars, sentiment))
    elif len(passage.tokens) <= limit:
        targets.extend(clause_targets(row, passage))
    return Sample(tokens, targets if len(tokens) else [])


def clause_targets(row: Row, passage: Passage) -> Iterator[Target]:
    """A clause takes the label of the aspects that it names, if they agree on an opinion."""
    clauses = passage.outline.clauses
    for number, (start, end) in enumerate(clauses, len(passage.starts) - len(clauses)):
        clause = row.text[start:end]
        labels = {aspect.label for aspect in row.aspects or [] if aspect.term and aspect.term in clause}
        labels &= {"negative", "positive"}
        first, last = int(passage.starts[number]), int(passage.ends[number])
        if len(labels) == 1 and last > first:
            fit = CLASS_FIT[labels.pop()]
            yield Target(first, last, fit, fit)


def balance(rows: Sequence[Row]) -> Floats:
    """Weights under which no source or language leans either way, and large ones do not drown small ones."""
    groups = Counter((row.source, row.lang) for row in rows)
    classes = Counter((row.source, row.lang, row.label) for row in rows)
    weights = np.empty(len(rows))
    for number, row in enumerate(rows):
        size = groups[row.source, row.lang]
        rarity = min(size / classes[row.source, row.lang, row.label], 8)
        weights[number] = CLASS_SHARE[row.label] * rarity * max(size, 1000) ** -0.35
    return weights / float(weights.mean())


def draw_batches(
    samples: Sequence[Sample], weights: Floats, tokens: int, per_pass: int, seed: int
) -> Iterator[list[Sample]]:
    """Endless batches of about `tokens` tokens. A batch's samples are equally long, so none is padded.

    No sample comes twice among the `per_pass` of one pass, however great its weight.
    """
    waiting: dict[int, list[Sample]] = defaultdict(list)
    for sample in _draw(samples, weights, per_pass, np.random.default_rng(seed)):
        length = len(sample.tokens)
        waiting[length].append(sample)
        if len(waiting[length]) * (length + 4) >= tokens:
            yield waiting.pop(length)


def _draw(
    samples: Sequence[Sample], weights: Floats, per_pass: int, random: np.random.Generator
) -> Iterator[Sample]:
    """Some short samples are joined in pairs, which teaches that a sentence keeps its own opinion."""
    weights = weights * [bool(sample.targets) for sample in samples]
    size, spare = min(per_pass, int(np.count_nonzero(weights))), None
    while True:
        for number in random.choice(len(samples), size, replace=False, p=weights / weights.sum()):
            sample = samples[number]
            if len(sample.tokens) > JOINED_TOKENS or random.random() > JOINED_SHARE:
                yield sample
            elif spare is None:
                spare = sample
            else:
                yield _join(spare, sample)
                spare = None


def _join(first: Sample, second: Sample) -> Sample:
    shift = len(first.tokens)
    moved = [target._replace(start=target.start + shift, end=target.end + shift) for target in second.targets]
    return Sample(np.concatenate([first.tokens, second.tokens]), first.targets + moved)
