"""Cut tagged texts into short runs of sentences, as tokens, and draw batches of them."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lab.reviews.topics.labels import Label, TaggedText
from winnow_model.reviews.network import Floats
from winnow_model.reviews.segments import outline
from winnow_model.reviews.tokens import Passage, Tokeniser, Tokens

USUAL_TOKENS = 48
MOST_TOKENS = 120
POOL = 2000


class Target(NamedTuple):
    """A label whose offsets count tokens, and the tokens of the sentences that it stands in."""

    label: Label
    scope: tuple[int, int]


class Sample(NamedTuple):
    tokens: Tokens
    targets: list[Target]
    completeness: float


def make_samples(tagged: TaggedText, tokeniser: Tokeniser) -> Iterator[Sample]:
    passage = tokeniser.passage(outline(tagged.text))
    edges = [*passage.starts[1 : len(passage.outline.sentences) + 1].tolist(), len(passage.tokens)]
    targets = []
    for label in tagged.labels:
        start, end = _token_at(label.start, passage, tokeniser), _token_at(label.end, passage, tokeniser)
        start = min(start, end - 1)
        if start >= 0:
            scope = edges[bisect_right(edges, start) - 1], edges[bisect_right(edges, end - 1)]
            targets.append(Target(label._replace(start=start, end=end), scope))
    for first, last in pairwise(_cuts(edges, targets)):
        if 0 < last - first <= MOST_TOKENS:
            own = [_moved(target, -first) for target in targets if first <= target.label.start < last]
            yield Sample(passage.tokens[first:last], own, tagged.completeness)


def _token_at(offset: int, passage: Passage, tokeniser: Tokeniser) -> int:
    """The number of tokens before a character."""
    clauses = passage.outline.clauses
    clause = bisect_right(clauses, offset, key=lambda span: span.start) - 1
    if clause < 0:
        return 0
    span = clause - len(clauses)
    before = tokeniser.encode(passage.outline.text[clauses[clause].start : offset])
    return int(min(passage.starts[span] + len(before), passage.ends[span]))


def _cuts(edges: list[int], targets: list[Target]) -> list[int]:
    cuts = [0]
    for edge, following in pairwise(edges):
        if following - cuts[-1] > USUAL_TOKENS and not any(start < edge < end for _, (start, end) in targets):
            cuts.append(edge)
    return [*cuts, edges[-1]]


def _moved(target: Target, shift: int) -> Target:
    label, (start, end) = target
    return Target(
        label._replace(start=label.start + shift, end=label.end + shift), (start + shift, end + shift)
    )


def draw_batches(
    samples: Sequence[Sample], weights: Floats, tokens: int, seed: int
) -> Iterator[list[Sample]]:
    """Endless batches of about `tokens` tokens, of samples so alike in length that little is padding."""
    random, chances = np.random.default_rng(seed), weights / weights.sum()
    while True:
        pool = [samples[number] for number in random.choice(len(samples), POOL, p=chances)]
        batches: list[list[Sample]] = [[]]
        for sample in sorted(pool, key=lambda sample: len(sample.tokens)):
            if len(batches[-1]) * (len(sample.tokens) + 2) >= tokens:
                batches.append([])
            batches[-1].append(sample)
        yield from (batches[number] for number in random.permutation(len(batches)))
